package dev.gridpuzzle.trail;

import dev.gridpuzzle.RuleViolation;

/** The rules of a trail. A move is checked against them in this order. */
public enum TrailRule {
  /** No move follows a win: {@code trail.game-over}. */
  GAME_OVER("trail.game-over"),
  /** Numbers run from 1 to the count of cells: {@code trail.number-out-of-range}. */
  NUMBER_OUT_OF_RANGE("trail.number-out-of-range"),
  /** Numbers go inside the grid: {@code trail.cell-out-of-range}. */
  CELL_OUT_OF_RANGE("trail.cell-out-of-range"),
  /** A cell holds one number: {@code trail.cell-taken}. */
  CELL_TAKEN("trail.cell-taken"),
  /** A number is placed once: {@code trail.number-already-placed}. */
  NUMBER_ALREADY_PLACED("trail.number-already-placed"),
  /** A number lies on its clue's line: {@code trail.off-clue-line}. */
  OFF_CLUE_LINE("trail.off-clue-line"),
  /** Consecutive numbers touch: {@code trail.not-touching}. */
  NOT_TOUCHING("trail.not-touching"),
  /** Only a placed number can be erased: {@code trail.number-not-placed}. */
  NUMBER_NOT_PLACED("trail.number-not-placed"),
  /** A given number stays: {@code trail.given-number}. */
  GIVEN_NUMBER("trail.given-number"),
  /** A number has at most one clue: {@code trail.repeated-clue}. */
  REPEATED_CLUE("trail.repeated-clue");

  private final String code;

  TrailRule(String code) {
    this.code = code;
  }

  /** {@return the {@link RuleViolation#code} of a violation of this rule} */
  public String code() {
    return code;
  }
}
