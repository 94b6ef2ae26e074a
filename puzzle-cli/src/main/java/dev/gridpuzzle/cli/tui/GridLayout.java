package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Variant;
import java.util.function.IntPredicate;

/** A board of squares in a frame. A border of clues lies outside that, from row and column -1. */
final class GridLayout extends BoardLayout {
  private static final int LARGEST_RULED = 5;

  private final int border;
  private final int firstLabel;

  /** The width of the lines between cells: 1, or 0 for none. */
  private final int rule;

  GridLayout(Board grid, boolean clues, int cellWidth, int firstLabel) {
    super(grid, Tiling.of(Variant.HIDOKU, grid), cellWidth);
    this.border = clues ? 1 : 0;
    this.firstLabel = firstLabel;
    // Only the smaller boards have room for lines between their cells.
    this.rule = Math.max(grid.rows(), grid.columns()) <= LARGEST_RULED ? 1 : 0;
  }

  @Override
  int x(Cell place) {
    return x(place.column());
  }

  private int x(int column) {
    int frame = LEFT + border * cellWidth;
    int cells = column * (cellWidth + rule) + (column == grid.columns() ? 1 - rule : 0);
    return column < 0 ? LEFT : frame + 1 + cells;
  }

  @Override
  int y(int row) {
    int frame = TOP + border;
    return row < 0 ? TOP : frame + 1 + row * (2 + rule) + (row == grid.rows() ? 1 - rule : 0);
  }

  @Override
  int right() {
    return x(grid.columns()) + border * cellWidth;
  }

  @Override
  int bottom() {
    return y(grid.rows()) + border;
  }

  @Override
  boolean hasLineForNotes() {
    return true;
  }

  /** The clues stay in sight, with the frame inside them. */
  @Override
  Scroll scrollAcross() {
    int clues = border * (cellWidth + 1);
    return new Scroll(LEFT + clues, clues, right());
  }

  @Override
  Scroll scrollDown() {
    return new Scroll(TOP + 2 * border, 2 * border, bottom());
  }

  /** The cursor also visits the clues, and a board that has them has no holes. */
  @Override
  Cell next(Cell from, int down, int right) {
    return border == 0
        ? super.next(from, down, right)
        : new Cell(
            Math.max(-1, Math.min(grid.rows(), from.row() + down)),
            Math.max(-1, Math.min(grid.columns(), from.column() + right)));
  }

  @Override
  void drawFrame(Canvas canvas, IntPredicate inSight) {
    drawLines(canvas);
    drawRowLabels(canvas, firstLabel);
    for (int column = 0; column < grid.columns(); column++) {
      if (inSight.test(x(column))) {
        canvas.write(
            x(column) + cellWidth / 2 - 1, TOP - 1, "c" + (column + firstLabel), Ink.FAINT);
      }
      for (int row = 0; row < grid.rows(); row++) {
        if (grid.numberAt(row, column) == Board.HOLE) {
          drawHole(canvas, new Cell(row, column));
        }
      }
    }
  }

  private void drawLines(Canvas canvas) {
    int left = x(0) - 1;
    int span = x(grid.columns()) - left;
    int end = y(grid.rows());
    for (int y = y(0) - 1; y < end; y++) {
      boolean across = y == y(0) - 1 || y == end - 1 || (rule == 1 && (y - y(0)) % 3 == 2);
      for (int i = 0; i < span; i++) {
        boolean down = i == 0 || i == span - 1 || (rule == 1 && i % (cellWidth + 1) == 0);
        canvas.write(left + i, y, across ? (down ? "+" : "-") : (down ? "|" : " "), Ink.FAINT);
      }
    }
  }
}
