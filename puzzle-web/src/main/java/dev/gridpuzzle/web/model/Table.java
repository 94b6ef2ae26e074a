package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A session, with the cursor and pencil that turn taps, drags and keys into its actions. */
public final class Table {
  public static final int NO_DIGIT = 0;

  private Session<?, ?> session;
  private Cell cursor;
  private boolean pencil;

  /** The cursor's cell was picked first, and waits for a number from the tray. */
  private boolean waiting;

  /** The first digit of a number that may have two. */
  private int firstDigit = NO_DIGIT;

  /** The cell that the drag in progress began on, and then those that it has filled. */
  private final List<Cell> dragged = new ArrayList<>();

  public Table(Session<?, ?> session) {
    this.session = session;
    this.cursor =
        session.state() instanceof TrailState trail
            ? trail.puzzle().startCell().orElse(new Cell(0, 0))
            : new Cell(1, 1);
  }

  public Session<?, ?> session() {
    return session;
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

  public int firstDigit() {
    return firstDigit;
  }

  public void apply(UnaryOperator<Session<?, ?>> action) {
    session = action.apply(session);
    waiting = false;
    firstDigit = NO_DIGIT;
  }

  /** Sets the time played. Unlike {@link #apply}, it leaves a half-made move alone. */
  public void setTime(long millis) {
    session = Games.timed(session, millis);
  }

  public void togglePencil() {
    pencil = !pencil;
  }

  public void point(Cell place) {
    if (!place.equals(cursor) && session.places().contains(place)) {
      finishTyping();
      cursor = place;
      waiting = false;
    }
  }

  public void tap(Cell place) {
    point(place);
    Look look = session.look(place);
    int chosen = session.chosen().orElse(Board.EMPTY);
    if (session.ending().isPresent()) {
      return;
    }
    if (isEmpty(place) && !session.isShowingSolution()) {
      if (chosen == Board.EMPTY) {
        boolean again = waiting;
        apply(Session::deselect);
        waiting = !again;
      } else {
        enter(chosen);
      }
    } else if (look.role() == Look.Role.CLUE && look.number() == chosen) {
      apply(Session::deselect);
    } else {
      apply(now -> now.select(place));
    }
  }

  /** Acts on a number of the tray: it goes in the waiting cell, or is picked up or put down. */
  public void pick(int number) {
    if (waiting) {
      enter(number);
      waiting = pencil || session.refusal().isPresent();
    } else {
      apply(
          now -> now.chosen().orElse(Board.EMPTY) == number ? now.deselect() : now.choose(number));
    }
  }

  /** Puts a number, or its pencil mark, in the cursor's cell. */
  public void enter(int number) {
    apply(now -> pencil ? now.toggleMark(number, cursor) : now.place(number, cursor));
  }

  public void erase() {
    boolean typing = firstDigit != NO_DIGIT;
    apply(now -> typing ? now : now.erase(cursor));
  }

  public void typeDigit(int digit) {
    int number = 10 * firstDigit + digit;
    if (firstDigit == NO_DIGIT && 10 * number <= Games.lastNumber(session)) {
      firstDigit = number;
    } else {
      enter(number);
    }
  }

  public void finishTyping() {
    if (firstDigit != NO_DIGIT) {
      enter(firstDigit);
    }
  }

  /** Begins a drag, if the place holds a number of a trail. */
  public void beginDrag(Cell place) {
    dragged.clear();
    boolean open = session.ending().isEmpty() && !session.isShowingSolution() && !pencil;
    if (open && Games.isTrail(session) && numberAt(place) != Board.EMPTY) {
      dragged.add(place);
    }
  }

  public void endDrag() {
    dragged.clear();
  }

  /** Tells whether a drag is in progress and its end is somewhere else. */
  public boolean dragsTowards(Cell cell) {
    return !dragged.isEmpty()
        && session.ending().isEmpty()
        && session.state().board().contains(cell)
        && !cell.equals(dragged.get(dragged.size() - 1));
  }

  /** Extends the path to a cell, follows it there, or takes back the step just drawn. */
  public void dragTo(Cell cell) {
    if (!dragsTowards(cell)) {
      return;
    }
    int end = dragged.size() - 1;
    int from = numberAt(dragged.get(end));
    if (end > 0 && cell.equals(dragged.get(end - 1))) {
      dragged.remove(end);
      apply(now -> now.undo().select(cell));
      cursor = cell;
    } else if (isEmpty(cell)) {
      extend(from, cell);
    } else if (Math.abs(numberAt(cell) - from) == 1) {
      beginDrag(cell);
      cursor = cell;
    }
  }

  /** Counts on in the drag's direction. Its first step may count up or down, whichever fits. */
  private void extend(int from, Cell cell) {
    boolean begun = dragged.size() > 1;
    int step =
        begun
            ? from - numberAt(dragged.get(dragged.size() - 2))
            : session.chosen().orElse(from) == from - 1 ? -1 : 1;
    Session<?, ?> outcome = null;
    for (int number : begun ? List.of(from + step) : List.of(from + step, from - step)) {
      if (session.choices().contains(number)) {
        Session<?, ?> tried = session.place(number, cell);
        boolean better =
            outcome == null || (outcome.refusal().isPresent() && tried.refusal().isEmpty());
        outcome = better ? tried : outcome;
      }
    }
    if (outcome != null) {
      session = outcome;
      waiting = false;
      if (outcome.refusal().isEmpty()) {
        dragged.add(cell);
        cursor = cell;
      }
    }
  }

  private boolean isEmpty(Cell place) {
    return session.state().board().contains(place) && numberAt(place) == Board.EMPTY;
  }

  private int numberAt(Cell place) {
    Board board = session.state().board();
    return board.contains(place) ? board.numberAt(place) : Board.EMPTY;
  }
}
