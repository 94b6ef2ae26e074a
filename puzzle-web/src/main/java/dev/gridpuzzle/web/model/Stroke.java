package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One drag over a trail. It lays numbers in empty cells, and takes them out on the way back. */
final class Stroke {
  static final int UNDECIDED = 0;

  private Cell end;

  /** 1 or -1: what the next number adds to the one at the end. */
  private int step;

  /** It began at a loose end of the path and went back, so it takes out older numbers too. */
  private boolean erasing;

  private final Set<Cell> laid = new HashSet<>();

  Stroke(Cell start, int step) {
    this.end = start;
    this.step = step;
  }

  int step() {
    return step;
  }

  Cell end() {
    return end;
  }

  Session<?, ?> moveTo(Cell cell, Session<?, ?> session) {
    Board board = session.state().board();
    int from = board.numberAt(end);
    int towards = board.numberAt(cell) - from;
    if (board.numberAt(cell) == Board.EMPTY) {
      // Once the finger has left the path behind, the refusal that stopped it stays.
      boolean past = session.refusal().isPresent() && !Games.variant(session).touches(end, cell);
      return past ? session : extend(from, cell, session);
    }
    if (Math.abs(towards) != 1) {
      return session;
    }
    boolean own = session.look(end).role() != Look.Role.GIVEN;
    if (step == UNDECIDED) {
      int beyond = from - towards;
      erasing = own && (session.choices().contains(beyond) || beyond > Games.lastNumber(session));
    }
    boolean back = step == UNDECIDED ? erasing : towards == -step;
    Session<?, ?> next = session;
    if (back && laid.remove(end)) {
      next = session.undo();
    } else if (back && erasing && own) {
      next = session.erase(end).choose(from);
    }
    step = back ? -towards : towards;
    end = cell;
    return next;
  }

  /** Counts on in the drag's direction. Its first step may count up or down, whichever fits. */
  private Session<?, ?> extend(int from, Cell cell, Session<?, ?> session) {
    int first = session.chosen().orElse(from) == from - 1 ? -1 : 1;
    Session<?, ?> refused = null;
    for (int tried : step == UNDECIDED ? List.of(first, -first) : List.of(step)) {
      if (session.choices().contains(from + tried)) {
        Session<?, ?> placed = session.place(from + tried, cell);
        if (placed.refusal().isEmpty()) {
          step = tried;
          end = cell;
          laid.add(cell);
          return placed;
        }
        refused = refused == null ? placed : refused;
      }
    }
    return refused == null ? session : refused;
  }
}
