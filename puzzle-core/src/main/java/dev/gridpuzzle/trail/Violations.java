package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.internal.Prose;
import java.util.List;

/** The violation of each rule, worded once for moves and for whole pictures. */
final class Violations {
  private Violations() {}

  static RuleViolation gameOver() {
    return of(TrailRule.GAME_OVER, "The game is already won.", List.of());
  }

  static RuleViolation numberOutOfRange(int number, int last, Cell... cells) {
    String message = "{0} is out of range: this grid holds {1} to {2}.";
    return of(TrailRule.NUMBER_OUT_OF_RANGE, message, List.of(number, 1, last), cells);
  }

  static RuleViolation cellOutOfRange(Cell cell, int size) {
    String message = "There is no " + Wording.cell(cell) + ": both run from 1 to " + size + ".";
    return of(TrailRule.CELL_OUT_OF_RANGE, message, List.of(), cell);
  }

  static RuleViolation cellTaken(Cell cell, int occupant) {
    String message = Prose.capitalize(Wording.cell(cell)) + " is already taken by {0}.";
    return of(TrailRule.CELL_TAKEN, message, List.of(occupant), cell);
  }

  static RuleViolation alreadyPlaced(int number, Cell cell, Cell earlier) {
    String message = "{0} is already placed in " + Wording.cell(earlier) + ".";
    return of(TrailRule.NUMBER_ALREADY_PLACED, message, List.of(number), cell, earlier);
  }

  static RuleViolation offClueLine(TrailClue clue, Cell cell) {
    String message = "{0} must be on its clue's line, " + Wording.line(clue) + ".";
    return of(TrailRule.OFF_CLUE_LINE, message, List.of(clue.number()), cell, clue.place());
  }

  static RuleViolation notTouching(int number, Cell cell, int other, Cell otherCell) {
    String message = "{0} must touch {1}, which is in " + Wording.cell(otherCell) + ".";
    return of(TrailRule.NOT_TOUCHING, message, List.of(number, other), cell, otherCell);
  }

  static RuleViolation notPlaced(int number) {
    return of(TrailRule.NUMBER_NOT_PLACED, "{0} is not on the board.", List.of(number));
  }

  static RuleViolation given(int number, Cell cell) {
    return of(TrailRule.GIVEN_NUMBER, "{0} is given, so it stays.", List.of(number), cell);
  }

  static RuleViolation repeatedClue(TrailClue clue, TrailClue earlier) {
    String message =
        "The clue {0} stands twice on the border, putting it "
            + Wording.line(earlier)
            + " and "
            + Wording.line(clue)
            + ".";
    return of(
        TrailRule.REPEATED_CLUE, message, List.of(clue.number()), clue.place(), earlier.place());
  }

  private static RuleViolation of(
      TrailRule rule, String message, List<Integer> numbers, Cell... cells) {
    return RuleViolation.of(rule.code(), message, numbers, List.of(cells));
  }
}
