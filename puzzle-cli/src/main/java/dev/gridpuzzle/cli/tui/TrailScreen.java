package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.play.NextPuzzle;
import dev.gridpuzzle.cli.play.Signs;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The trail, full screen. */
final class TrailScreen extends GameScreen<TrailState, TrailMove> {
  private static final int CELL_WIDTH = 5;

  /** The first screen waits for the level, and a nearly empty board would take seconds. */
  private static final Budget FOR_THE_TITLE = Budget.ofSteps(50_000);

  private final TrailPuzzle puzzle;
  private final TrailHelp words;
  private final Digits digits;
  private final Optional<String> label;

  /** The loose end of the line that is being drawn. */
  private @Nullable Cell lineEnd;

  private boolean askedForSecondQ;

  TrailScreen(Sitting<TrailState, TrailMove> sitting) {
    this(sitting, sitting.state().puzzle(), sitting.game().notation());
  }

  private TrailScreen(
      Sitting<TrailState, TrailMove> sitting, TrailPuzzle puzzle, Notation notation) {
    super(
        sitting,
        puzzle.variant() == Variant.HEX
            ? new HexLayout(puzzle.givens())
            : new GridLayout(puzzle.givens(), puzzle.hasClues(), CELL_WIDTH, 1),
        puzzle.startCell().orElse(puzzle.givens().cells().get(0)),
        new TrailHelp(puzzle, notation).opening());
    this.puzzle = puzzle;
    words = new TrailHelp(puzzle, notation);
    digits = new Digits(puzzle.lastNumber());
    label = sitting.game().label().or(() -> levelOf(puzzle));
  }

  private static Optional<String> levelOf(TrailPuzzle puzzle) {
    return TrailSolver.analyze(puzzle, FOR_THE_TITLE).level().stream()
        .mapToObj(level -> "Level " + level)
        .findAny();
  }

  @Override
  Optional<GameScreen<?, ?>> nextPuzzle(int skipped) {
    return NextPuzzle.ofTrail(sitting.game(), skipped)
        .map(next -> new TrailScreen(sitting.followedBy(next)));
  }

  @Override
  String boardAsText() {
    TrailState state = sitting.state();
    return TrailFormat.board(puzzle, puzzle.hasClues() ? state.picture() : state.board(), notation);
  }

  @Override
  String title() {
    return "Trail";
  }

  @Override
  Optional<String> label() {
    return label;
  }

  @Override
  List<String> legend() {
    return words.legend();
  }

  @Override
  List<String> help() {
    return words.pages();
  }

  @Override
  int drawGame(Canvas canvas, int panelX) {
    Session<TrailState, TrailMove> shown = shown();
    // On a small square, the player finds a gap's ends without help.
    List<Cell> gapEnds = puzzle.isSmallSquare() ? List.of() : shown.gapEnds();
    board.draw(canvas, place -> face(place, shown.look(place), gapEnds));
    List<String> lines =
        new Sidebar(shown, Panel.width(canvas, panelX)).lines(board.cursor(), gapEnds);
    canvas.write(panelX, 1, status(), Ink.STRONG);
    canvas.write(panelX, 2, lines, Ink.PLAIN);
    return 2 + lines.size();
  }

  private Face face(Cell place, Look look, List<Cell> gapEnds) {
    boolean open =
        look.highlight() == Look.Highlight.OPEN || look.highlight() == Look.Highlight.TARGET;
    String text = open && look.role() == Look.Role.EMPTY ? "(.)" : Signs.around(look, notation);
    boolean typing = digits.areWaiting() && place.equals(board.cursor());
    Face face = Face.of(place, look, typing ? digits.text() : text, notation);
    if (place.equals(lineEnd) && !sitting.isOver()) {
      return face.flagged("~");
    }
    return gapEnds.contains(place) ? face.flagged("@") : face;
  }

  /** The cursor on a clue shows its line even before it is chosen. */
  private Session<TrailState, TrailMove> shown() {
    Session<TrailState, TrailMove> session = sitting.session();
    Cell cursor = board.cursor();
    boolean onClue = session.look(cursor).role() == Look.Role.CLUE && session.refusal().isEmpty();
    return onClue ? session.select(cursor) : session;
  }

