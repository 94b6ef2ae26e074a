package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Placement;

/** A move in a trail: {@link Place} or {@link Erase}. */
public sealed interface TrailMove extends Move {
  /** {@return the number that is placed or erased} */
  int number();

  /**
   * Puts a number in a cell.
   *
   * @param number the number
   * @param cell a cell of the inner grid
   */
  record Place(int number, Cell cell) implements TrailMove, Placement {
    /**
     * Makes the move, legal or not.
     *
     * @param number the number
     * @param cell the cell
     */
    public Place {
      requireNonNull(cell, "cell");
    }
  }

  /**
   * Takes one of the player's numbers off the board.
   *
   * @param number the number
   */
  record Erase(int number) implements TrailMove {}
}
