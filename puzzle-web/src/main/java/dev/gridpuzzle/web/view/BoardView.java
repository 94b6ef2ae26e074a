package dev.gridpuzzle.web.view;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Narration;
import dev.gridpuzzle.web.model.Outlines;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The grid with its labels, and the path that is drawn under it. */
final class BoardView {
  private final Map<Cell, CellView> cells = new HashMap<>();
  private final Tiling tiling;
  private final Outlines outlines;

  /** The width of the border in cells, or 0. */
  private final double border;

  BoardView(Table table, Words words) {
    Session<?, ?> session = table.session();
    tiling = table.tiling();
    outlines = new Outlines(tiling);
    border = borderOf(session);
    Element root = Dom.root();
    Dom.set(root, "data-game", Games.kind(session).label());
    root.toggleAttribute("data-large", Games.isLarge(session));
    boolean hexagons = Games.variant(session) == Variant.HEX;
    root.toggleAttribute("data-flat", hexagons || Games.isLarge(session));
    Element board = Dom.find("#board");
    board.toggleAttribute("data-border", session.hasBorder());
    board.toggleAttribute("data-hexagons", hexagons);
    board.toggleAttribute("data-hundreds", Games.lastNumber(session) >= 100);
    Board givens = session.saved().history().start().board();
    List<Cell> given = new ArrayList<>(givens.cells());
    given.removeIf(cell -> givens.numberAt(cell) == Board.EMPTY);
    Dom.find("#path").setAttribute("viewBox", outlines.viewBox(0));
    String edge = outlines.edge();
    Dom.find("#floor").setAttribute("d", edge);
    Dom.find("#givens").setAttribute("d", outlines.tiles(given));
    Dom.find("#rules").setAttribute("d", outlines.rules());
    Dom.find("#frame").setAttribute("d", edge);
    Dom.find("#holes").setAttribute("d", outlines.tiles(tiling.innerHoles()));
    addCells(session, givens, words);
    addLabels(session, words);
  }

  /** The room that the inner grid needs on each side, in cells: for the border, or the outline. */
  static double rim(Session<?, ?> session) {
    return Math.max(borderOf(session), 0.004 * Math.max(session.width(), session.height()) + 0.03);
  }

  /** A place of the border is narrower than a cell. */
  private static double borderOf(Session<?, ?> session) {
    return !session.hasBorder() ? 0 : Games.isLarge(session) ? 0.9 : 0.7;
  }

  private void addCells(Session<?, ?> session, Board inner, Words words) {
    Element grid = Dom.emptied("#grid");
    Dom.style(grid, "--last:" + Games.lastNumber(session));
    Map<Integer, Element> rows = new HashMap<>();
    for (Cell place : session.places()) {
      Element row = rows.computeIfAbsent(place.row(), any -> Dom.add(grid, "div", ""));
      row.setAttribute("role", "row");
      Element element = Dom.add(row, "div", "");
      Dom.style(element, box(place, session));
      side(place, session).ifPresent(side -> element.setAttribute("data-side", side));
      if (Games.variant(session) == Variant.HEX) {
        element.setAttribute("aria-description", Narration.touching(session, inner, place, words));
      } else if (inner.hasHoles()) {
        // Without it a screen reader would close the gaps, and bend the columns.
        Dom.set(element, "aria-colindex", place.column() + 1);
      }
      cells.put(place, new CellView(element, place, inner.contains(place)));
    }
  }

  /** The side of the border on which a place lies; none for a cell or a corner. */
  private static Optional<String> side(Cell place, Session<?, ?> session) {
    String across = place.column() < 0 ? "left" : place.column() == session.width() ? "right" : "";
    String down = place.row() < 0 ? "top" : place.row() == session.height() ? "bottom" : "";
    return across.isEmpty() == down.isEmpty() ? Optional.empty() : Optional.of(across + down);
  }

