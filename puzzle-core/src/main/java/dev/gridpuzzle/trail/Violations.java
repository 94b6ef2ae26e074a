package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.words.Phrase;
import dev.gridpuzzle.words.TrailWords;
import java.util.List;
import java.util.function.UnaryOperator;

/** The violation of each rule, made once for moves and for whole pictures. */
final class Violations {
  private Violations() {}

  static RuleViolation gameOver() {
    return of(TrailRule.GAME_OVER, words -> words, List.of());
  }

  static RuleViolation numberOutOfRange(int number, int last, Cell... cells) {
    return of(
        TrailRule.NUMBER_OUT_OF_RANGE,
        words -> words.withNumber("first", 1).withNumber("last", last),
        List.of(number, 1, last),
        cells);
  }

  static RuleViolation cellOutOfRange(Cell cell, int size) {
    return of(
        TrailRule.CELL_OUT_OF_RANGE,
        words -> words.with("cell", TrailWords.cell(cell)).withCount("size", size),
        List.of(),
        cell);
  }

  static RuleViolation cellTaken(Cell cell, int occupant) {
    return of(
        TrailRule.CELL_TAKEN,
        words -> words.with("cell", TrailWords.cell(cell)),
        List.of(occupant),
        cell);
  }

  static RuleViolation alreadyPlaced(int number, Cell cell, Cell earlier) {
    return of(
        TrailRule.NUMBER_ALREADY_PLACED,
        words -> words.with("cell", TrailWords.cell(earlier)),
        List.of(number),
        cell,
        earlier);
  }

  static RuleViolation offClueLine(TrailClue clue, Cell cell) {
    return of(
        TrailRule.OFF_CLUE_LINE,
        words -> words.with("line", clue.lineName()),
        List.of(clue.number()),
        cell,
        clue.place());
  }

  static RuleViolation notTouching(int number, Cell cell, int other, Cell otherCell) {
    return of(
        TrailRule.NOT_TOUCHING,
        words -> words.withNumber("other", other).with("cell", TrailWords.cell(otherCell)),
        List.of(number, other),
        cell,
        otherCell);
  }

  static RuleViolation notPlaced(int number) {
    return of(TrailRule.NUMBER_NOT_PLACED, words -> words, List.of(number));
  }

  static RuleViolation given(int number, Cell cell) {
    return of(TrailRule.GIVEN_NUMBER, words -> words, List.of(number), cell);
  }

  static RuleViolation repeatedClue(TrailClue clue, TrailClue earlier) {
    return of(
        TrailRule.REPEATED_CLUE,
        words -> words.with("first", earlier.lineName()).with("second", clue.lineName()),
        List.of(clue.number()),
        clue.place(),
        earlier.place());
  }

  /** A rule's code is the key of its template, and its first number is the value "number". */
  private static RuleViolation of(
      TrailRule rule, UnaryOperator<Phrase> values, List<Integer> numbers, Cell... cells) {
    Phrase words = values.apply(Phrase.of(rule.code()));
    words = numbers.isEmpty() ? words : words.withNumber("number", numbers.get(0));
    return RuleViolation.ofMessage(rule.code(), words, numbers, List.of(cells));
  }
}
