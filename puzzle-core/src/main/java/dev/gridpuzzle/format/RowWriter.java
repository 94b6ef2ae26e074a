package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.words.Letters;

/**
 * Writes a board as rows in aligned columns.
 *
 * @param last the highest number that the columns must have room for
 * @param hexagons whether the rows are skewed, and are to be indented in place of their outer holes
 */
record RowWriter(Board board, Notation notation, int last, boolean hexagons) {
  String text() {
    // A single X would be a letter.
    int width =
        requireNonNull(notation, "notation") == Notation.LETTERS && !board.hasHoles() ? 1 : 2;
    width = Math.max(width, notation.write(last).length());
    // A hexagon stands half a cell from those above it, so its width with the gap must be even.
    int pitch = hexagons ? (width + 2) / 2 * 2 : width + 1;
    int leftmost = Integer.MAX_VALUE;
    for (int row = 0; row < board.rows(); row++) {
      leftmost = Math.min(leftmost, halvesBefore(row));
    }
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < board.rows(); row++) {
      text.append(" ".repeat((halvesBefore(row) - leftmost) * pitch / 2));
      int start = firstColumn(row);
      int end = endColumn(row);
      for (int column = start; column < end; column++) {
        String cell =
            cell(column < board.columns() ? board.numberAt(row, column) : Board.HOLE, width);
        text.append(column == start ? "" : " ".repeat(pitch - width));
        text.append(" ".repeat(Math.max(0, width - cell.length()))).append(cell);
      }
      text.append('\n');
    }
    return text.toString();
  }

  private String cell(int number, int width) {
    Letters.requireReach(notation, number);
    return number == Board.HOLE
        ? "X".repeat(width)
        : number == Board.EMPTY ? "." : notation.write(number);
  }

  private int halvesBefore(int row) {
    return hexagons ? 2 * firstColumn(row) + row : 0;
  }

  private int firstColumn(int row) {
    int column = 0;
    while (hexagons && column < board.columns() - 1 && board.numberAt(row, column) == Board.HOLE) {
      column++;
    }
    return column;
  }

  /** A row of hexagons shows two places at least, so that a reader can tell how wide one is. */
  private int endColumn(int row) {
    int end = board.columns();
    while (hexagons && end > 0 && board.numberAt(row, end - 1) == Board.HOLE) {
      end--;
    }
    return hexagons ? Math.max(end, firstColumn(row) + 2) : end;
  }
}
