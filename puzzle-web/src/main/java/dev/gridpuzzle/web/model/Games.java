package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.format.PuzzleKind;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuSolver;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.List;
import java.util.Optional;

/** What the page asks of a session and does with it, whichever game it holds. */
public final class Games {
  /** Hints and checks hold up the page, so all the searches of one share a budget. */
  private static final Budget WHILE_PLAYING = Budget.ofSteps(400_000);

  /** A hint spends what it is given on a shorter proof, so it gets more only if it finds none. */
  private static final Budget FIRST_TRY = Budget.ofSteps(40_000);

  private Games() {}

  /** Begins a puzzle, or resumes a saved game; empty for what cannot be played. */
  public static Optional<Session<?, ?>> open(Content content) {
    Session<?, ?> session;
    if (content instanceof Content.Trail trail) {
      session = Session.ofTrail(SavedGame.of(trail.puzzle()));
    } else if (content instanceof Content.SavedTrail saved) {
      session = Session.ofTrail(saved.game());
    } else if (content instanceof Content.Sudoku deal) {
      session = Session.ofSudoku(SavedGame.of(deal.puzzle()));
    } else if (content instanceof Content.SavedSudoku saved) {
      session = Session.ofSudoku(saved.game());
    } else {
      return Optional.empty();
    }
    return Optional.of(session.withBudget(WHILE_PLAYING));
  }

  /** Opens an id or a saved game that is known to be sound. */
  public static Session<?, ?> parse(String text) {
    return open(PuzzleReader.parseAnyEntry(text).content()).orElseThrow();
  }

  /** Begins the puzzle of an id, and throws a {@link PuzzleFormatException} for any other text. */
  public static Session<?, ?> parseId(String id) {
    Content content =
        id.regionMatches(true, 0, "sudoku", 0, 6)
            ? new Content.Sudoku(SudokuFormat.parseId(id))
            : new Content.Trail(TrailFormat.parseAnyId(id));
    return open(content).orElseThrow();
  }

  public static Optional<Session<?, ?>> tryToParse(String text) {
    try {
      return open(PuzzleReader.parseAnyEntry(text).content());
    } catch (PuzzleFormatException unreadable) {
      return Optional.empty();
    }
  }

  public static PuzzleKind kind(Session<?, ?> session) {
    return isTrail(session) ? PuzzleKind.TRAIL : PuzzleKind.SUDOKU;
  }

  public static boolean isTrail(Session<?, ?> session) {
    return session.state() instanceof TrailState;
  }

  /** The cells of Micro Sudoku touch at their sides, as those of this variant do. */
  public static Variant variant(Session<?, ?> session) {
    return session.state() instanceof TrailState trail ? trail.puzzle().variant() : Variant.NUMBRIX;
  }

  public static boolean isTrailWithoutBorder(Session<?, ?> session) {
    return isTrail(session) && !session.hasBorder();
  }

  /** Such a board can be zoomed, and has too many numbers for one tray. */
  public static boolean isLarge(Session<?, ?> session) {
    return Math.max(session.width(), session.height()) > TrailPuzzle.MAX_SIZE;
  }

  /** On a small board with a border the clues lead the way, and not the placed numbers. */
  public static boolean showsGoals(Session<?, ?> session) {
    return isLarge(session) || !session.hasBorder();
  }

  /** Tells whether a move or a pencil mark was ever made, even if it was taken back. */
  public static boolean isBegun(Session<?, ?> session) {
    Timeline<?, ?> timeline = session.saved().timeline();
    return timeline.canUndo() || timeline.canRedo() || !timeline.marks().isEmpty();
  }

  public static String id(Session<?, ?> session) {
    return session.state() instanceof TrailState trail
        ? TrailFormat.id(trail.puzzle())
        : SudokuFormat.id(((SudokuState) session.state()).puzzle());
  }

  /** A deal that came by its id has no label, but is quick to grade. */
  public static Optional<Difficulty> grade(Session<?, ?> session) {
    return session.saved().difficulty().isEmpty() && session.state() instanceof SudokuState deal
        ? SudokuSolver.analyze(deal.puzzle()).difficulty()
        : session.saved().difficulty();
  }

  /** Hints count a trail's rows and columns from 1, and Micro Sudoku's from 0. */
  public static int firstLine(Session<?, ?> session) {
    return isTrail(session) ? 1 : 0;
  }

  public static int lastNumber(Session<?, ?> session) {
    return session.state() instanceof TrailState trail
        ? trail.puzzle().lastNumber()
        : SudokuPuzzle.LAST_NUMBER;
  }

  public static boolean takesLetters(Session<?, ?> session) {
    return isTrail(session) && Notation.LETTERS.reaches(lastNumber(session));
  }

  /** Shows the game in letters if they are wanted and it takes them, and otherwise in numbers. */
  public static <S extends GameState<S, M>, M extends Move> Session<S, M> inLetters(
      Session<S, M> session, boolean wanted) {
    Notation notation = wanted && takesLetters(session) ? Notation.LETTERS : Notation.NUMBERS;
    return session.withSaved(session.saved().withNotation(notation));
  }

  public static <S extends GameState<S, M>, M extends Move> Session<S, M> timed(
      Session<S, M> session, long millis) {
    return session.withSaved(session.saved().withMillisPlayed(millis));
  }

  public static boolean isSameButForTime(Session<?, ?> first, Session<?, ?> second) {
    return timed(first, 0).saved().equals(timed(second, 0).saved());
  }

  public static <S extends GameState<S, M>, M extends Move> Session<S, M> solutionSeen(
      Session<S, M> session) {
    return session.withSaved(session.saved().withSolutionSeen());
  }

  public static <S extends GameState<S, M>, M extends Move> Session<S, M> pass(
      Session<S, M> session) {
    for (M move : session.state().legalMoves()) {
      if (move instanceof SudokuMove.Pass) {
        return session.play(move);
      }
    }
    return session;
  }

  /** Shows the hint's next stage, and after the last one does what it says. */
  public static Session<?, ?> pressHint(Session<?, ?> session) {
    if (offersAction(session)) {
      return session.followHint();
    }
    // A hint lets go of the chosen number, or a tap on a cell that it marks would place it.
    Session<?, ?> told =
        session.deselect().withBudget(FIRST_TRY).continueHint().withBudget(WHILE_PLAYING);
    return told.stagesLeft().isEmpty() ? told.continueHint() : told;
  }

  /** The chosen number, or else the one that the hint is speaking of; 0 if there is none. */
  public static int numberInView(Session<?, ?> session) {
    List<Message> said = session.messages();
    Message newest = session.isShowingHint() ? said.get(said.size() - 1) : null;
    List<Integer> named = newest instanceof Reason reason ? reason.numbers() : List.of();
    return session.chosen().orElse(named.isEmpty() ? 0 : named.get(0));
  }

  /** Tells whether the hint on display has told a move, or how many to take back. */
  public static boolean offersAction(Session<?, ?> session) {
    return session.isShowingHint() && session.canFollowHint();
  }
}
