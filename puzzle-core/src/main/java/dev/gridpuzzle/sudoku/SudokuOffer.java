package dev.gridpuzzle.sudoku;

import java.util.List;

/**
 * The two numbers of one round. They may be equal.
 *
 * @param first a number from 1 to 4
 * @param second a number from 1 to 4
 */
public record SudokuOffer(int first, int second) {
  /**
   * Makes an offer.
   *
   * @param first a number from 1 to 4
   * @param second a number from 1 to 4
   * @throws IllegalArgumentException if a number is out of range
   */
  public SudokuOffer {
    if (Math.min(first, second) < 1 || Math.max(first, second) > SudokuPuzzle.LAST_NUMBER) {
      throw new IllegalArgumentException(
          "An offer holds numbers from 1 to 4, not " + first + " and " + second);
    }
  }

  /**
   * {@return whether a number is one of the two on offer}
   *
   * @param number any number
   */
  public boolean contains(int number) {
    return number == first || number == second;
  }

  /** {@return the different numbers on offer: both in order, or one if they are equal} */
  public List<Integer> choices() {
    return first == second ? List.of(first) : List.of(first, second);
  }
}
