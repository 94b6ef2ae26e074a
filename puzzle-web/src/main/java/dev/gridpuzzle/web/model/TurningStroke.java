package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;
import java.util.ArrayList;
import java.util.List;

/**
 * A stroke from a number that lacks both its neighbours may be meant up or down. It counts one way
 * as long as that fits, and is laid again the other way if only that does.
 */
final class TurningStroke implements Drag {
  private final Session<?, ?> origin;
  private final List<Cell> way = new ArrayList<>();
  private Stroke stroke;

  TurningStroke(Cell start, Session<?, ?> origin) {
    this.origin = origin;
    this.stroke = new Stroke(start, Stroke.UNDECIDED);
    way.add(start);
  }

  @Override
  public Cell end() {
    return stroke.end();
  }

  @Override
  public Session<?, ?> moveTo(Cell cell, Session<?, ?> session) {
    int step = stroke.step();
    Session<?, ?> next = stroke.moveTo(cell, session);
    if (way.contains(cell) && cell.equals(stroke.end())) {
      way.subList(way.indexOf(cell) + 1, way.size()).clear();
      return next;
    }
    if (!fits(cell, stroke, session, next)) {
      next = turned(cell, -(step == Stroke.UNDECIDED ? stroke.step() : step), next);
    }
    if (cell.equals(stroke.end())) {
      way.add(cell);
    }
    return next;
  }

  private Session<?, ?> turned(Cell last, int step, Session<?, ?> otherwise) {
    List<Cell> cells = new ArrayList<>(way.subList(1, way.size()));
    cells.add(last);
    if (origin.look(cells.get(0)).number() != Board.EMPTY) {
      return otherwise;
    }
    Stroke other = new Stroke(way.get(0), step);
    Session<?, ?> laid = origin;
    for (Cell cell : cells) {
      Session<?, ?> before = laid;
      laid = other.moveTo(cell, before);
      if (other.step() != step || !fits(cell, other, before, laid)) {
        return otherwise;
      }
    }
    stroke = other;
    return laid;
  }

  /** Tells whether a stroke got to a cell, with a number that is not too far from its goal. */
  private static boolean fits(Cell cell, Stroke moved, Session<?, ?> before, Session<?, ?> after) {
    Board board = after.state().board();
    return cell.equals(moved.end())
        && (before.state().board().numberAt(cell) != Board.EMPTY
            || before.choicesAt(cell).contains(board.numberAt(cell)));
  }
}
