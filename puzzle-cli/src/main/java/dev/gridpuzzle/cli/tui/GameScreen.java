package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Sitting;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the two full-screen games share: the cursor, pencil marks, messages, saving and quitting.
 */
abstract class GameScreen<S extends GameState<S, M>, M extends Move> implements Screen {
  private static final int LEGEND_ROW = Canvas.HEIGHT - 2;

  final Sitting<S, M> sitting;
  final GridLayout layout;
  final Notation notation;
  Cell cursor = new Cell(0, 0);
  boolean marking;

  private final Panel panel = new Panel();

  private @Nullable StringBuilder fileName;
  private boolean closed;

  GameScreen(Sitting<S, M> sitting, GridLayout layout, List<String> opening) {
    this.sitting = sitting;
    this.layout = layout;
    this.notation = sitting.game().notation();
    sitting.autosave().takeProblem().ifPresentOrElse(this::alert, () -> say(opening));
  }

  abstract String title();

  abstract List<String> legend();

  abstract List<String> help();

  /** Draws the board and the top of the panel, and returns the first row left for messages. */
  abstract int drawGame(Canvas canvas, int panelX);

  /** Acts on input that only this game knows. */
  abstract void act(Input input);

  @Override
  public final boolean isClosed() {
    return closed;
  }

  @Override
  public final void draw(Canvas canvas) {
    if (canvas.isTooSmall()) {
      canvas.write(0, 0, "Enlarge to 80x24,", Ink.STRONG);
      canvas.write(0, 1, "or press q to quit.", Ink.STRONG);
      return;
    }
    String label = sitting.game().label().map(text -> "  " + text).orElse("");
    canvas.write(0, 0, title(), Ink.STRONG);
    canvas.write(title().length(), 0, label, Ink.FAINT);
    int panelX = layout.right() + 1;
    if (marking) {
      canvas.write(panelX, 0, " Pencil marks (m) ", Ink.STRONG, true);
    }
    int top = drawGame(canvas, panelX);
    panel.draw(canvas, panelX, top, LEGEND_ROW - 1 - top);
    List<String> keys = sitting.isOver() ? List.of("s save   q quit") : legend();
    List<String> legend = fileName == null ? keys : savePrompt(fileName.toString());
    for (int i = 0; i < legend.size(); i++) {
      canvas.write(0, LEGEND_ROW + i, legend.get(i), fileName == null ? Ink.PLAIN : Ink.STRONG);
    }
  }

  private static List<String> savePrompt(String name) {
    String end = name.substring(Math.max(0, name.length() - 60));
    return List.of("Save to file: " + end + "_", "Enter saves, Esc cancels.");
  }

  @Override
  public final void handle(Input input) {
    if (input == Input.Key.INTERRUPT) {
      closed = true;
    } else if (fileName != null) {
      editFileName(fileName, input);
    } else if (input == Input.Key.PAGE_UP || input == Input.Key.PAGE_DOWN) {
      panel.turn(input == Input.Key.PAGE_UP ? -1 : 1);
    } else {
      // A hint stays while the player moves to its cell; a fault goes at the next key.
      if (panel.isAlert() || input == Input.Key.ESCAPE) {
        say(List.of());
      }
      act(input);
    }
    sitting.autosave().takeProblem().ifPresent(problem -> alert(problem + " The game goes on."));
  }

  /** Obeys the keys that mean the same in both games. */
  final void actOnCommonKey(Input input) {
    boolean leaving = input instanceof Input.Typed key && "qs?".indexOf(key.character()) >= 0;
    if (sitting.isOver() && !leaving) {
      return;
    }
    if (input instanceof Input.Typed typed) {
      switch (typed.character()) {
        case 'q' -> closed = true;
        case 'm' -> marking = !marking;
        case 'f' -> perform(Session::fillMarks);
        case 'u' -> perform(Session::undo);
        case 'r' -> perform(Session::redo);
        case 'x' -> perform(session -> session.erase(cursor));
        case 'h' -> hint();
        case '?' -> say(help());
        case 's' -> fileName = new StringBuilder(sitting.autosave().file().orElse(""));
        default -> {}
      }
    } else if (input == Input.Key.ERASE) {
      perform(session -> session.erase(cursor));
    } else if (input instanceof Input.Key key) {
      int down = key == Input.Key.DOWN ? 1 : key == Input.Key.UP ? -1 : 0;
      int across = key == Input.Key.RIGHT ? 1 : key == Input.Key.LEFT ? -1 : 0;
      Cell next = new Cell(cursor.row() + down, cursor.column() + across);
      cursor = layout.contains(next) ? next : cursor;
    }
  }

  private void editFileName(StringBuilder name, Input input) {
    if (input instanceof Input.Typed typed) {
      name.append(typed.character());
    } else if (input == Input.Key.ERASE) {
      name.setLength(Math.max(0, name.length() - 1));
    } else if (input == Input.Key.ENTER || input == Input.Key.ESCAPE) {
      fileName = null;
      if (input == Input.Key.ENTER && !name.toString().isBlank()) {
        say(List.of(sitting.autosave().switchTo(name.toString().strip(), sitting.game())));
      }
    }
  }

  /** Acts on the session, and shows what it has to say. */
  final void perform(UnaryOperator<Session<S, M>> action) {
    boolean allowed = sitting.act(action);
    panel.show(sitting.messages(), allowed ? Ink.PLAIN : Ink.ALERT);
  }

  /** Places a number at the cursor, or marks it there. */
  final void enter(int number) {
    perform(
        session -> marking ? session.toggleMark(number, cursor) : session.place(number, cursor));
  }

  private void hint() {
    perform(Session::hint);
    if (sitting.session().hintedMove().orElse(null) instanceof Placement place) {
      cursor = place.cell();
    }
  }

  final String marksOf(Look look) {
    return look.marks().stream().map(notation::write).collect(Collectors.joining(" "));
  }

  final void say(List<String> paragraphs) {
    sitting.act(Session::dismiss);
    panel.show(paragraphs, Ink.PLAIN);
  }

  final void alert(String message) {
    sitting.act(Session::dismiss);
    panel.show(List.of(Streams.printable(message)), Ink.ALERT);
  }

  /** Draws a place. A hint or a fault adds a sign, for lack of colour. */
  final void drawCell(Canvas canvas, Cell cell, Look look, String face) {
    Ink ink = Ink.of(look);
    String text = layout.centred(face);
    String sign =
        switch (look.highlight()) {
          case FAULT -> "!";
          case TARGET -> "*";
          case RULED_OUT -> "x";
          case NONE, LINE, OPEN, EVIDENCE -> "";
        };
    text = text.substring(0, text.length() - sign.length()) + sign;
    int x = layout.x(cell.column());
    int y = layout.y(cell.row());
    canvas.write(x, y, text, ink, cell.equals(cursor));
    if (sitting.state().board().contains(cell)) {
      String marks = marksOf(look);
      if (marks.length() > layout.cellWidth) {
        marks = marks.substring(0, marks.lastIndexOf(' ', layout.cellWidth - 1)) + "+";
      }
      boolean shaded = look.highlight() != Look.Highlight.NONE;
      canvas.write(x, y + 1, layout.centred(marks), shaded ? ink : Ink.FAINT, cell.equals(cursor));
    }
  }
}
