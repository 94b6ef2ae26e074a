package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Direction;
import java.util.function.IntPredicate;

/**
 * Where a board's places lie in a drawing of all of it. Each has a line for its number, and below
 * that one for its notes.
 */
abstract class BoardLayout {
  /** Left of this column and above this row stand the labels, which do not scroll away. */
  static final int LEFT = 3;

  static final int TOP = 2;

  final Board grid;
  final Tiling tiling;
  final int cellWidth;

  BoardLayout(Board grid, Tiling tiling, int cellWidth) {
    this.grid = grid;
    this.tiling = tiling;
    this.cellWidth = cellWidth;
  }

  abstract int x(Cell place);

  abstract int y(int row);

  /** Returns the first column that is free of the board. */
  abstract int right();

  /** Returns the first row that is free of the board. */
  abstract int bottom();

  /**
   * Draws the outline, the holes and the labels. A column has a label only if its x is in sight.
   */
  abstract void drawFrame(Canvas canvas, IntPredicate inSight);

  /** Tells whether a cell's second line is blank without notes, and no part of the outline. */
  abstract boolean hasLineForNotes();

  Scroll scrollAcross() {
    return new Scroll(LEFT, 0, right());
  }

  Scroll scrollDown() {
    return new Scroll(TOP, 0, bottom());
  }

  /** Returns where an arrow key leads. */
  Cell next(Cell from, int down, int right) {
    Direction inRow = right < 0 ? Direction.LEFT : Direction.RIGHT;
    return tiling.next(from, down == 0 ? inRow : down < 0 ? Direction.UP : Direction.DOWN);
  }

  /** Tells whether a point is on a place. The top and bottom borders are one line high. */
  final boolean hits(int x, int y, Cell place) {
    int across = x - x(place);
    int down = y - y(place.row());
    int height = place.row() < 0 || place.row() == grid.rows() ? 1 : 2;
    return across >= 0 && across < cellWidth && down >= 0 && down < height;
  }

  final void drawRowLabels(Canvas canvas, int first) {
    for (int row = 0; row < grid.rows(); row++) {
      canvas.write(0, y(row), "r" + (row + first), Ink.FAINT);
    }
  }

  final void drawHole(Canvas canvas, Cell hole) {
    for (int line = 0; line < (hasLineForNotes() ? 2 : 1); line++) {
      canvas.write(x(hole), y(hole.row()) + line, "#".repeat(cellWidth), Ink.FAINT);
    }
  }

  /** Centres a cell's face, which may be a number between two signs. */
  final String centred(String face) {
    String padded = " ".repeat(Math.max(0, (cellWidth - face.length()) / 2)) + face;
    return padded + " ".repeat(Math.max(0, cellWidth - padded.length()));
  }
}
