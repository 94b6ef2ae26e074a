package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Direction;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A session, with the cursor and pencil that turn taps, drags and keys into its actions. */
public final class Table {
  public static final int NO_DIGIT = 0;

  private final Tiling tiling;
  private Session<?, ?> session;
  private Cell cursor;
  private boolean pencil;

  /** The cursor's cell was picked first, and waits for a number from the tray. */
  private boolean waiting;

  /** The first digits of a number that may have more. */
  private int typed = NO_DIGIT;

  /** The player picked up the chosen number, and was not just handed it after a move. */
  private boolean picked;

  private final Finger finger = new Finger(this);

  /** Taps draw a line, and place no numbers. */
  private boolean linking;

  /** The cell that this line has got to; null before its first tap. */
  private @Nullable Cell lineEnd;

  public Table(Session<?, ?> session) {
    this.session = session;
    Board board = session.state().board();
    this.tiling = Tiling.of(Games.variant(session), board);
    this.cursor =
        session.state() instanceof TrailState trail
            ? trail.puzzle().startCell().orElse(board.cells().get(0))
            : new Cell(1, 1);
  }

  public Session<?, ?> session() {
    return session;
  }

  public Tiling tiling() {
    return tiling;
  }

  public Finger finger() {
    return finger;
  }

  public boolean isLinking() {
    return linking;
  }

  public Optional<Cell> lineEnd() {
    return Optional.ofNullable(lineEnd);
  }

  public Cell cursor() {
    return cursor;
  }

  public boolean isPencil() {
    return pencil;
  }

  public boolean isWaiting() {
    return waiting;
  }

  public int typed() {
    return typed;
  }

  /** Acts on the session, after entering digits that were still waiting for another. */
  public void apply(UnaryOperator<Session<?, ?>> action) {
    finishTyping();
    Session<?, ?> before = session;
    session = action.apply(session);
    // While the solution hides the player's board, nothing changes that board.
    if (before.isShowingSolution()
        && !session.saved().timeline().equals(before.saved().timeline())) {
      session = before.dismiss();
    }
    picked &= session.chosen().equals(before.chosen());
    waiting = false;
    linking = false;
    lineEnd = null;
  }

  /** Takes over the game as another tab has stored it. The pencil and the cursor stay. */
  public void replace(Session<?, ?> stored) {
    session = stored;
    picked = false;
    finger.lift();
  }

  /** Tells whether {@link #cancel} has anything to drop. */
  public boolean canCancel() {
    boolean told = !session.messages().isEmpty() || session.isShowingSolution();
    return told || session.chosen().isPresent() || typed != NO_DIGIT || waiting || linking;
  }

  /** Drops a half-typed number, the chosen number and the messages. */
  public void cancel() {
    typed = NO_DIGIT;
    apply(now -> now.dismiss().deselect());
  }

  /** Returns the game to store, with its time and help. It leaves a half-made move alone. */
  public Session<?, ?> record(long millis, boolean solutionSeen) {
    Session<?, ?> helped = solutionSeen ? Games.solutionSeen(session) : session;
    Session<?, ?> timed = Games.timed(helped, millis);
    // The timed session has no refusal, which must stay on the screen.
    session = session.refusal().isEmpty() ? timed : session;
    return timed;
  }

  public void togglePencil() {
    finishTyping();
    pencil = !pencil;
    linking = false;
    lineEnd = null;
    session = picked || session.refusal().isPresent() ? session : session.deselect();
  }

  public void point(Cell place) {
    if (!place.equals(cursor) && session.places().contains(place)) {
      finishTyping();
      cursor = place;
      waiting = false;
    }
  }

  /** Moves the cursor as an arrow key does. */
  public void step(int down, int right) {
    Direction inRow = right < 0 ? Direction.LEFT : Direction.RIGHT;
    point(
        session.hasBorder()
            ? new Cell(cursor.row() + down, cursor.column() + right)
            : tiling.next(cursor, down == 0 ? inRow : down < 0 ? Direction.UP : Direction.DOWN));
  }

