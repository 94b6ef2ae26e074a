package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.List;

/**
 * The violation of each rule. The two English messages without a full stop are fixed: scripts read
 * them.
 */
final class Violations {
  private Violations() {}

  static RuleViolation gameOver() {
    return of(SudokuRule.GAME_OVER, List.of(), List.of());
  }

  static RuleViolation notOffered(int number, SudokuOffer offer) {
    String code = SudokuRule.NUMBER_NOT_OFFERED.code();
    Message choice = Phrase.or(Lists.map(offer.choices(), Phrase::number));
    return RuleViolation.ofMessage(
        code,
        Phrase.of(code).withNumber("number", number).with("offer", choice),
        List.of(number, offer.first(), offer.second()),
        List.of());
  }

  static RuleViolation fitsNowhere(int number) {
    return of(SudokuRule.FITS_NOWHERE, List.of(number), List.of());
  }

  static RuleViolation cellOutOfRange(Cell cell) {
    return of(SudokuRule.CELL_OUT_OF_RANGE, List.of(), List.of(cell));
  }

  static RuleViolation cellTaken(Cell cell, int occupant) {
    return of(SudokuRule.CELL_TAKEN, List.of(occupant), List.of(cell));
  }

  static RuleViolation equalNeighbours(int number, Cell cell, List<Cell> neighbours) {
    List<Cell> cells = new ArrayList<>(neighbours);
    cells.add(0, cell);
    return of(SudokuRule.EQUAL_NEIGHBOURS, List.of(number), cells);
  }

  static RuleViolation numberOutOfRange(int number, Cell cell) {
    return of(SudokuRule.NUMBER_OUT_OF_RANGE, List.of(number), List.of(cell));
  }

  /** A rule's code is the key of its template, and its first number is the value "number". */
  private static RuleViolation of(SudokuRule rule, List<Integer> numbers, List<Cell> cells) {
    Phrase words = Phrase.of(rule.code());
    words = numbers.isEmpty() ? words : words.withNumber("number", numbers.get(0));
    return RuleViolation.ofMessage(rule.code(), words, numbers, cells);
  }
}
