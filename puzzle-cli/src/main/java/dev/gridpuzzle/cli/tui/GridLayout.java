package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Cell;

/**
 * Where the cells of a square board lie on the screen. Each has a line for its number and one for
 * pencil marks. The border of clues lies outside the frame, in rows and columns -1 and {@code
 * size}.
 */
final class GridLayout {
  private static final int LABEL_WIDTH = 3;
  private static final int LABEL_ROW = 1;
  private static final int LARGEST_RULED = 5;

  final int cellWidth;
  private final int size;
  private final int border;

  /** The width of the lines between cells: 1, or 0 for none. */
  private final int rule;

  GridLayout(int size, boolean clues, int cellWidth) {
    this.size = size;
    this.border = clues ? 1 : 0;
    // Only the smaller boards have room for lines between their cells.
    this.rule = size <= LARGEST_RULED ? 1 : 0;
    this.cellWidth = cellWidth;
  }

  int x(int column) {
    int frame = LABEL_WIDTH + border * cellWidth;
    int cells = column * (cellWidth + rule) + (column == size ? 1 - rule : 0);
    return column < 0 ? LABEL_WIDTH : frame + 1 + cells;
  }

  int y(int row) {
    int frame = LABEL_ROW + 1 + border;
    return row < 0 ? frame - 1 : frame + 1 + row * (2 + rule) + (row == size ? 1 - rule : 0);
  }

  /** Returns the first screen column that is free of the board. */
  int right() {
    return x(size) + border * cellWidth;
  }

  /** Tells whether a click is on a place. The top and bottom borders are one line high. */
  boolean hits(Input.Click click, Cell place) {
    int across = click.x() - x(place.column());
    int down = click.y() - y(place.row());
    int height = place.row() < 0 || place.row() == size ? 1 : 2;
    return across >= 0 && across < cellWidth && down >= 0 && down < height;
  }

  /** Draws the lines, and numbers the rows and columns from {@code firstLabel}. */
  void drawFrame(Canvas canvas, int firstLabel) {
    int left = x(0) - 1;
    int span = x(size) - left;
    for (int y = y(0) - 1; y < y(size); y++) {
      boolean across = y == y(0) - 1 || y == y(size) - 1 || (rule == 1 && (y - y(0)) % 3 == 2);
      for (int i = 0; i < span; i++) {
        boolean down = i == 0 || i == span - 1 || (rule == 1 && i % (cellWidth + 1) == 0);
        canvas.write(left + i, y, across ? (down ? "+" : "-") : (down ? "|" : " "), Ink.FAINT);
      }
    }
    for (int i = 0; i < size; i++) {
      canvas.write(x(i) + cellWidth / 2 - 1, LABEL_ROW, "c" + (i + firstLabel), Ink.FAINT);
      canvas.write(0, y(i), "r" + (i + firstLabel), Ink.FAINT);
    }
  }

  /** Centres a cell's face, which may be a number between two signs. */
  String centred(String face) {
    String padded = " ".repeat(Math.max(0, (cellWidth - face.length()) / 2)) + face;
    return padded + " ".repeat(Math.max(0, cellWidth - padded.length()));
  }
}