  private String box(Cell place, Session<?, ?> session) {
    Point middle = tiling.centre(place);
    double width = place.column() < 0 || place.column() == session.width() ? border : 1;
    double height = place.row() < 0 || place.row() == session.height() ? border : 1;
    double left = place.column() < 0 ? -border : middle.x() - 0.5;
    double top = place.row() < 0 ? -border : middle.y() - 0.5;
    return share("left", left, tiling.width())
        + share("top", top, tiling.height())
        + share("width", width, tiling.width())
        + share("height", height, tiling.height());
  }

  private static String share(String property, double length, double whole) {
    return property + ":" + Math.round(1e5 * length / whole) / 1e3 + "%;";
  }

  /** Hexagons form no columns, so there a hint labels each of its cells. */
  private void addLabels(Session<?, ?> session, Words words) {
    Element rows = Dom.emptied("#row-labels");
    Element columns = Dom.emptied("#column-labels");
    boolean bare = Games.isLarge(session);
    for (int i = 0; i < Math.max(session.width(), session.height()); i++) {
      int number = i + Games.firstLine(session);
      Point middle = tiling.centre(new Cell(i, i));
      if (i < session.height()) {
        Dom.style(
            Dom.add(rows, "span", bare ? "" + number : words.say("label.row", "number", number)),
            share("top", middle.y(), tiling.height()));
      }
      if (i < session.width() && Games.variant(session) != Variant.HEX) {
        Dom.style(
            Dom.add(
                columns, "span", bare ? "" + number : words.say("label.column", "number", number)),
            share("left", middle.x(), tiling.width()));
      }
    }
  }

  /** Takes the width of a cell in pixels. */
  void draw(Table table, Optional<Cell> pointer, double side, Words words) {
    Session<?, ?> session = table.session();
    CellView.Scene scene =
        new CellView.Scene(
            table,
            pointer.orElse(table.lineEnd().orElse(null)),
            Games.showsGoals(session) ? session.gapEnds() : List.of(),
            CellView.Room.of(session, side),
            words);
    Map<Integer, Cell> numbers = new HashMap<>();
    StringBuilder links = new StringBuilder();
    Board inner = session.state().board();
    for (Cell place : session.places()) {
      Look look = session.look(place);
      requireNonNull(cells.get(place)).draw(look, scene);
      if (inner.contains(place) && look.role() != Look.Role.SUPPOSED) {
        numbers.put(look.number(), place);
      }
      if (look.role() == Look.Role.EMPTY && !look.linkedTo().isEmpty()) {
        links.append(outlines.links(place, look.linkedTo()));
      }
    }
    String path = Games.isTrail(session) ? outlines.through(runs(numbers, session)) : "";
    Dom.set(Dom.find("#line"), "d", path);
    Dom.set(Dom.find("#links"), "d", links);
    Element board = Dom.find("#board");
    board.toggleAttribute("data-won", session.ending().orElse(null) == Ending.WON);
    board.toggleAttribute("data-solution", session.isShowingSolution());
  }

  private static List<List<Cell>> runs(Map<Integer, Cell> numbers, Session<?, ?> session) {
    List<List<Cell>> runs = new ArrayList<>();
    for (int number = 1; number <= Games.lastNumber(session); number++) {
      Cell cell = numbers.get(number);
      if (cell != null) {
        if (number == 1 || !numbers.containsKey(number - 1)) {
          runs.add(new ArrayList<>());
        }
        runs.get(runs.size() - 1).add(cell);
      }
    }
    return runs;
  }

  void focus(Cell place) {
    requireNonNull(cells.get(place)).focus();
  }

  /** The place of an element of the grid. */
  static Optional<Cell> placeOf(Element element) {
    Element cell = element.closest("[data-row]");
    return cell == null
        ? Optional.empty()
        : Optional.of(new Cell(number(cell, "data-row"), number(cell, "data-column")));
  }

  private static int number(Element cell, String attribute) {
    return Integer.parseInt(requireNonNull(cell.getAttribute(attribute)));
  }
}
