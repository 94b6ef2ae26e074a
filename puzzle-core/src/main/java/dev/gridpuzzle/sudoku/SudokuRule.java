package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.words.Phrase;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The rules of Micro Sudoku. A move is checked against them in this order. Each entry gives the
 * rule's code, and ends with what a violation holds: its {@link RuleViolation#numbers}, and after a
 * semicolon its {@link RuleViolation#cells}.
 */
public enum SudokuRule {
  /** {@code sudoku.game-over}: no move follows a win or a loss. No numbers or cells. */
  GAME_OVER("sudoku.game-over"),
  /** {@code sudoku.number-not-offered}: the number, and the two on offer. */
  NUMBER_NOT_OFFERED("sudoku.number-not-offered"),
  /** {@code sudoku.cell-out-of-range}: numbers go on the board. The cell. */
  CELL_OUT_OF_RANGE("sudoku.cell-out-of-range"),
  /** {@code sudoku.cell-taken}: a cell holds one number. The number there; the cell. */
  CELL_TAKEN("sudoku.cell-taken"),
  /** {@code sudoku.equal-neighbours}: equal numbers share no side. The number; the cells. */
  EQUAL_NEIGHBOURS("sudoku.equal-neighbours"),
  /** {@code sudoku.number-out-of-range}: only for a whole board. The number; its cell. */
  NUMBER_OUT_OF_RANGE("sudoku.number-out-of-range"),
  /** {@code sudoku.fits-nowhere}: only from {@link SudokuState#checkChoice}. The number. */
  FITS_NOWHERE("sudoku.fits-nowhere");

  private final String code;

  SudokuRule(String code) {
    this.code = code;
  }

  /**
   * {@return the rule behind a violation, or empty if it belongs to another game}
   *
   * @param violation any violation
   */
  public static Optional<SudokuRule> of(RuleViolation violation) {
    return Arrays.stream(values()).filter(rule -> rule.code.equals(violation.code())).findFirst();
  }

  /** {@return the {@link RuleViolation#code} of a violation of this rule} */
  public String code() {
    return code;
  }

  /**
   * The code is the key of the template. Two of the English templates lack a full stop, and must
   * stay as they are because scripts read them.
   */
  RuleViolation violation(List<Integer> numbers, List<Cell> cells) {
    Phrase words = Phrase.of(code);
    if (!numbers.isEmpty()) {
      words = words.withNumber("number", numbers.get(0));
    }
    if (this == NUMBER_NOT_OFFERED) {
      List<Integer> offered = new SudokuOffer(numbers.get(1), numbers.get(2)).choices();
      words = words.with("offer", Phrase.or(Lists.map(offered, Phrase::number)));
    }
    return RuleViolation.ofMessage(code, words, numbers, cells);
  }
}
