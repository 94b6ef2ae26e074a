package dev.gridpuzzle.trail.model;

import dev.gridpuzzle.Cell;

/** The steps that a path can take. It can always go across and down; diagonals differ. */
public enum Steps {
  KING(true, true),
  SIDES(false, false),
  /** Each row of hexagons stands half a cell to the right of the row above. */
  HEX(false, true);

  /** Whether it can step from top left to bottom right, and from bottom left to top right. */
  final boolean falling;

  final boolean rising;

  Steps(boolean falling, boolean rising) {
    this.falling = falling;
    this.rising = rising;
  }

  /** Counts the steps between two cells of a board without holes. */
  public long distance(Cell from, Cell to) {
    long down = (long) to.row() - from.row();
    long across = (long) to.column() - from.column();
    boolean diagonal = (down < 0) == (across < 0) ? falling : rising;
    return diagonal
        ? Math.max(Math.abs(down), Math.abs(across))
        : Math.abs(down) + Math.abs(across);
  }
}
