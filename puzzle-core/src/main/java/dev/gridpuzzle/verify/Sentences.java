package dev.gridpuzzle.verify;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailRule;
import dev.gridpuzzle.words.CellNames;
import dev.gridpuzzle.words.Located;
import dev.gridpuzzle.words.SudokuSentences;
import java.util.List;

/** Words the rules that an illegal board breaks. */
final class Sentences {
  private Sentences() {}

  /** Words a violation of a whole board, where the reader must be told which cells are meant. */
  static Message located(RuleViolation violation, PuzzleKind kind) {
    List<Message> cells =
        Lists.map(
            cellsToName(violation, kind),
            kind == PuzzleKind.TRAIL ? CellNames.SQUARES::of : SudokuSentences::cell);
    return new Located(violation, cells);
  }

  /** A trail's message names clues and other cells itself, so only the cell at fault is added. */
  private static List<Cell> cellsToName(RuleViolation violation, PuzzleKind kind) {
    List<Cell> cells = violation.cells();
    if (kind == PuzzleKind.SUDOKU || cells.isEmpty()) {
      return cells;
    }
    boolean named =
        violation.code().equals(TrailRule.REPEATED_CLUE.code()) || Located.namesItsCell(violation);
    return cells.subList(0, named ? 0 : 1);
  }
}