  private String status() {
    if (sitting.isOver()) {
      return sitting.result();
    }
    if (sitting.session().isShowingSolution()) {
      return "Solution: v hides it";
    }
    if (digits.areWaiting()) {
      return "Typing " + digits.text() + ", or Enter";
    }
    if (lineEnd != null) {
      return "l links, Esc ends.";
    }
    OptionalInt chosen = sitting.session().chosen();
    return chosen.isEmpty() ? "" : "Space places " + notation.write(chosen.getAsInt()) + ".";
  }

  @Override
  void act(Input input) {
    char typed = input.character();
    boolean wasShowingSolution = sitting.session().isShowingSolution();
    if (wasShowingSolution && board.hidesAny() && board.steer(input)) {
      return;
    }
    if (wasShowingSolution) {
      perform(Session::dismiss);
    }
    boolean onlyHides =
        wasShowingSolution && (typed == 'v' || typed == 'x' || input == Input.Key.ERASE);
    if (!digits.take(input, this::enter) && !onlyHides && isMeant(typed)) {
      obey(input, typed);
    }
  }

  /** In letters, q must be pressed twice: the player may only have forgotten Shift. */
  private boolean isMeant(char typed) {
    // With unsaved moves, q asks a question of its own.
    boolean risky = typed == 'q' && !sitting.hasUnsavedChanges();
    askedForSecondQ = notation == Notation.LETTERS && risky && !askedForSecondQ;
    if (askedForSecondQ) {
      alert("Press q again to quit. Shift+q places the letter.");
    }
    return !askedForSecondQ;
  }

  private void obey(Input input, char typed) {
    if (board.steer(input)) {
      return;
    }
    if (input instanceof Input.Click click) {
      Cell before = board.cursor();
      board.click(click).ifPresent(cell -> click(cell, cell.equals(before)));
      return;
    }
    if (notation == Notation.LETTERS && typed >= 'A' && typed <= 'Y') {
      enter(notation.read(String.valueOf(typed)).orElseThrow());
      return;
    }
    switch (input == Input.Key.ENTER ? ' ' : typed) {
      case ' ' -> activate();
      case '-' -> perform(Session::reverseDirection);
      case 'c' -> perform(Session::check);
      case 'v' -> showSolution();
      case 'g' -> goToGapEnd();
      case 'l', '/' -> drawLine();
      case 'n', '#' -> {
        lineEnd = null;
        perform(Session::fillLinks);
      }
      default -> {
        if (input == Input.Key.ESCAPE && lineEnd != null) {
          lineEnd = null;
        } else if (input == Input.Key.ESCAPE) {
          perform(Session::deselect);
        }
        actOnCommonKey(input);
      }
    }
  }

  /** Goes to the higher end first, and from there to the lower. */
  private void goToGapEnd() {
    List<Cell> ends = shown().gapEnds();
    if (!ends.isEmpty()) {
      Cell higher = ends.get(ends.size() - 1);
      board.moveTo(board.cursor().equals(higher) ? ends.get(0) : higher);
    }
  }

  /** Begins a line at the cursor, draws it on to there, or ends it where it is. */
  private void drawLine() {
    Cell from = lineEnd;
    Cell to = board.cursor();
    if (from == null || from.equals(to)) {
      lineEnd = from == null && puzzle.givens().contains(to) ? to : null;
      return;
    }
    perform(session -> session.toggleLink(from, to));
    lineEnd = sitting.session().refusal().isEmpty() ? to : from;
  }

  private void showSolution() {
    if (sitting.game().sawSolution()) {
      perform(Session::showSolution);
    } else {
      confirm(
          "Show the solution? The saved game records it.", () -> perform(Session::showSolution));
    }
  }

  /** A click away from the chosen number's open cells only moves the cursor there. */
  private void click(Cell cell, boolean again) {
    Look look = sitting.session().dismiss().look(cell);
    if (lineEnd != null) {
      drawLine();
    } else if (again || look.number() != Board.EMPTY || look.highlight() == Look.Highlight.OPEN) {
      activate();
    }
  }

  private void activate() {
    Cell cursor = board.cursor();
    OptionalInt chosen = sitting.session().chosen();
    if (marking && chosen.isPresent() && sitting.session().look(cursor).role() == Look.Role.EMPTY) {
      enter(chosen.getAsInt());
    } else {
      perform(session -> session.select(cursor));
    }
  }
}
