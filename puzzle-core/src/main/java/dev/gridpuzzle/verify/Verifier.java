package dev.gridpuzzle.verify;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Phrase;
import java.util.Optional;
import java.util.function.Function;

/** Gives the verdict on anything that {@link PuzzleReader} reads. */
public final class Verifier {
  private Verifier() {}

  /**
   * {@return the report on the one board of a text, which for bad text is {@link
   * Verdict#UNREADABLE}} So is a trail that is no small square: read those with {@link
   * PuzzleReader#parseAnyEntry(String)}, and verify the entry.
   *
   * @param text a board in any format
   */
  public static Report verify(String text) {
    return verify(text, Budget.standard());
  }

  /**
   * {@return the result of {@link #verify(String)}, within a budget}
   *
   * @param text a board in any format
   * @param budget the most work to do
   */
  public static Report verify(String text, Budget budget) {
    try {
      return verify(PuzzleReader.parseEntry(text), budget);
    } catch (PuzzleFormatException unreadable) {
      Phrase place = Phrase.of("verdict.unreadable").withCount("line", unreadable.line());
      Message words = place.withCount("column", unreadable.column()).with("reason", unreadable);
      return new Report.Builder().build(Verdict.UNREADABLE, words);
    }
  }

  /**
   * {@return the report on a board as it was read} The message also says if a grid was read without
   * border. If the board is not ok, it names any other way to read the same text, and a {@linkplain
   * Report#otherVariant variant} under which it has one solution.
   *
   * @param entry what a {@link PuzzleReader} gave
   */
  public static Report verify(PuzzleEntry entry) {
    return verify(entry, Budget.standard());
  }

  /**
   * {@return the report that {@link #verify(PuzzleEntry)} describes, within a budget}
   *
   * @param entry what a {@link PuzzleReader} gave
   * @param budget the most work to do
   */
  public static Report verify(PuzzleEntry entry, Budget budget) {
    Report report = verify(entry.content(), budget);
    TrailPuzzle trail = entry.content() instanceof Content.Trail read ? read.puzzle() : null;
    if (entry.form().equals(Optional.of(BoardForm.BORDERLESS))) {
      report = report.adding(TrailVerdicts.howRead(trail));
    }
    // An oblong may be a square that has lost a row, even if it has one solution.
    if (report.verdict().isOk() && (trail == null || trail.isSmallSquare())) {
      return report;
    }
    if (entry.otherForm().isPresent()) {
      report = report.adding(Phrase.of("verdict.maybe-borderless"));
    }
    report = entry.otherReading().map(report::adding).orElse(report);
    return trail != null && entry.isVariantAssumed()
        ? TrailVerdicts.withOtherVariant(report, trail, budget)
        : report;
  }

  /**
   * {@return the report on a board}
   *
   * @param content a puzzle, board or saved game
   */
  public static Report verify(Content content) {
    return verify(content, Budget.standard());
  }

  /**
   * {@return the report on a board, within a budget}
   *
   * @param content a puzzle, board or saved game
   * @param budget the most work to do
   */
  public static Report verify(Content content, Budget budget) {
    requireNonNull(budget, "budget");
    if (content instanceof Content.Trail trail) {
      return TrailVerdicts.of(trail.puzzle(), budget);
    }
    if (content instanceof Content.SavedTrail saved) {
      return TrailVerdicts.of(saved.game().history(), budget);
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

  /**
   * {@return whether a text is one saved game of exactly this trail, whose moves win it} A server
   * must know that before it awards anything. It replays the moves, searches nothing, and believes
   * no seed or grade that the text claims.
   *
   * @param savedGame text from anyone
   * @param puzzle the trail that the player was given
   */
  public static boolean isWin(String savedGame, TrailPuzzle puzzle) {
    return isWin(savedGame, SavedGame::parseAnyTrail, TrailState.of(puzzle));
  }

  /**
   * {@return whether a text is one saved game of exactly this deal, whose moves win it} A server
   * must know that before it awards anything. It replays the moves, searches nothing, and believes
   * no seed or grade that the text claims.
   *
   * @param savedGame text from anyone
   * @param puzzle the deal that the player was given
   */
  public static boolean isWin(String savedGame, SudokuPuzzle puzzle) {
    return isWin(savedGame, SavedGame::parseSudoku, SudokuState.of(puzzle));
  }

  private static boolean isWin(
      String text, Function<String, SavedGame<?, ?>> parse, GameState<?, ?> start) {
    try {
      History<?, ?> history = parse.apply(text).history();
      return start.equals(history.start()) && history.state().status() == Status.WON;
    } catch (PuzzleFormatException notASavedGame) {
      return false;
    }
  }

  private static Report illegal(Content.Illegal illegal) {
    Report.Builder report = new Report.Builder();
    report.violations = illegal.violations();
    return report.build(
        Verdict.ILLEGAL,
        Phrase.sentences(
            Lists.map(illegal.violations(), each -> Sentences.located(each, illegal.kind()))));
  }
}
