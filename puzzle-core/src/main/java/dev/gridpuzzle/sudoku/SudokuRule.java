package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.RuleViolation;

/** The rules of Micro Sudoku. A move is checked against them in this order. */
public enum SudokuRule {
  /** No move follows a win or a loss: {@code sudoku.game-over}. */
  GAME_OVER("sudoku.game-over"),
  /** Only an offered number is placed: {@code sudoku.number-not-offered}. */
  NUMBER_NOT_OFFERED("sudoku.number-not-offered"),
  /** Numbers go on the board: {@code sudoku.cell-out-of-range}. */
  CELL_OUT_OF_RANGE("sudoku.cell-out-of-range"),
  /** A cell holds one number: {@code sudoku.cell-taken}. */
  CELL_TAKEN("sudoku.cell-taken"),
  /** No number is directly beside or above the same number: {@code sudoku.equal-neighbours}. */
  EQUAL_NEIGHBOURS("sudoku.equal-neighbours"),
  /** A board holds only 1 to 4; no move can break this: {@code sudoku.number-out-of-range}. */
  NUMBER_OUT_OF_RANGE("sudoku.number-out-of-range"),
  /** A number is chosen only if some cell can take it: {@code sudoku.fits-nowhere}. */
  FITS_NOWHERE("sudoku.fits-nowhere");

  private final String code;

  SudokuRule(String code) {
    this.code = code;
  }

  /** {@return the {@link RuleViolation#code} of a violation of this rule} */
  public String code() {
    return code;
  }
}
