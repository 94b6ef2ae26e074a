package dev.gridpuzzle.trail;

import static dev.gridpuzzle.internal.Prose.number;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.internal.Prose;
import java.util.List;

/** The violation of each rule, worded once for moves and for whole pictures. */
final class Violations {
  private Violations() {}

  static RuleViolation gameOver() {
    return of(TrailRule.GAME_OVER, "The game is already won.");
  }

  static RuleViolation numberOutOfRange(int number, int last, Cell... cells) {
    String message = "%s is out of range: this grid holds {1} to %s.";
    return of(
        TrailRule.NUMBER_OUT_OF_RANGE, message.formatted(number(number), number(last)), cells);
  }

  static RuleViolation cellOutOfRange(Cell cell, int size) {
    String message = "There is no " + Wording.cell(cell) + ": both run from 1 to " + size + ".";
    return of(TrailRule.CELL_OUT_OF_RANGE, message, cell);
  }

  static RuleViolation cellTaken(Cell cell, int occupant) {
    String message = Wording.cell(cell) + " is already taken by " + number(occupant) + ".";
    return of(TrailRule.CELL_TAKEN, Prose.capitalize(message), cell);
  }

  static RuleViolation alreadyPlaced(int number, Cell cell, Cell earlier) {
    String message = number(number) + " is already placed in " + Wording.cell(earlier) + ".";
    return of(TrailRule.NUMBER_ALREADY_PLACED, message, cell, earlier);
  }

  static RuleViolation offClueLine(TrailClue clue, Cell cell) {
    String message = number(clue.number()) + " must be on its clue's line, " + Wording.line(clue);
    return of(TrailRule.OFF_CLUE_LINE, message + ".", cell, clue.place());
  }

  static RuleViolation notTouching(int number, Cell cell, int other, Cell otherCell) {
    String message =
        "%s must touch %s, which is in %s."
            .formatted(number(number), number(other), Wording.cell(otherCell));
    return of(TrailRule.NOT_TOUCHING, message, cell, otherCell);
  }

  static RuleViolation notPlaced(int number) {
    return of(TrailRule.NUMBER_NOT_PLACED, number(number) + " is not on the board.");
  }

  static RuleViolation given(int number, Cell cell) {
    return of(TrailRule.GIVEN_NUMBER, number(number) + " is given, so it stays.", cell);
  }

  static RuleViolation repeatedClue(TrailClue clue, TrailClue earlier) {
    String message =
        "The clue %s stands twice on the border, putting it %s and %s."
            .formatted(number(clue.number()), Wording.line(earlier), Wording.line(clue));
    return of(TrailRule.REPEATED_CLUE, message, clue.place(), earlier.place());
  }

  private static RuleViolation of(TrailRule rule, String message, Cell... cells) {
    return RuleViolation.of(rule.code(), message, List.of(cells));
  }
}
