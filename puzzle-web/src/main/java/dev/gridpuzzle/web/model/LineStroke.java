package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;
import java.util.ArrayList;
import java.util.List;

/** One drag with the pencil. It draws a line, or rubs one out if its first step is along it. */
final class LineStroke implements Drag {
  /** The cells that it has come from, each with whether that step changed a link. */
  private record Step(Cell from, boolean changed) {}

  private final List<Step> steps = new ArrayList<>();
  private Cell end;
  private boolean erasing;

  LineStroke(Cell start) {
    this.end = start;
  }

  @Override
  public Cell end() {
    return end;
  }

  @Override
  public Session<?, ?> moveTo(Cell cell, Session<?, ?> session) {
    if (!steps.isEmpty() && steps.get(steps.size() - 1).from().equals(cell)) {
      end = cell;
      return steps.remove(steps.size() - 1).changed() ? session.undo() : session;
    }
    if (!Games.variant(session).touches(end, cell)) {
      return session;
    }
    boolean linked = session.look(end).linkedTo().contains(cell);
    erasing = steps.isEmpty() ? linked : erasing;
    Board board = session.state().board();
    boolean numbered = board.numberAt(end) != Board.EMPTY && board.numberAt(cell) != Board.EMPTY;
    boolean changes = linked == erasing && !numbered;
    Session<?, ?> next = changes ? session.toggleLink(end, cell) : session;
    if (!changes || next.refusal().isEmpty()) {
      steps.add(new Step(end, changes));
      end = cell;
    }
    return next;
  }
}
