package dev.gridpuzzle.verify;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailRule;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Gives the verdict on anything that {@link PuzzleReader} reads. */
public final class Verifier {
  private Verifier() {}

  /**
   * Reads and judges one board.
   *
   * @param text a board in any format
   * @return the report, which is {@link Verdict#UNREADABLE} rather than an exception for bad text
   */
  public static Report verify(String text) {
    try {
      return verify(PuzzleReader.parse(text));
    } catch (PuzzleFormatException unreadable) {
      return new Report.Builder()
          .build(Verdict.UNREADABLE, String.valueOf(unreadable.getMessage()));
    }
  }

  /**
   * Judges a board.
   *
   * @param content a puzzle, board or saved game
   * @return the report
   */
  public static Report verify(Content content) {
    if (content instanceof Content.Trail trail) {
      return TrailVerdicts.of(trail.puzzle());
    }
    if (content instanceof Content.SavedTrail saved) {
      return TrailVerdicts.of(saved.game().history());
    }
    if (content instanceof Content.Sudoku sudoku) {
      return SudokuVerdicts.of(sudoku.puzzle());
    }
    if (content instanceof Content.SudokuBoard board) {
      return SudokuVerdicts.of(board.board());
    }
    if (content instanceof Content.SavedSudoku saved) {
      return SudokuVerdicts.of(saved.game().history());
    }
    return illegal((Content.Illegal) requireNonNull(content, "content"));
  }

  private static Report illegal(Content.Illegal illegal) {
    Report.Builder report = new Report.Builder();
    report.violations = illegal.violations();
    StringJoiner message = new StringJoiner(" ");
    for (RuleViolation violation : illegal.violations()) {
      List<String> cells =
          cellsToName(violation, illegal.kind()).map(cell -> name(cell, illegal.kind())).toList();
      String sentence = violation.message().replaceFirst("\\.$", "");
      message.add(cells.isEmpty() ? sentence + "." : sentence + " (at " + Prose.and(cells) + ").");
    }
    return report.build(Verdict.ILLEGAL, message.toString());
  }

  /** A trail's message names clues and other cells itself, so only the cell at fault is added. */
  private static Stream<Cell> cellsToName(RuleViolation violation, PuzzleKind kind) {
    if (kind == PuzzleKind.SUDOKU) {
      return violation.cells().stream();
    }
    return violation.cells().stream()
        .limit(violation.code().equals(TrailRule.REPEATED_CLUE.code()) ? 0 : 1);
  }

  /** Counts as each game's player does. */
  static String name(Cell cell, PuzzleKind kind) {
    long first = kind == PuzzleKind.TRAIL ? 1 : 0;
    return "row " + (cell.row() + first) + ", column " + (cell.column() + first);
  }
}
