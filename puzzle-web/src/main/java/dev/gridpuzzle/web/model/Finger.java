package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.Tiling.Point;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The finger or mouse that drags over a table's trail. */
public final class Finger {
  /** How near its middle a drag must come to a cell, so that it can pass corners diagonally. */
  private static final double REACH = 0.4;

  private record Pressed(Drag drag, Session<?, ?> before) {}

  private final Table table;
  private @Nullable Pressed pressed;

  Finger(Table table) {
    this.table = table;
  }

  /** Tells whether a drag from a place could lay a number, take one out, or draw a line. */
  public boolean canDrawFrom(Cell place, boolean withPencil) {
    int number = table.numberAt(place);
    List<Integer> missing = table.session().choices();
    boolean loose = missing.contains(number - 1) || missing.contains(number + 1);
    return takesDrags(place) && (number == Board.EMPTY ? withPencil : loose);
  }

  private boolean takesDrags(Cell place) {
    Session<?, ?> session = table.session();
    return Games.isTrail(session)
        && session.ending().isEmpty()
        && !session.isShowingSolution()
        && session.state().board().contains(place);
  }

  /** Begins a drag: a line with the pencil, and otherwise a path if the place holds a number. */
  public void press(Cell place, boolean withPencil) {
    boolean begins = takesDrags(place) && (withPencil || table.numberAt(place) != Board.EMPTY);
    Drag drag = withPencil ? new LineStroke(place) : new TurningStroke(place, table.session());
    pressed = begins ? new Pressed(drag, table.session()) : null;
  }

  public boolean isDragging() {
    return pressed != null;
  }

  public void lift() {
    pressed = null;
  }

  /** Ends a press that was no drag after all, and takes back what it did. */
  public void takeBack() {
    if (pressed != null && table.session().ending().isEmpty()) {
      table.replace(pressed.before());
    }
    lift();
  }

  /** The cell that a drag reaches at a point of the board. */
  public Optional<Cell> cellNear(Point point) {
    boolean diagonals = Games.variant(table.session()).touches(new Cell(0, 0), new Cell(1, 1));
    return table
        .tiling()
        .cellAt(point)
        .filter(
            cell -> {
              Point middle = table.tiling().centre(cell);
              return Math.hypot(point.x() - middle.x(), point.y() - middle.y())
                  <= (diagonals ? REACH : 0.5);
            });
  }

  /** Tells whether a drag is in progress and its end is somewhere else. */
  public boolean leadsTo(Cell cell) {
    return pressed != null && takesDrags(cell) && !cell.equals(pressed.drag().end());
  }

  /** Extends the path or line to a cell, follows it there, or takes its end out. */
  public void moveTo(Cell cell) {
    Pressed now = pressed;
    if (now != null && leadsTo(cell)) {
      table.apply(session -> now.drag().moveTo(cell, session));
      table.point(now.drag().end());
    }
  }
}
