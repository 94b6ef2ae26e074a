package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.WordWrap;
import dev.gridpuzzle.cli.play.NextPuzzle;
import dev.gridpuzzle.cli.play.Signs;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.List;
import java.util.OptionalInt;

/** The trail, full screen. */
final class TrailScreen extends GameScreen<TrailState, TrailMove> {
  private static final int CELL_WIDTH = 5;
  private static final int NO_DIGIT = 0;

  private int firstDigit = NO_DIGIT;
  private boolean askedForSecondQ;

  TrailScreen(Sitting<TrailState, TrailMove> sitting) {
    super(
        sitting,
        new GridLayout(sitting.session().width(), sitting.session().hasBorder(), CELL_WIDTH),
        List.of());
    cursor = sitting.state().puzzle().startCell().orElse(cursor);
  }

  @Override
  TrailScreen nextPuzzle() {
    return new TrailScreen(sitting.followedBy(NextPuzzle.ofTrail(sitting.game())));
  }

  @Override
  String boardAsText() {
    TrailState state = sitting.state();
    return TrailFormat.board(
        sitting.session().hasBorder() ? state.picture() : state.board(), notation);
  }

  @Override
  String title() {
    return "Trail";
  }

  @Override
  List<String> legend() {
    String typing = notation == Notation.LETTERS ? "Shift+letter" : "0-9";
    return List.of(
        "Arrows move  " + typing + " place  Space/click choose, extend  x erase  m marks",
        "u undo  r redo  h hint  c check  v solution  s save  ? help  q quit");
  }

  @Override
  List<String> help() {
    boolean clues = sitting.session().hasBorder();
    return List.of(
        "Fill the grid so that each entry touches the next, diagonals included."
            + (clues ? " A clue lies in its row, its column or its corner's diagonal." : ""),
        "",
        (clues
                ? "Space or a click on a clue chooses it; on a placed entry, the next along the path."
                : "Space or a click on a placed entry chooses the next along the path.")
            + " Then Space or a click on a cell marked (.) places it. - turns the path round, and"
            + " Esc lets go.",
        "",
        "m switches between numbers and pencil marks, and f marks every open cell.",
        "",
        "h gives a hint a stage at a time, and k keeps what it has ruled out as pencil marks. On the board, x means ruled out, * still possible, and { } only supposed.",
        "",
        "[ ] given, > < last move" + (clues ? ", ( ) used clue." : "."));
  }

  @Override
  int drawGame(Canvas canvas, int panelX) {
    Session<TrailState, TrailMove> shown = shown();
    layout.drawFrame(canvas, 1);
    for (Cell place : shown.places()) {
      Look look = shown.look(place);
      boolean open =
          look.highlight() == Look.Highlight.OPEN || look.highlight() == Look.Highlight.TARGET;
      String text = open && look.role() == Look.Role.EMPTY ? "(.)" : Signs.around(look, notation);
      boolean typing = firstDigit != NO_DIGIT && place.equals(cursor);
      drawCell(canvas, place, look, typing ? firstDigit + "_" : text);
    }
    canvas.write(panelX, 1, status(), Ink.STRONG);
    String marks = marksOf(shown.look(cursor));
    // A cell has room for a few of its marks, so all of them are listed here.
    List<String> lines =
        WordWrap.lines(marks.isEmpty() ? "" : "Marks: " + marks, Canvas.WIDTH - 1 - panelX);
    canvas.write(panelX, 2, lines, Ink.PLAIN);
    return 2 + lines.size();
  }

  /** The cursor on a clue shows its line even before it is chosen. */
  private Session<TrailState, TrailMove> shown() {
    Session<TrailState, TrailMove> session = sitting.session();
    boolean onClue = session.look(cursor).role() == Look.Role.CLUE && session.refusal().isEmpty();
    return onClue ? session.select(cursor) : session;
  }

  private String status() {
    if (sitting.isOver()) {
      return sitting.result();
    }
    if (sitting.session().isShowingSolution()) {
      return "Solution. v hides it.";
    }
    if (firstDigit != NO_DIGIT) {
      return "Typing " + firstDigit + "_ (or Enter)";
    }
    OptionalInt chosen = sitting.session().chosen();
    return chosen.isEmpty() ? "" : "Space places " + notation.write(chosen.getAsInt()) + ".";
  }

  @Override
  void act(Input input) {
    char typed = input.character();
    boolean wasShowingSolution = sitting.session().isShowingSolution();
    if (wasShowingSolution) {
      perform(Session::dismiss);
    }
    boolean onlyHides =
        wasShowingSolution && (typed == 'v' || typed == 'x' || input == Input.Key.ERASE);
    if (!continueTyping(input, typed) && !onlyHides && isMeant(typed)) {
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

  /** Gathers a number's digits, and tells whether that used up the input. */
  private boolean continueTyping(Input input, char typed) {
    int pending = firstDigit;
    firstDigit = NO_DIGIT;
    if (typed >= '0' && typed <= '9') {
      int number = 10 * pending + typed - '0';
      if (pending == NO_DIGIT && 10 * number <= sitting.state().puzzle().lastNumber()) {
        firstDigit = number;
      } else {
        enter(number);
      }
      return true;
    }
    boolean cancels = input == Input.Key.ESCAPE || input == Input.Key.ERASE;
    if (pending != NO_DIGIT && !cancels) {
      enter(pending);
    }
    return pending != NO_DIGIT && (cancels || input == Input.Key.ENTER || typed == ' ');
  }

  private void obey(Input input, char typed) {
    if (input instanceof Input.Click click) {
      placeAt(click).ifPresent(this::click);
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
      default -> {
        if (input == Input.Key.ESCAPE) {
          perform(Session::deselect);
        }
        actOnCommonKey(input);
      }
    }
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
  private void click(Cell cell) {
    boolean again = cell.equals(cursor);
    cursor = cell;
    Look look = sitting.session().dismiss().look(cell);
    if (again || look.number() != Board.EMPTY || look.highlight() == Look.Highlight.OPEN) {
      activate();
    }
  }

  private void activate() {
    OptionalInt chosen = sitting.session().chosen();
    if (marking && chosen.isPresent() && sitting.session().look(cursor).role() == Look.Role.EMPTY) {
      enter(chosen.getAsInt());
    } else {
      perform(session -> session.select(cursor));
    }
  }
}
