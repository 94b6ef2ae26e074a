package dev.gridpuzzle.cli.console;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.play.Signs;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import java.util.Arrays;
import java.util.List;

/** Draws a trail for the typed game: plain when redirected, framed and marked on a terminal. */
record TrailPicture(TrailPuzzle puzzle, Notation notation, Style style, boolean clues) {
  String plain(Session<?, ?> session) {
    int border = clues ? 1 : 0;
    int rows = puzzle.height() + 2 * border;
    int columns = puzzle.width() + 2 * border;
    int[] numbers = new int[rows * columns];
    Arrays.setAll(
        numbers, i -> numberAt(session, new Cell(i / columns - border, i % columns - border)));
    return TrailFormat.board(puzzle, Board.ofPlaces(rows, columns, numbers), notation);
  }

  private int numberAt(Session<?, ?> session, Cell place) {
    return isHole(place) ? Board.HOLE : session.look(place).number();
  }

  private boolean isHole(Cell place) {
    return puzzle.picture().numberAt(place.row() + 1, place.column() + 1) == Board.HOLE;
  }

  String framed(Session<?, ?> session) {
    return puzzle.variant() == Variant.HEX ? hexagons(session) : squares(session);
  }

  private String squares(Session<?, ?> session) {
    int border = clues ? 1 : 0;
    int cellWidth = cellWidth();
    String frame =
        " ".repeat(4 + cellWidth * border) + "+" + "-".repeat(cellWidth * puzzle.width()) + "+\n";
    StringBuilder text = new StringBuilder(" ".repeat(5 + cellWidth * border));
    for (int column = 1; column <= puzzle.width(); column++) {
      text.append(style.faint(("%" + cellWidth + "s").formatted("c" + column + " ")));
    }
    text.append('\n');
    for (int row = -border; row < puzzle.height() + border; row++) {
      boolean inside = row >= 0 && row < puzzle.height();
      String bar = inside ? "|" : " ";
      text.append(row == 0 ? frame : "");
      text.append(inside ? label(row) : "    ");
      for (int column = -border; column < puzzle.width() + border; column++) {
        text.append(column == 0 ? bar : "").append(cell(session, new Cell(row, column), cellWidth));
        text.append(column == puzzle.width() - 1 ? bar : "");
      }
      text.append('\n').append(row == puzzle.height() - 1 ? frame : "");
    }
    return text.toString();
  }

  /** Each row stands half a cell from the next. Holes are drawn only between cells. */
  private String hexagons(Session<?, ?> session) {
    int half = (cellWidth() + 1) / 2;
    List<Cell> cells = session.places();
    int leftmost = cells.stream().mapToInt(TrailPicture::halvesBefore).min().orElseThrow();
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < puzzle.height(); index++) {
      int row = index;
      List<Cell> inRow = cells.stream().filter(cell -> cell.row() == row).toList();
      text.append(label(row));
      if (!inRow.isEmpty()) {
        text.append(" ".repeat(half * (halvesBefore(inRow.get(0)) - leftmost)));
        for (int column = inRow.get(0).column();
            column <= inRow.get(inRow.size() - 1).column();
            column++) {
          text.append(cell(session, new Cell(row, column), 2 * half));
        }
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static int halvesBefore(Cell hexagon) {
    return 2 * hexagon.column() + hexagon.row();
  }

  /** A cell has room for the last number, with a sign on each side. */
  private int cellWidth() {
    return Math.max(2, notation.write(puzzle.lastNumber()).length()) + 2;
  }

  private String label(int row) {
    return style.faint("%-4s".formatted("r" + (row + 1)));
  }

  private String cell(Session<?, ?> session, Cell place, int width) {
    Look look = session.look(place);
    String text = isHole(place) ? " XX " : Signs.around(look, notation);
    return " ".repeat(width - text.length())
        + (isHole(place) ? style.faint(text) : style.of(look.role(), text));
  }
}
