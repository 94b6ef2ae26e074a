package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.words.CellNames;
import dev.gridpuzzle.words.Phrase;
import java.util.List;

/** Makes the violation of each rule, so that a move and a whole picture report it alike. */
final class Violations {
  private Violations() {}

  static RuleViolation gameOver() {
    return of(Phrase.of(TrailRule.GAME_OVER.code()), List.of());
  }

  static RuleViolation numberOutOfRange(int number, int last, Cell... cells) {
    Phrase words = Phrase.of(TrailRule.NUMBER_OUT_OF_RANGE.code()).withNumber("first", 1);
    return of(words.withNumber("last", last), List.of(number, 1, last), cells);
  }

  static RuleViolation cellOutOfRange(TrailPuzzle puzzle, Cell cell) {
    String code = TrailRule.CELL_OUT_OF_RANGE.code();
    boolean inRectangle = Shapes.isInRectangle(puzzle.givens(), cell.row(), cell.column());
    String kind = puzzle.width() == puzzle.height() ? "" : ".oblong";
    Phrase words =
        Phrase.of(code + (puzzle.variant() == Variant.HEX ? ".hex" : inRectangle ? ".hole" : kind))
            .with("cell", CellNames.SQUARES.of(cell))
            .withCount("size", puzzle.height())
            .withCount("width", puzzle.width());
    return RuleViolation.ofMessage(code, words, List.of(), List.of(cell));
  }

  static RuleViolation cellTaken(CellNames names, Cell cell, int occupant) {
    return of(naming(names, TrailRule.CELL_TAKEN, cell), List.of(occupant), cell);
  }

  static RuleViolation alreadyPlaced(CellNames names, int number, Cell cell, Cell earlier) {
    return of(
        naming(names, TrailRule.NUMBER_ALREADY_PLACED, earlier), List.of(number), cell, earlier);
  }

  static RuleViolation offClueLine(TrailClue clue, Cell cell) {
    Phrase words = Phrase.of(TrailRule.OFF_CLUE_LINE.code()).with("line", clue.lineName());
    return of(words, List.of(clue.number()), cell, clue.place());
  }

  static RuleViolation notTouching(
      CellNames names, int number, Cell cell, int other, Cell otherCell) {
    Phrase words = naming(names, TrailRule.NOT_TOUCHING, otherCell).withNumber("other", other);
    return of(words, List.of(number, other), cell, otherCell);
  }

  static RuleViolation notPlaced(int number) {
    return of(Phrase.of(TrailRule.NUMBER_NOT_PLACED.code()), List.of(number));
  }

  static RuleViolation given(int number, Cell cell) {
    return of(Phrase.of(TrailRule.GIVEN_NUMBER.code()), List.of(number), cell);
  }

  static RuleViolation repeatedClue(TrailClue clue, TrailClue earlier) {
    Phrase words = Phrase.of(TrailRule.REPEATED_CLUE.code()).with("first", earlier.lineName());
    return of(
        words.with("second", clue.lineName()),
        List.of(clue.number()),
        clue.place(),
        earlier.place());
  }

  private static Phrase naming(CellNames names, TrailRule rule, Cell cell) {
    return Phrase.of(rule.code()).with("cell", names.of(cell));
  }

  /** The phrase's key is the rule's code, and its template knows the first number as "number". */
  private static RuleViolation of(Phrase words, List<Integer> numbers, Cell... cells) {
    Phrase whole = numbers.isEmpty() ? words : words.withNumber("number", numbers.get(0));
    return RuleViolation.ofMessage(words.key(), whole, numbers, List.of(cells));
  }
}
