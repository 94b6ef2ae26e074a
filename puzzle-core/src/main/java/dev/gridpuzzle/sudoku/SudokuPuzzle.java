package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A deal: the offers of one game, in order. A game that uses up a short deal is lost, and offers
 * past the twelfth are kept but never reached. Deals are equal if their offers are.
 */
public final class SudokuPuzzle {
  /** The side of the board: 3. */
  public static final int SIZE = 3;

  /** The highest number: 4. */
  public static final int LAST_NUMBER = 4;

  /** The passes allowed: 3. One more loses the game. */
  public static final int MAX_PASSES = 3;

  /** The most rounds that a game can take, and the length of a generated deal: 12. */
  public static final int MAX_ROUNDS = SIZE * SIZE + MAX_PASSES;

  private final List<SudokuOffer> offers;

  private SudokuPuzzle(List<SudokuOffer> offers) {
    this.offers = List.copyOf(offers);
    if (this.offers.isEmpty()) {
      throw new IllegalArgumentException("A deal needs at least one offer");
    }
  }

  /**
   * {@return a deal of some offers}
   *
   * @param offers at least one offer
   * @throws IllegalArgumentException if there is none
   */
  public static SudokuPuzzle of(List<SudokuOffer> offers) {
    return new SudokuPuzzle(offers);
  }

  /**
   * {@return a deal of some numbers, taken two at a time}
   *
   * @param numbers an even count of numbers from 1 to 4, at least two
   * @throws IllegalArgumentException if the count is odd or zero, or a number is out of range
   */
  public static SudokuPuzzle of(int... numbers) {
    if (numbers.length % 2 != 0) {
      throw new IllegalArgumentException("A deal holds pairs, not " + numbers.length + " numbers");
    }
    List<SudokuOffer> offers = new ArrayList<>();
    for (int i = 0; i < numbers.length; i += 2) {
      offers.add(new SudokuOffer(numbers[i], numbers[i + 1]));
    }
    return new SudokuPuzzle(offers);
  }

  /**
   * {@return every rule that a board breaks, row by row, for an editor or a reader of files}
   *
   * @param board a 3x3 board at any fill
   * @throws IllegalArgumentException if the board is not 3x3, or has holes
   */
  public static List<RuleViolation> violations(Board board) {
    if (board.rows() != SIZE || board.columns() != SIZE) {
      throw new IllegalArgumentException(
          "A Micro Sudoku board is 3x3, not " + board.rows() + "x" + board.columns());
    }
    if (board.hasHoles()) {
      throw new IllegalArgumentException("A Micro Sudoku board has no holes, unlike " + board);
    }
    List<RuleViolation> violations = new ArrayList<>();
    for (Cell cell : board.cells()) {
      int number = board.numberAt(cell);
      if (number > LAST_NUMBER) {
        violations.add(SudokuRule.NUMBER_OUT_OF_RANGE.violation(List.of(number), List.of(cell)));
      } else if (number != Board.EMPTY) {
        for (Cell other : SudokuState.neighboursHolding(board, cell, number)) {
          if (other.compareTo(cell) > 0) {
            violations.add(
                SudokuRule.EQUAL_NEIGHBOURS.violation(List.of(number), List.of(cell, other)));
          }
        }
      }
    }
    return List.copyOf(violations);
  }

  /** {@return the offers, one for each round} */
  public List<SudokuOffer> offers() {
    return offers;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuPuzzle that && offers.equals(that.offers);
  }

  @Override
  public int hashCode() {
    return offers.hashCode();
  }

  @Override
  public String toString() {
    List<String> pairs = Lists.map(offers, offer -> offer.first() + " " + offer.second());
    return "SudokuPuzzle[" + String.join(", ", pairs) + "]";
  }
}
