package dev.gridpuzzle.verify;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailRule;
import dev.gridpuzzle.words.CellNames;
import dev.gridpuzzle.words.Phrase;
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
    return (language, notation) -> {
      String text = violation.in(language, notation);
      String bare = text.endsWith(".") ? text.substring(0, text.length() - 1) : text;
      return cells.isEmpty()
          ? bare + "."
          : Phrase.of("verdict.at")
              .with("violation", Phrase.literal(bare))
              .with("cells", Phrase.and(cells))
              .in(language, notation);
    };
  }

  /** A trail's message names clues and other cells itself, so only the cell at fault is added. */
  private static List<Cell> cellsToName(RuleViolation violation, PuzzleKind kind) {
    List<Cell> cells = violation.cells();
    if (kind == PuzzleKind.SUDOKU || cells.isEmpty()) {
      return cells;
    }
    return cells.subList(0, violation.code().equals(TrailRule.REPEATED_CLUE.code()) ? 0 : 1);
  }
}
