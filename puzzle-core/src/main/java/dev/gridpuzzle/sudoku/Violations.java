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
    String numbers =
        offer.first() + (offer.first() == offer.second() ? "" : " or " + offer.second());
    String message = "The number " + number + " was not offered. Choose " + numbers + ", or pass.";
    return of(SudokuRule.NUMBER_NOT_OFFERED, message, List.of());
  }

  static RuleViolation fitsNowhere(int number) {
    String message = "The number " + number + " fits nowhere on the board. Choose again, or pass.";
    return of(SudokuRule.FITS_NOWHERE, message, List.of());
  }

  static RuleViolation cellOutOfRange(Cell cell) {
    return of(SudokuRule.CELL_OUT_OF_RANGE, "Invalid row or column", List.of(cell));
  }

  static RuleViolation cellTaken(Cell cell) {
    return of(SudokuRule.CELL_TAKEN, "That cell is already taken.", List.of(cell));
  }

  static RuleViolation equalNeighbours(Cell cell, List<Cell> neighbours) {
    List<Cell> cells = new ArrayList<>(neighbours);
    cells.add(0, cell);
    return of(SudokuRule.EQUAL_NEIGHBOURS, "Value cannot be next to same value", cells);
  }

  static RuleViolation numberOutOfRange(int number, Cell cell) {
    String message = "The number " + number + " is out of range: the board holds 1 to 4.";
    return of(SudokuRule.NUMBER_OUT_OF_RANGE, message, List.of(cell));
  }

  private static RuleViolation of(SudokuRule rule, String message, List<Cell> cells) {
    return RuleViolation.of(rule.code(), message, cells);
  }
}
