package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What both full-screen games have: a cursor, pencil marks, messages, saving and quitting. */
abstract class GameScreen<S extends GameState<S, M>, M extends Move> implements Screen {
  private enum Departure {
    QUIT,
    NEXT_PUZZLE
  }

  final Sitting<S, M> sitting;
  final BoardView board;
  final Notation notation;
  boolean marking;

  private final Panel panel = new Panel();

  private @Nullable FileNameField fileName;

  /** Where the player is going, while that waits for an answer about unsaved moves. */
  private @Nullable Departure pending;

  private @Nullable Departure departure;

  /** What the next key does if it is y. */
  private @Nullable Runnable confirmable;

  GameScreen(Sitting<S, M> sitting, BoardLayout layout, Cell cursor, List<String> opening) {
    this.sitting = sitting;
    this.board = new BoardView(layout, sitting.session().places(), cursor);
    this.notation = sitting.game().notation();
    sitting.autosave().takeProblem().ifPresentOrElse(this::alert, () -> say(opening));
  }

  abstract String title();

  /** Returns what follows the title. */
  Optional<String> label() {
    return sitting.game().label();
  }

  abstract List<String> legend();

  abstract List<String> help();

  /** Draws the board and the top of the panel, and returns the first row left for messages. */
  abstract int drawGame(Canvas canvas, int panelX);

  /** Acts on input while the game is not over. */
  abstract void act(Input input);

  /** Skips some seeds, and is empty if the search fails. It may run on any thread. */
  abstract Optional<GameScreen<?, ?>> nextPuzzle(int skipped);

  abstract String boardAsText();

  @Override
  public final boolean isClosed() {
    return departure == Departure.QUIT;
  }

  final boolean wantsNextPuzzle() {
    return departure == Departure.NEXT_PUZZLE;
  }

  /** Stays at this game, since there is no next puzzle to go on to. */
  final void stay(String why) {
    departure = null;
    alert(why);
  }

  @Override
  public final void draw(Canvas canvas) {
    if (canvas.isTooSmall()) {
      List<String> lines =
          pending == null || fileName != null
              ? List.of("Enlarge to 80x24,", "or press q to quit.")
              : List.of("Lose unsaved moves?", "y yes  n no");
      canvas.write(0, 0, fileName == null ? lines : fileName.lines(), Ink.STRONG);
      return;
    }
    String label = label().map(text -> "  " + text).orElse("");
    canvas.write(0, 0, title(), Ink.STRONG);
    canvas.write(title().length(), 0, label, Ink.FAINT);
    board.fit(canvas);
    int panelX = board.right() + 1;
    int legendRow = Math.max(Canvas.HEIGHT - BoardView.LEGEND_HEIGHT, board.bottom());
    if (marking) {
      canvas.write(panelX, 0, " Pencil marks (m) ", Ink.STRONG, true);
    }
    int top = drawGame(canvas, panelX);
    panel.draw(canvas, panelX, top, legendRow - 1 - top);
    if (fileName != null) {
      canvas.write(0, legendRow, fileName.lines(), Ink.STRONG);
    } else if (pending != null) {
      String leave = pending == Departure.QUIT ? "Quit" : "Go on to the next puzzle";
      String question = "Your last moves are not saved. " + leave + " and lose them?";
      canvas.write(0, legendRow, List.of(question, "y yes   s save first   n no"), Ink.ALERT);
    } else if (wantsNextPuzzle()) {
      canvas.write(0, legendRow, "Making the next puzzle...   q quit", Ink.STRONG);
    } else {
      List<String> keys = sitting.isOver() ? List.of("n next puzzle   s save   q quit") : legend();
      canvas.write(0, legendRow, keys, Ink.PLAIN);
    }
  }

  @Override
  public final void handle(Input input) {
    if (input == Input.Key.INTERRUPT) {
      departure = Departure.QUIT;
    } else if (wantsNextPuzzle()) {
      departure = input == Input.Key.QUIT || input.character() == 'q' ? Departure.QUIT : departure;
    } else if (fileName != null) {
      editFileName(fileName, input);
    } else if (input instanceof Input.Pasted) {
      alert("Pasted text is ignored, except as the name of a save.");
    } else if (pending != null) {
      answer(input);
    } else if (input == Input.Key.QUIT) {
      leave(Departure.QUIT);
    } else if (input == Input.Key.PAGE_UP || input == Input.Key.PAGE_DOWN) {
      panel.turn(input == Input.Key.PAGE_UP ? -1 : 1);
    } else {
      // An alert goes at the next key. A hint stays, so that the player can move to its cell.
      if (panel.isAlert() || input == Input.Key.ESCAPE) {
        say(List.of());
      }
      Runnable asked = confirmable;
      confirmable = null;
      if (asked != null && input.character() == 'y') {
        asked.run();
      } else if (!sitting.isOver()) {
        act(input);
      } else if (input.character() == 'n') {
        leave(Departure.NEXT_PUZZLE);
      } else if ("qs?".indexOf(input.character()) >= 0) {
        actOnCommonKey(input);
      } else {
        board.steer(input);
      }
    }
    sitting.autosave().takeProblem().ifPresent(problem -> alert(problem + " The game goes on."));
  }

