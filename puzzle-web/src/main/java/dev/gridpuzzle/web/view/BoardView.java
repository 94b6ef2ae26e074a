package dev.gridpuzzle.web.view;

import static dev.gridpuzzle.web.model.Table.NO_DIGIT;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Narration;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.words.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The grid, and the path that is drawn over it. */
final class BoardView {
  /** All that the drawing of a place depends on. */
  private record Face(Look look, boolean atCursor, int typed, boolean pointed) {}

  /** How near its middle a drag must come to reach a place, in widths of a place. */
  private static final double REACH = 0.4;

  private final Element grid = Dom.emptied("#grid");
  private final Map<Cell, Element> cells = new HashMap<>();

  /** What each place was last drawn from. Most of them stay the same from move to move. */
  private final Map<Cell, Face> drawn = new HashMap<>();

  private final int border;
  private final int across;

  BoardView(Session<?, ?> session) {
    border = session.hasBorder() ? 1 : 0;
    across = session.size() + 2 * border;
    Element board = Dom.find("#board");
    board.setAttribute("style", "--across:" + across + ";--border:" + border);
    Dom.find("body").setAttribute("data-game", Games.kind(session).label());
    Dom.find("#path").setAttribute("viewBox", "-.5 -.5 " + across + " " + across);
    for (int row = -border; row < across - border; row++) {
      Element line = Dom.add(grid, "div", "");
      line.setAttribute("role", "row");
      for (int column = -border; column < across - border; column++) {
        Cell place = new Cell(row, column);
        Element cell = Dom.add(line, "div", "");
        cell.setAttribute("role", "gridcell");
        cell.setAttribute("data-row", Integer.toString(row));
        cell.setAttribute("data-column", Integer.toString(column));
        cell.setAttribute("class", session.state().board().contains(place) ? "cell" : "edge");
        cells.put(place, cell);
      }
    }
  }

  void draw(Table table, Optional<Cell> pointer, Words words) {
    Session<?, ?> session = table.session();
    Map<Integer, Cell> path = new HashMap<>();
    for (Cell place : session.places()) {
      Look look = session.look(place);
      boolean atCursor = place.equals(table.cursor());
      int typed = atCursor ? table.firstDigit() : NO_DIGIT;
      boolean pointed = place.equals(pointer.orElse(null));
      Face face = new Face(look, atCursor, typed, pointed);
      if (!face.equals(drawn.put(place, face))) {
        Element cell = requireNonNull(cells.get(place));
        cell.setAttribute("tabindex", atCursor ? "0" : "-1");
        cell.setAttribute("aria-selected", Boolean.toString(atCursor));
        cell.setAttribute("aria-label", Narration.place(session, place, look, words));
        cell.toggleAttribute("data-pointed", pointed);
        fill(cell, look, typed, session.saved().notation());
      }
      if (session.state().board().contains(place) && look.role() != Look.Role.SUPPOSED) {
        path.put(look.number(), place);
      }
    }
    Dom.find("#path path").setAttribute("d", Games.isTrail(session) ? outline(path) : "");
    Element board = Dom.find("#board");
    board.toggleAttribute("data-won", session.ending().orElse(null) == Ending.WON);
    board.toggleAttribute("data-solution", session.isShowingSolution());
    board.toggleAttribute("data-waiting", table.isWaiting());
  }

  private static void fill(Element cell, Look look, int typed, Notation notation) {
    cell.setAttribute("data-role", look.role().name());
    cell.setAttribute("data-light", look.highlight().name());
    String marks = typed != NO_DIGIT ? typed + "_" : Narration.marks(look, notation);
    boolean numbered = look.number() != Board.EMPTY && typed == NO_DIGIT;
    String text = numbered ? notation.write(look.number()) : marks;
    String tag = numbered ? "b" : typed != NO_DIGIT ? "kbd" : "small";
    // A browser ends a touch when the node under it is removed, so an unchanged node stays.
    if (cell.getTextContent().equals(text) && cell.querySelectorAll(tag).getLength() > 0) {
      return;
    }
    cell.setTextContent("");
    if (!text.isEmpty()) {
      Element content = Dom.add(cell, tag, text);
      content.setAttribute("style", "--number:" + look.number());
      content.toggleAttribute("data-many", look.marks().size() > 6);
    }
  }

  private String outline(Map<Integer, Cell> path) {
    StringBuilder outline = new StringBuilder();
    for (int number = 1; number <= across * across; number++) {
      Cell cell = path.get(number);
      if (cell != null) {
        outline.append(number > 1 && path.containsKey(number - 1) ? 'L' : 'M');
        outline.append(cell.column() + border).append(' ').append(cell.row() + border);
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

  /** The place whose middle is near a point. Corners are in none, so a drag can go diagonally. */
  Optional<Cell> placeNear(double x, double y) {
    Element.Box box = grid.getBoundingClientRect();
    double column = (x - box.getLeft()) * across / box.getWidth() - 0.5;
    double row = (y - box.getTop()) * across / box.getWidth() - 0.5;
    double right = column - Math.round(column);
    double down = row - Math.round(row);
    return right * right + down * down > REACH * REACH
        ? Optional.empty()
        : Optional.of(new Cell((int) Math.round(row) - border, (int) Math.round(column) - border));
  }
}
