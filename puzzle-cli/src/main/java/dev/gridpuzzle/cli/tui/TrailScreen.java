package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.play.Advice;
import dev.gridpuzzle.cli.play.Face;
import dev.gridpuzzle.cli.play.Session;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailHint;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The trail, full screen. */
final class TrailScreen extends GameScreen<TrailState, TrailMove> {
  private static final int NONE = 0;

  private final TrailPuzzle puzzle;

  /** The number that Space or a click places: a chosen clue's, or the next along the path. */
  private int chosen = NONE;

  private int direction = 1;
  private int firstDigit = NONE;
  private char asked;
  private @Nullable TrailState solution;

  TrailScreen(Session<TrailState, TrailMove> session) {
    super(session, new GridLayout(session.state().puzzle().size(), true), List.of());
    puzzle = session.state().puzzle();
    cursor = puzzle.startCell().orElse(cursor);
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
    return List.of(
        "Fill the grid so that each entry touches the next, diagonals included. A clue lies in its"
            + " row, its column or its corner's diagonal.",
        "",
        "Space or a click on a clue chooses it; on a placed entry, the next along the path. Then Space"
            + " or a click on a cell marked (.) places it. - turns the path round, and Esc lets go.",
        "",
        "[ ] given, > < last move, ( ) used clue.");
  }

  @Override
  int drawGame(Canvas canvas, int panelX) {
    History<TrailState, TrailMove> shown =
        solution == null ? session.history() : History.of(solution);
    TrailState state = shown.state();
    int lit = solution == null ? litNumber() : NONE;
    List<Cell> line = puzzle.clue(lit).map(TrailClue::line).orElse(List.of());
    List<Cell> open = state.openCells(lit);
    layout.drawFrame(canvas, 1);
    for (Cell place : puzzle.picture().cells()) {
      Cell cell = new Cell(place.row() - 1, place.column() - 1);
      Face face = Face.of(shown, cell, notation);
      boolean isOpen = open.contains(cell);
      Ink ink =
          isOpen || (lit != NONE && numberAt(cell) == lit)
              ? Ink.OPEN
              : line.contains(cell) ? Ink.LINE : ink(face.role());
      String text = isOpen && face.role() == Face.Role.EMPTY ? "(.)" : face.text();
      drawCell(
          canvas, cell, firstDigit != NONE && cell.equals(cursor) ? firstDigit + "_" : text, ink);
    }
    canvas.write(panelX, 1, status(), Ink.STRONG);
    boolean hasMarks =
        state.board().contains(cursor)
            && numberAt(cursor) == Board.EMPTY
            && !marksAt(cursor).isEmpty();
    canvas.write(panelX, 2, hasMarks ? "Marks: " + marksAt(cursor) : "", Ink.PLAIN);
    return 3;
  }

  private String status() {
    if (session.isOver()) {
      return "You win!! q leaves.";
    }
    if (solution != null) {
      return "Solution. v hides it.";
    }
    if (firstDigit != NONE) {
      return "Typing " + firstDigit + "_ (or Enter)";
    }
    return chosen == NONE ? "" : "Space places " + notation.write(chosen) + ".";
  }

  private static Ink ink(Face.Role role) {
    return switch (role) {
      case EMPTY, USED_CLUE -> Ink.FAINT;
      case CLUE -> Ink.PLAIN;
      case GIVEN -> Ink.STRONG;
      case OWN, LAST_MOVE -> Ink.OWN;
    };
  }

  /** The cursor on a clue shows its line even before it is chosen. */
  private int litNumber() {
    return session.state().board().contains(cursor) || numberAt(cursor) == NONE
        ? chosen
        : numberAt(cursor);
  }

  private int numberAt(Cell cell) {
    return Face.numberAt(session.state(), cell);
  }

  @Override
  void act(Input input) {
    char typed = input instanceof Input.Typed key ? key.character() : 0;
    boolean wasShowingSolution = solution != null;
    solution = null;
    if (session.isOver()) {
      actOnCommonKey(input);
    } else if (!continueTyping(input, typed)
        && !(wasShowingSolution && typed == 'v')
        && isMeant(typed)) {
      obey(input, typed);
    }
  }

  /** In letters, a forgotten Shift must neither end the game nor give it away. */
  private boolean isMeant(char typed) {
    boolean doubtful =
        notation == Notation.LETTERS && (typed == 'q' || typed == 'v') && typed != asked;
    asked = doubtful ? typed : 0;
    if (doubtful) {
      alert(
          "Press %s again to %s. Shift+%1$s places the letter."
              .formatted(typed, typed == 'q' ? "quit" : "see the solution"));
    }
    return !doubtful;
  }

