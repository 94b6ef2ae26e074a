package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import java.util.ArrayList;
import java.util.List;

/**
 * The violation of each rule. The two messages without a full stop are fixed: scripts read them.
 */
final class Violations {
  private Violations() {}

  static RuleViolation gameOver() {
    return of(SudokuRule.GAME_OVER, "The game is over.", List.of());
  }

  static RuleViolation notOffered(int number, SudokuOffer offer) {
    String choice = offer.first() == offer.second() ? "{1}" : "{1} or {2}";
    String message = "The number {0} was not offered. Choose " + choice + ", or pass.";
    return of(
        SudokuRule.NUMBER_NOT_OFFERED, message, List.of(), number, offer.first(), offer.second());
  }

  static RuleViolation fitsNowhere(int number) {
    String message = "The number {0} fits nowhere on the board. Choose again, or pass.";
    return of(SudokuRule.FITS_NOWHERE, message, List.of(), number);
  }

  static RuleViolation cellOutOfRange(Cell cell) {
    return of(SudokuRule.CELL_OUT_OF_RANGE, "Invalid row or column", List.of(cell));
  }

  static RuleViolation cellTaken(Cell cell, int occupant) {
    return of(SudokuRule.CELL_TAKEN, "That cell is already taken.", List.of(cell), occupant);
  }

  static RuleViolation equalNeighbours(int number, Cell cell, List<Cell> neighbours) {
    List<Cell> cells = new ArrayList<>(neighbours);
    cells.add(0, cell);
    return of(SudokuRule.EQUAL_NEIGHBOURS, "Value cannot be next to same value", cells, number);
  }

  static RuleViolation numberOutOfRange(int number, Cell cell) {
    String message = "The number {0} is out of range: the board holds 1 to 4.";
    return of(SudokuRule.NUMBER_OUT_OF_RANGE, message, List.of(cell), number);
  }

  private static RuleViolation of(
      SudokuRule rule, String message, List<Cell> cells, Integer... numbers) {
    return RuleViolation.of(rule.code(), message, List.of(numbers), cells);
  }
}