  /** Moves the cursor to the first or the last cell of its row. */
  public void toEndOfRow(boolean last) {
    for (int i = 0; i < session.width(); i++) {
      step(0, last ? 1 : -1);
    }
    point(session.hasBorder() ? new Cell(cursor.row(), last ? session.width() - 1 : 0) : cursor);
  }

  /** Lets the next taps draw a line, or stops that. */
  public void toggleLinking() {
    boolean on = !linking && Games.isTrail(session);
    apply(Session::deselect);
    linking = on;
  }

  /** Draws the line on to the cursor. Away from its end it begins anew, and on its end it stops. */
  public void link() {
    Cell from = lineEnd;
    boolean touches = from != null && Games.variant(session).touches(from, cursor);
    apply(now -> from != null && touches ? now.toggleLink(from, cursor) : now.deselect());
    linking = Games.isTrail(session) && !cursor.equals(from);
    lineEnd = !linking ? null : session.refusal().isEmpty() ? cursor : from;
  }

  /** Acts as a tap on a number of a trail, wherever that is. */
  public void goOnFrom(int number) {
    if (session.state() instanceof TrailState trail) {
      trail.cellOf(number).ifPresent(this::tap);
    }
  }

  public void tap(Cell place) {
    point(place);
    if (linking) {
      link();
      return;
    }
    Look look = session.look(place);
    int chosen = session.chosen().orElse(Board.EMPTY);
    if (session.ending().isPresent()) {
      return;
    }
    if (isEmpty(place) && !session.isShowingSolution()) {
      // On a large board, a tap far away turns to another part of it.
      boolean meant = picked && (pencil || !Games.isLarge(session));
      if (chosen != Board.EMPTY && (meant || isOpen(place, chosen))) {
        enter(chosen);
      } else {
        boolean again = waiting;
        apply(Session::deselect);
        waiting = !again;
      }
    } else if (look.role() == Look.Role.CLUE && look.number() == chosen && picked) {
      apply(Session::deselect);
    } else {
      apply(now -> now.select(place));
      picked = true;
    }
  }

  /** The numbers for the tray. A waiting cell gets only those that it can take or has marked. */
  public List<Integer> offered() {
    List<Integer> numbers = new ArrayList<>(session.choices());
    if (waiting) {
      Set<Integer> fitting = new HashSet<>(session.choicesAt(cursor));
      fitting.addAll(session.saved().marks().at(cursor));
      numbers.retainAll(fitting);
    }
    return numbers;
  }

  private boolean isOpen(Cell cell, int number) {
    return !(session.state() instanceof TrailState trail) || trail.openCells(number).contains(cell);
  }

  /** Acts on a number of the tray: it goes in the waiting cell, or is picked up or put down. */
  public void pick(int number) {
    if (waiting) {
      enter(number);
      waiting = pencil || session.refusal().isPresent();
      // Whoever chooses the cell first will do so again, so no next number is handed over.
      session = session.refusal().isPresent() ? session : session.deselect();
    } else {
      boolean held = picked && session.chosen().orElse(Board.EMPTY) == number;
      apply(now -> held ? now.deselect() : now.choose(number));
      picked = !held;
    }
  }

  /** Puts a number, or its pencil mark, in the cursor's cell. */
  public void enter(int number) {
    typed = NO_DIGIT;
    apply(now -> pencil ? now.toggleMark(number, cursor) : now.place(number, cursor));
  }

  public void erase() {
    boolean typing = typed != NO_DIGIT;
    typed = NO_DIGIT;
    apply(now -> typing ? now : now.erase(cursor));
  }

  public void typeDigit(int digit) {
    int number = 10 * typed + digit;
    if (10 * number <= Games.lastNumber(session)) {
      typed = number;
    } else {
      enter(number);
    }
  }

  public void finishTyping() {
    if (typed != NO_DIGIT) {
      enter(typed);
    }
  }

  private boolean isEmpty(Cell place) {
    return session.state().board().contains(place) && numberAt(place) == Board.EMPTY;
  }

  int numberAt(Cell place) {
    Board board = session.state().board();
    return board.contains(place) ? board.numberAt(place) : Board.EMPTY;
  }
}
