package dev.gridpuzzle.web.view;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.words.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The grid with its labels, and the path that is drawn over it. */
final class BoardView {
  /** How near its middle a drag must come to reach a cell, in widths of a cell. */
  private static final double REACH = 0.4;

  private final Element path = Dom.find("#path");
  private final Map<Cell, CellView> cells = new HashMap<>();
  private final int size;

  BoardView(Session<?, ?> session, Words words) {
    size = session.width();
    int border = session.hasBorder() ? 1 : 0;
    Element board = Dom.find("#board");
    board.setAttribute("style", "--size:" + size + ";--border:" + border);
    board.toggleAttribute("data-border", session.hasBorder());
    Dom.set(Dom.find("body"), "data-game", Games.kind(session).label());
    path.setAttribute("viewBox", "-.5 -.5 " + size + " " + size);
    Element grid = Dom.emptied("#grid");
    for (int row = -border; row < size + border; row++) {
      Element line = Dom.add(grid, "div", "");
      line.setAttribute("role", "row");
      for (int column = -border; column < size + border; column++) {
        Cell place = new Cell(row, column);
        cells.put(place, new CellView(line, place, session.state().board().contains(place)));
      }
    }
    Element rows = Dom.emptied("#row-labels");
    Element columns = Dom.emptied("#column-labels");
    StringBuilder rules = new StringBuilder();
    for (int i = 0; i < size; i++) {
      rules.append("M-.5 " + i + ".5h" + size + "M" + i + ".5-.5v" + size);
      Dom.add(rows, "span", words.say("label.row", "number", i + Games.firstLine(session)));
      Dom.add(columns, "span", words.say("label.column", "number", i + Games.firstLine(session)));
    }
    Dom.find("#rules").setAttribute("d", rules.toString());
  }

  void draw(Table table, Optional<Cell> pointer, Words words) {
    Session<?, ?> session = table.session();
    // Measuring may cost a layout, so it is done only for marks, and before anything changes.
    CellView.Room room =
        session.saved().marks().isEmpty() ? CellView.Room.NONE : roomForMarks(session);
    Map<Integer, Cell> numbers = new HashMap<>();
    Board inner = session.state().board();
    for (Cell place : session.places()) {
      Look look = session.look(place);
      boolean pointed = place.equals(pointer.orElse(null));
      requireNonNull(cells.get(place)).draw(table, look, pointed, room, words);
      if (inner.contains(place) && look.role() != Look.Role.SUPPOSED) {
        numbers.put(look.number(), place);
      }
    }
    Dom.set(Dom.find("#line"), "d", Games.isTrail(session) ? outline(numbers) : "");
    Element board = Dom.find("#board");
    board.toggleAttribute("data-won", session.ending().orElse(null) == Ending.WON);
    board.toggleAttribute("data-solution", session.isShowingSolution());
  }

  /** Marks never shrink below a readable size, so a small cell holds fewer. See board.css. */
  private CellView.Room roomForMarks(Session<?, ?> session) {
    double side = path.getBoundingClientRect().getWidth() / size;
    double font = Math.max(11, 0.18 * side);
    int last = Games.lastNumber(session);
    double pitch = font * (0.45 + 0.5 * session.saved().notation().write(last).length());
    int columns =
        Math.min(size - 1, Math.max(side < 2.6 * font ? 1 : 2, (int) (0.92 * side / pitch)));
    return new CellView.Room(columns, Math.max(1, (int) (0.92 * side / font)));
  }

  private String outline(Map<Integer, Cell> numbers) {
    StringBuilder outline = new StringBuilder();
    for (int number = 1; number <= size * size; number++) {
      Cell cell = numbers.get(number);
      if (cell != null) {
        outline.append(number > 1 && numbers.containsKey(number - 1) ? 'L' : 'M');
        outline.append(cell.column()).append(' ').append(cell.row());
      }
    }
    return outline.toString();
  }

  void focus(Cell place) {
    requireNonNull(cells.get(place)).focus();
  }

  /** The place of an element of the grid. */
  Optional<Cell> placeOf(Element element) {
    Element cell = element.closest("[data-row]");
    return cell == null
        ? Optional.empty()
        : Optional.of(new Cell(number(cell, "data-row"), number(cell, "data-column")));
  }

  private static int number(Element cell, String attribute) {
    return Integer.parseInt(requireNonNull(cell.getAttribute(attribute)));
  }

  /** The cell whose middle is near a point. Corners are in none, so a drag can go diagonally. */
  Optional<Cell> placeNear(double x, double y) {
    Element.Box box = path.getBoundingClientRect();
    double column = (x - box.getLeft()) * size / box.getWidth() - 0.5;
    double row = (y - box.getTop()) * size / box.getWidth() - 0.5;
    double right = column - Math.round(column);
    double down = row - Math.round(row);
    return right * right + down * down > REACH * REACH
        ? Optional.empty()
        : Optional.of(new Cell((int) Math.round(row), (int) Math.round(column)));
  }
}
