package dev.gridpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Placement;

/** A move in Micro Sudoku: {@link Place} or {@link Pass}. Either ends the round. */
public sealed interface SudokuMove extends Move {
  /**
   * Puts one of the offered numbers in a cell.
   *
   * @param number the number
   * @param cell a cell of the board
   */
  record Place(int number, Cell cell) implements SudokuMove, Placement {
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

  /** Lets both numbers go. The fourth pass is a legal move, and loses the game. */
  record Pass() implements SudokuMove {}
}
