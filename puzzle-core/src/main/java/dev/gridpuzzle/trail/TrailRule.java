package dev.gridpuzzle.trail;

import dev.gridpuzzle.RuleViolation;
import java.util.Arrays;
import java.util.Optional;

/**
 * The rules of a trail. A move is checked against them in this order. Each entry gives the rule's
 * code, and ends with what a violation holds: its {@link RuleViolation#numbers}, and after a
 * semicolon its {@link RuleViolation#cells}.
 */
public enum TrailRule {
  /** {@code trail.game-over}: no move follows a win. No numbers or cells. */
  GAME_OVER("trail.game-over"),
  /**
   * {@code trail.number-out-of-range}: the number, the lowest and the highest; in a picture, its
   * cell.
   */
  NUMBER_OUT_OF_RANGE("trail.number-out-of-range"),
  /** {@code trail.cell-out-of-range}: numbers go inside the grid, and not in a hole. The cell. */
  CELL_OUT_OF_RANGE("trail.cell-out-of-range"),
  /** {@code trail.cell-taken}: a cell holds one number. The number there; the cell. */
  CELL_TAKEN("trail.cell-taken"),
  /** {@code trail.number-already-placed}: the number; the new cell and the earlier one. */
  NUMBER_ALREADY_PLACED("trail.number-already-placed"),
  /**
   * {@code trail.off-clue-line}: a number lies on its clue's line. The number; its cell and the
   * clue's place.
   */
  OFF_CLUE_LINE("trail.off-clue-line"),
  /** {@code trail.not-touching}: consecutive numbers touch. The two numbers; their cells. */
  NOT_TOUCHING("trail.not-touching"),
  /** {@code trail.number-not-placed}: only a placed number can be erased. The number. */
  NUMBER_NOT_PLACED("trail.number-not-placed"),
  /** {@code trail.given-number}: a given number cannot be erased. The number; its cell. */
  GIVEN_NUMBER("trail.given-number"),
  /** {@code trail.repeated-clue}: only a picture can break this. The number; both places. */
  REPEATED_CLUE("trail.repeated-clue");

  private final String code;

  TrailRule(String code) {
    this.code = code;
  }

  /**
   * {@return the rule behind a violation, or empty if it belongs to another game}
   *
   * @param violation any violation
   */
  public static Optional<TrailRule> of(RuleViolation violation) {
    return Arrays.stream(values()).filter(rule -> rule.code.equals(violation.code())).findFirst();
  }

  /** {@return the {@link RuleViolation#code} of a violation of this rule} */
  public String code() {
    return code;
  }
}