  /** Asks before something that cannot be undone. Only y agrees, so a held key does no harm. */
  final void confirm(String question, Runnable action) {
    alert(question + " y yes, any other key no.");
    confirmable = action;
  }

  /** Obeys the keys that mean the same in both games. */
  final void actOnCommonKey(Input input) {
    switch (input == Input.Key.ERASE ? 'x' : input.character()) {
      case 'q' -> leave(Departure.QUIT);
      case 'm' -> marking = !marking;
      case 'f' -> perform(Session::fillMarks);
      case 'u' -> perform(hintSaysToTakeBack() ? Session::followHint : Session::undo);
      case 'r' -> perform(Session::redo);
      case 'x' -> perform(session -> session.erase(board.cursor()));
      case 'h' -> hint();
      case 'k' -> perform(Session::keepEliminations);
      case '?' -> say(help());
      case 's' -> askForFileName();
      default -> board.steer(input);
    }
  }

  private void leave(Departure to) {
    if (sitting.hasUnsavedChanges()) {
      pending = to;
    } else {
      departure = to;
    }
  }

  /** Only y confirms, so that pressing q twice by accident loses nothing. */
  private void answer(Input input) {
    switch (input.character()) {
      case 'y' -> departure = pending;
      case 's' -> askForFileName();
      case 'q' -> {}
      default -> pending = null;
    }
  }

  private void askForFileName() {
    fileName = new FileNameField(sitting.autosave().file().orElse(""));
  }

  private void editFileName(FileNameField field, Input input) {
    if (input != Input.Key.ENTER && input != Input.Key.ESCAPE) {
      field.edit(input);
      return;
    }
    if (input == Input.Key.ENTER && !field.name().isEmpty()) {
      say(List.of(sitting.autosave().switchTo(field.name(), sitting.game())));
      departure = sitting.hasUnsavedChanges() ? null : pending;
    }
    fileName = null;
    pending = null;
  }

  /** Acts on the session, and shows what it has to say. */
  final void perform(UnaryOperator<Session<S, M>> action) {
    Board before = sitting.state().board();
    boolean allowed = sitting.act(action);
    Board after = sitting.state().board();
    board.show(
        after.cells().stream().filter(at -> after.numberAt(at) != before.numberAt(at)).toList());
    List<String> messages = new ArrayList<>(sitting.messages());
    if (!sitting.session().isShowingHint()) {
      panel.show(messages, allowed ? Ink.PLAIN : Ink.ALERT);
      return;
    }
    if (sitting.session().stagesLeft().orElse(0) > 0) {
      messages.addAll(List.of("", "h shows more."));
    } else if (hintSaysToTakeBack()) {
      messages.addAll(List.of("", "u does that."));
    }
    panel.showEnd(messages);
  }

  /** Places a number at the cursor, or marks it there. */
  final void enter(int number) {
    Cell cursor = board.cursor();
    perform(
        session -> marking ? session.toggleMark(number, cursor) : session.place(number, cursor));
  }

  private boolean hintSaysToTakeBack() {
    return sitting.session().canFollowHint() && sitting.session().hintedMove().isEmpty();
  }

  private void hint() {
    perform(Session::continueHint);
    Session<S, M> session = sitting.session();
    // The highlights are declared from the least telling to the most.
    List<Cell> told =
        session.places().stream()
            .filter(place -> session.look(place).highlight() != Look.Highlight.NONE)
            .sorted(Comparator.comparing(place -> session.look(place).highlight()))
            .toList();
    board.show(told);
    if (session.hintedMove().orElse(null) instanceof Placement place) {
      board.moveTo(place.cell());
    }
  }

  final void say(List<String> paragraphs) {
    sitting.act(Session::dismiss);
    panel.show(paragraphs, Ink.PLAIN);
  }

  final void alert(String message) {
    sitting.act(Session::dismiss);
    panel.show(List.of(Streams.printable(message)), Ink.ALERT);
  }
}