  /** Gathers a number's digits, and tells whether that used up the input. */
  private boolean continueTyping(Input input, char typed) {
    int pending = firstDigit;
    firstDigit = NONE;
    if (typed >= '0' && typed <= '9') {
      int number = 10 * pending + typed - '0';
      if (pending == NONE && 10 * number <= puzzle.lastNumber()) {
        firstDigit = number;
      } else {
        enter(number);
      }
      return true;
    }
    boolean cancels = input == Input.Key.ESCAPE || input == Input.Key.ERASE;
    if (pending != NONE && !cancels) {
      enter(pending);
    }
    return pending != NONE && (cancels || input == Input.Key.ENTER || typed == ' ');
  }

  private void obey(Input input, char typed) {
    if (input instanceof Input.Click click) {
      layout.cellAt(click).ifPresent(this::click);
      return;
    }
    if (notation == Notation.LETTERS && typed >= 'A' && typed <= 'Y') {
      enter(notation.read(String.valueOf(typed)).orElseThrow());
      return;
    }
    switch (input == Input.Key.ENTER ? ' ' : input == Input.Key.ERASE ? 'x' : typed) {
      case ' ' -> activate();
      case 'x' -> erase();
      case '-' -> chooseNext(numberAt(cursor), -direction);
      case 'u' -> travel(History::undo, "There is no move to take back.");
      case 'r' -> travel(History::redo, "There is no move to redo.");
      case 'h' -> hint();
      case 'c' -> say(List.of(TrailAdvisor.check(session.state()).message()));
      case 'v' -> showSolution();
      default -> {
        chosen = input == Input.Key.ESCAPE ? NONE : chosen;
        actOnCommonKey(input);
      }
    }
  }

  /** A click away from the chosen number's open cells only moves the cursor there. */
  private void click(Cell cell) {
    boolean again = cell.equals(cursor);
    cursor = cell;
    if (again
        || numberAt(cell) != Board.EMPTY
        || session.state().openCells(chosen).contains(cell)) {
      activate();
    }
  }

  private void activate() {
    int number = numberAt(cursor);
    if (number == Board.EMPTY) {
      if (chosen != NONE) {
        enter(chosen);
      }
    } else if (session.state().cellOf(number).isEmpty()) {
      chosen = number;
    } else {
      // Choosing the same number again looks the other way along the path.
      chooseNext(number, chosen == number + 1 ? -1 : 1);
    }
  }

  /** Chooses the unplaced neighbour of a placed number, in the preferred direction if it can. */
  private void chooseNext(int from, int preferred) {
    TrailState state = session.state();
    chosen = NONE;
    for (int step : new int[] {preferred, -preferred}) {
      int next = from + step;
      boolean free = next >= 1 && next <= puzzle.lastNumber() && state.cellOf(next).isEmpty();
      if (chosen == NONE && free && state.cellOf(from).isPresent()) {
        chosen = next;
        direction = step;
      }
    }
  }

  private void enter(int number) {
    if (marking) {
      toggleMark(number, puzzle.lastNumber());
    } else if (!session.state().board().contains(cursor)) {
      alert("That is the border. Move into the grid first.");
    } else if (play(new TrailMove.Place(number, cursor))) {
      chooseNext(number, direction);
    }
  }

  private void erase() {
    if (!session.state().board().contains(cursor)) {
      alert("Clues stay where they are.");
    } else if (numberAt(cursor) == Board.EMPTY) {
      clearMarks();
    } else if (play(new TrailMove.Erase(numberAt(cursor)))) {
      chosen = NONE;
    }
  }

  private void travel(UnaryOperator<History<TrailState, TrailMove>> step, String otherwise) {
    say(session.travel(step) ? List.of() : List.of(otherwise));
    chosen = NONE;
  }

  private void hint() {
    TrailHint hint = TrailAdvisor.hint(session.history());
    say(Advice.sentences(hint, notation));
    hint.step()
        .ifPresent(
            step -> {
              highlight(step.cells(), Ink.HINT);
              highlight(step.clues().stream().map(TrailClue::place).toList(), Ink.HINT);
              highlight(List.of(step.move().cell()), Ink.OPEN);
              cursor = step.move().cell();
              chosen = step.move().number();
            });
  }

  private void showSolution() {
    solution = Advice.solved(session.history()).orElse(null);
    say(
        solution == null
            ? List.of("The search found no solution within its step limit.")
            : List.of());
  }
}
