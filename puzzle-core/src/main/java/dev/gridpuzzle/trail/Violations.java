package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.TrailWords;
import java.util.List;
import java.util.Map;

/** Makes the violation of each rule, so that a move and a whole picture report it alike. */
final class Violations {
  private Violations() {}

  static RuleViolation gameOver() {
    return of(TrailRule.GAME_OVER, Map.of(), List.of());
  }

  static RuleViolation numberOutOfRange(int number, int last, Cell... cells) {
    Map<String, Message> values = Map.of("first", Phrase.number(1), "last", Phrase.number(last));
    return of(TrailRule.NUMBER_OUT_OF_RANGE, values, List.of(number, 1, last), cells);
  }

  static RuleViolation cellOutOfRange(Cell cell, int size) {
    Message side = Phrase.literal(Integer.toString(size));
    Map<String, Message> values = Map.of("cell", TrailWords.cell(cell), "size", side);
    return of(TrailRule.CELL_OUT_OF_RANGE, values, List.of(), cell);
  }

  static RuleViolation cellTaken(Cell cell, int occupant) {
    return of(TrailRule.CELL_TAKEN, Map.of("cell", TrailWords.cell(cell)), List.of(occupant), cell);
  }

  static RuleViolation alreadyPlaced(int number, Cell cell, Cell earlier) {
    Map<String, Message> values = Map.of("cell", TrailWords.cell(earlier));
    return of(TrailRule.NUMBER_ALREADY_PLACED, values, List.of(number), cell, earlier);
  }

  static RuleViolation offClueLine(TrailClue clue, Cell cell) {
    Map<String, Message> values = Map.of("line", clue.lineName());
    return of(TrailRule.OFF_CLUE_LINE, values, List.of(clue.number()), cell, clue.place());
  }

  static RuleViolation notTouching(int number, Cell cell, int other, Cell otherCell) {
    Map<String, Message> values =
        Map.of("other", Phrase.number(other), "cell", TrailWords.cell(otherCell));
    return of(TrailRule.NOT_TOUCHING, values, List.of(number, other), cell, otherCell);
  }

  static RuleViolation notPlaced(int number) {
    return of(TrailRule.NUMBER_NOT_PLACED, Map.of(), List.of(number));
  }

  static RuleViolation given(int number, Cell cell) {
    return of(TrailRule.GIVEN_NUMBER, Map.of(), List.of(number), cell);
  }

  static RuleViolation repeatedClue(TrailClue clue, TrailClue earlier) {
    Map<String, Message> values = Map.of("first", earlier.lineName(), "second", clue.lineName());
    List<Integer> numbers = List.of(clue.number());
    return of(TrailRule.REPEATED_CLUE, values, numbers, clue.place(), earlier.place());
  }

  /** A rule's code is the key of its template, and its first number is the value "number". */
  private static RuleViolation of(
      TrailRule rule, Map<String, Message> values, List<Integer> numbers, Cell... cells) {
    Phrase words = Phrase.of(rule.code());
    for (Map.Entry<String, Message> value : values.entrySet()) {
      words = words.with(value.getKey(), value.getValue());
    }
    words = numbers.isEmpty() ? words : words.withNumber("number", numbers.get(0));
    return RuleViolation.ofMessage(rule.code(), words, numbers, List.of(cells));
  }
}
