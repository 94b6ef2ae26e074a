package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.id.TrailCells;
import dev.gridpuzzle.format.read.Found;
import dev.gridpuzzle.format.save.Opened;
import dev.gridpuzzle.format.save.SaveCodec;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.util.List;

/** Turns what the parsers found into {@link Content}, checking the rules on the way. */
final class Contents {
  private Contents() {}

  static Content ofTrail(TrailCells cells) {
    try {
      return new Content.Trail(cells.puzzle());
    } catch (IllegalArgumentException breaksARule) {
      return new Content.Illegal(PuzzleKind.TRAIL, cells.violations());
    }
  }

  static Content of(Found found) {
    if (found instanceof Found.Trail trail) {
      return ofTrail(trail.cells());
    }
    if (found instanceof Found.Deal deal) {
      return new Content.Sudoku(deal.deal());
    }
    return found instanceof Found.Save save
        ? ofSave(save.opened())
        : ofThreeByThree(((Found.ThreeByThree) found).board());
  }

  static Content ofThreeByThree(Board board) {
    List<RuleViolation> violations = SudokuPuzzle.violations(board);
    return violations.isEmpty()
        ? new Content.SudokuBoard(board)
        : new Content.Illegal(PuzzleKind.SUDOKU, violations);
  }

  static Content ofSave(Opened opened) {
    if (opened instanceof Opened.Trail trail) {
      return new Content.SavedTrail(
          new SavedGame<>(
              SaveCodec.of(trail.timeline().history().start()), trail.timeline(), trail.details()));
    }
    if (opened instanceof Opened.Sudoku sudoku) {
      return new Content.SavedSudoku(
          new SavedGame<>(
              SaveCodec.of(sudoku.timeline().history().start()),
              sudoku.timeline(),
              sudoku.details()));
    }
    Opened.Illegal illegal = (Opened.Illegal) opened;
    return new Content.Illegal(
        requireNonNull(PuzzleKind.of(illegal.subject())), illegal.violations());
  }

  /** Returns a legal board of the type that the caller expects, or throws a fault with the code. */
  static <C extends Content> C require(Content content, Class<C> type, long line, String code) {
    if (type.isInstance(content)) {
      return type.cast(content);
    }
    Span place = Span.startOfLine(line);
    Subject subject = content.kind() == PuzzleKind.TRAIL ? Subject.TRAIL : Subject.SUDOKU;
    throw new PuzzleFormatException(
        content instanceof Content.Illegal illegal
            ? place.fault(subject, "read.illegal").with("violation", illegal.violations().get(0))
            : place.fault(subject, code));
  }
}
