package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.Surface;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one trail within a square, in greys that survive a black and white printer. */
public final class TrailDrawing {
  private static final double BLACK = 0;
  private static final double ARROW = 0.3;
  private static final double GRID_LINE = 0.45;
  private static final double PATH = 0.68;
  private static final double BORDER = 0.89;
  private static final double WHITE = 1;

  // These are shares of a cell's side.
  private static final double FRAME = 0.05;
  private static final double CELL_LINE = 0.016;
  private static final double BORDER_GAP = 0.03;
  private static final double HEAVIEST_LINE = 0.06;
  private static final double GIVEN_TEXT = 0.52;
  private static final double CLUE_TEXT = 0.42;
  private static final double PATH_TEXT = 0.36;

  private final Surface surface;
  private final Figure figure;
  private final TrailPuzzle puzzle;
  private final int size;
  private final double frame;
  private final double unit;
  private final double left;
  private final double top;

  public TrailDrawing(Surface surface, Figure figure, double x, double y, double side) {
    this.surface = surface;
    this.figure = figure;
    puzzle = TrailPuzzle.of(figure.picture());
    size = puzzle.width();
    frame = lineWidth(FRAME, side / figure.cellsAcross());
    // Without a border, the outer half of the frame needs room of its own.
    unit = (side - (figure.bordered() ? 0 : frame)) / figure.cellsAcross();
    double inset = figure.bordered() ? unit : frame / 2;
    left = x + inset;
    top = y + inset;
  }

  /** Keeps a line thick enough to print, unless that would swamp a tiny cell. */
  private static double lineWidth(double share, double cell) {
    return Math.max(share * cell, Math.min(Page.THIN, HEAVIEST_LINE * cell));
  }

  public void draw() throws IOException {
    if (figure.bordered()) {
      drawBorder();
    }
    drawGrid();
    Board board = figure.board();
    List<Cell> filled = Lists.filter(board.cells(), cell -> board.numberAt(cell) != Board.EMPTY);
    boolean onPath = figure.traced() && !board.equals(puzzle.givens());
    if (onPath) {
      @Nullable Cell[] byNumber = new Cell[puzzle.lastNumber() + 2];
      filled.forEach(cell -> byNumber[board.numberAt(cell)] = cell);
      drawPath(byNumber);
    }
    for (Cell cell : filled) {
      drawEntry(board.numberAt(cell), cell, onPath);
    }
  }

  private void drawBorder() throws IOException {
    surface.fill(BORDER, square(-1, size + 1));
    double gap = lineWidth(BORDER_GAP, unit) / unit;
    double from = gap / 2 - 1;
    double to = size + 1 - gap / 2;
    for (int line = 0; line <= size; line++) {
      surface.stroke(WHITE, gap * unit, x(line), y(from), x(line), y(to));
      surface.stroke(WHITE, gap * unit, x(from), y(line), x(to), y(line));
    }
    for (TrailClue clue : puzzle.clues()) {
      drawClue(clue);
    }
  }

  private void drawGrid() throws IOException {
    surface.fill(WHITE, square(0, size));
    for (Cell cell : figure.tinted()) {
      double x = x(cell.column());
      double y = y(cell.row());
      surface.fill(BORDER, x, y, x + unit, y, x + unit, y + unit, x, y + unit);
    }
    for (int line = 1; line < size; line++) {
      surface.stroke(GRID_LINE, lineWidth(CELL_LINE, unit), x(line), y(0), x(line), y(size));
      surface.stroke(GRID_LINE, lineWidth(CELL_LINE, unit), x(0), y(line), x(size), y(line));
    }
    surface.stroke(BLACK, frame, square(0, size));
  }

  /** Joins each run of consecutive numbers by one line. */
  private void drawPath(@Nullable Cell[] cells) throws IOException {
    double[] run = new double[2 * cells.length];
    int length = 0;
    for (Cell cell : cells) {
      if (cell != null) {
        run[length++] = x(cell.column() + 0.5);
        run[length++] = y(cell.row() + 0.5);
      } else {
        if (length > 2) {
          surface.stroke(PATH, 0.14 * unit, Arrays.copyOf(run, length));
        }
        length = 0;
      }
    }
  }

  /** Once a path is drawn, each number stands on a white disc that hides the line beneath it. */
  private void drawEntry(int number, Cell cell, boolean onPath) throws IOException {
    double column = cell.column() + 0.5;
    double row = cell.row() + 0.5;
    if (onPath) {
      double x = x(column);
      double y = y(row);
      double disc = Math.max(0.6 * unit, 1.4 * textSize(PATH_TEXT));
      boolean atEnd = number == 1 || number == puzzle.lastNumber();
      surface.stroke(atEnd ? BLACK : PATH, disc + 0.08 * unit, x, y, x, y);
      surface.stroke(WHITE, disc, x, y, x, y);
    }
    number(number, column, row, onPath ? PATH_TEXT : GIVEN_TEXT, puzzle.isGiven(number));
  }

  private void drawClue(TrailClue clue) throws IOException {
    Cell first = clue.line().get(0);
    double across = first.column() - clue.place().column();
    double down = first.row() - clue.place().row();
    double column = clue.place().column() + 0.5;
    double row = clue.place().row() + 0.5;
    number(clue.number(), column - 0.08 * across, row - 0.08 * down, CLUE_TEXT, false);
    double tipX = x(column + 0.41 * across);
    double tipY = y(row + 0.41 * down);
    double scale = unit / Math.sqrt(across * across + down * down);
    double backX = tipX - 0.17 * scale * across;
    double backY = tipY - 0.17 * scale * down;
    double wingX = 0.08 * scale * down;
    double wingY = 0.08 * scale * across;
    surface.fill(ARROW, tipX, tipY, backX + wingX, backY - wingY, backX - wingX, backY + wingY);
  }

  private void number(int number, double column, double row, double share, boolean bold)
      throws IOException {
    Font font = new Font(textSize(share), bold);
    String text = figure.notation().write(number);
    surface.text(text, x(column), font.baselineAround(y(row)), font.size(), Page.CENTRE, bold);
  }

  private double textSize(double share) {
    return Math.max(share * unit, figure.smallestText());
  }

  private double[] square(int from, int to) {
    return new double[] {
      x(from), y(from), x(to), y(from), x(to), y(to), x(from), y(to), x(from), y(from)
    };
  }

  private double x(double column) {
    return left + column * unit;
  }

  private double y(double row) {
    return top + row * unit;
  }
}
