package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.play.Advice;
import dev.gridpuzzle.cli.play.Session;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the two full-screen games share: the cursor, pencil marks, messages, saving and quitting.
 */
abstract class GameScreen<S extends GameState<S, M>, M extends Move> implements Screen {
  private static final int LEGEND_ROW = Canvas.HEIGHT - 2;

  final Session<S, M> session;
  final GridLayout layout;
  final Notation notation;
  Cell cursor = new Cell(0, 0);
  boolean marking;

  private final Panel panel = new Panel();
  private final Map<Cell, Ink> highlights = new HashMap<>();
  private @Nullable StringBuilder fileName;
  private boolean closed;

  GameScreen(Session<S, M> session, GridLayout layout, List<String> opening) {
    this.session = session;
    this.layout = layout;
    this.notation = session.game().notation();
    session.autosave().takeProblem().ifPresentOrElse(this::alert, () -> say(opening));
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
    String label = Advice.label(session.game()).map(text -> "  " + text).orElse("");
    canvas.write(0, 0, title(), Ink.STRONG);
    canvas.write(title().length(), 0, label, Ink.FAINT);
    int panelX = layout.right() + 1;
    if (marking) {
      canvas.write(panelX, 0, " Pencil marks (m) ", Ink.STRONG, true);
    }
    int top = drawGame(canvas, panelX);
    panel.draw(canvas, panelX, top, LEGEND_ROW - 1 - top);
    List<String> keys = session.isOver() ? List.of("s save   q quit") : legend();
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
        clearMessage();
      }
      act(input);
    }
    session.autosave().takeProblem().ifPresent(problem -> alert(problem + " The game goes on."));
  }

  /** Obeys the keys that mean the same in both games. */
  final void actOnCommonKey(Input input) {
    if (input instanceof Input.Typed typed) {
      switch (typed.character()) {
        case 'q' -> closed = true;
        case 'm' -> marking = !marking;
        case '?' -> say(help());
        case 's' -> fileName = new StringBuilder(session.autosave().file().orElse(""));
        default -> {}
      }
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
        say(List.of(session.autosave().switchTo(name.toString().strip(), session.game())));
      }
    }
  }

  /** Plays a move, or shows the rule that it breaks, and tells which. */
  final boolean play(M move) {
    clearMessage();
    Optional<RuleViolation> violation = session.play(move);
    if (violation.isPresent()) {
      alert(violation.get().message(notation));
      highlight(violation.get().cells(), Ink.FAULT);
    }
    return violation.isEmpty();
  }

  final void toggleMark(int number, int lastNumber) {
    Board board = session.state().board();
    if (!board.contains(cursor) || board.numberAt(cursor) != Board.EMPTY) {
      alert("Only an empty cell takes pencil marks.");
    } else if (number < 1 || number > lastNumber) {
      alert("Marks run from " + notation.write(1) + " to " + notation.write(lastNumber) + ".");
    } else {
      session.setMarks(session.game().marks().toggle(cursor, number));
    }
  }

  final void clearMarks() {
    session.setMarks(session.game().marks().clear(cursor));
  }

  final String marksAt(Cell cell) {
    return session.game().marks().at(cell).stream()
        .map(notation::write)
        .collect(Collectors.joining(" "));
  }

  final void say(List<String> paragraphs) {
    highlights.clear();
    panel.show(paragraphs, Ink.PLAIN);
  }

  final void alert(String message) {
    highlights.clear();
    panel.show(List.of(Streams.printable(message)), Ink.ALERT);
  }

  final void clearMessage() {
    say(List.of());
  }

  final void highlight(List<Cell> cells, Ink ink) {
    cells.forEach(cell -> highlights.put(cell, ink));
  }

  /** Draws a cell; a hint or a fault covers its usual look, and adds a sign for lack of colour. */
  final void drawCell(Canvas canvas, Cell cell, String face, Ink usual) {
    Ink ink = highlights.getOrDefault(cell, usual);
    String text = layout.centred(face);
    if (highlights.containsKey(cell)) {
      text =
          text.substring(0, text.length() - 1)
              + (ink == Ink.FAULT ? "!" : ink == Ink.OPEN ? "*" : " ");
    }
    int x = layout.x(cell.column());
    int y = layout.y(cell.row());
    canvas.write(x, y, text, ink, cell.equals(cursor));
    Board board = session.state().board();
    if (board.contains(cell)) {
      String marks = board.numberAt(cell) == Board.EMPTY ? marksAt(cell) : "";
      if (marks.length() > layout.cellWidth) {
        marks = marks.substring(0, marks.lastIndexOf(' ', layout.cellWidth - 1)) + "+";
      }
      boolean shaded = ink.compareTo(Ink.LINE) >= 0;
      canvas.write(x, y + 1, layout.centred(marks), shaded ? ink : Ink.FAINT, cell.equals(cursor));
    }
  }
}
