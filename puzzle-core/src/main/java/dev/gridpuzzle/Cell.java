package dev.gridpuzzle;

import org.jspecify.annotations.Nullable;

/**
 * A place on a board, counted from 0 at the top left. Any coordinates are allowed, so that a move
 * off the board can be rejected like any other. Cells sort row by row.
 *
 * @param row the row, from 0 at the top
 * @param column the column, from 0 at the left
 */
public record Cell(int row, int column) implements Comparable<Cell> {
  /**
   * {@return whether another cell is a neighbour horizontally, vertically or diagonally} For a
   * trail, ask its variant.
   *
   * @param other the other cell
   */
  public boolean touches(Cell other) {
    return Math.max(Math.abs((long) row - other.row), Math.abs((long) column - other.column)) == 1;
  }

  // A record's generated equals and hashCode are linked on first use, which slows start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell that && row == that.row && column == that.column;
  }

  @Override
  public int hashCode() {
    return 31 * row + column;
  }

  @Override
  public int compareTo(Cell other) {
    return row != other.row
        ? Integer.compare(row, other.row)
        : Integer.compare(column, other.column);
  }
}
