package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.MarkText;
import dev.gridpuzzle.web.model.Narration;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One place of the grid. It touches the page only where it has changed. */
final class CellView {
  /** How many marks a cell can show side by side, and in how many lines. */
  record Room(int columns, int lines) {
    static final Room NONE = new Room(1, 1);

    /** Marks never shrink below a readable size, so a small cell holds fewer. See board.css. */
    static Room of(Session<?, ?> session, double side) {
      double font = Math.max(11, 0.18 * side);
      double usable = side * (Games.variant(session) == Variant.HEX ? 0.84 : 0.92);
      int digits = session.saved().notation().write(Games.lastNumber(session)).length();
      int least = side < 2.6 * font || digits > 2 ? 1 : 2;
      int columns = Math.max(least, (int) (usable / font / (0.45 + 0.5 * digits)));
      return new Room(
          Math.min(Math.max(2, session.width() - 1), columns), Math.max(1, (int) (usable / font)));
    }
  }

  /** What all cells are drawn from. */
  record Scene(Table table, @Nullable Cell pointer, List<Cell> gapEnds, Room room, Words words) {}

  /**
   * All that the drawing depends on.
   *
   * @param stressed the number in view if it is among the marks, and otherwise 0
   * @param position the label of a hexagon that a message speaks of, and otherwise 0
   */
  private record Face(
      Look look,
      boolean atCursor,
      boolean waiting,
      int typed,
      boolean pointed,
      boolean gapEnd,
      int position,
      Room room,
      int stressed) {}

  private final Cell place;
  private final Element element;
  private @Nullable Face drawn;
  private String content = "";

  CellView(Element element, Cell place, boolean inside) {
    this.place = place;
    this.element = element;
    element.setAttribute("role", "gridcell");
    element.setAttribute("data-row", Integer.toString(place.row()));
    element.setAttribute("data-column", Integer.toString(place.column()));
    element.setAttribute("class", inside ? "cell" : "edge");
  }

  void focus() {
    Dom.focusInPlace(element);
  }

  void draw(Look look, Scene scene) {
    Table table = scene.table();
    Session<?, ?> session = table.session();
    boolean atCursor = place.equals(table.cursor());
    int inView = look.marks().isEmpty() ? 0 : Games.numberInView(session);
    Face face =
        new Face(
            look,
            atCursor,
            atCursor && table.isWaiting(),
            atCursor ? table.typed() : Table.NO_DIGIT,
            place.equals(scene.pointer()),
            scene.gapEnds().contains(place),
            position(session, look),
            look.marks().isEmpty() ? Room.NONE : scene.room(),
            look.marks().contains(inView) ? inView : 0);
    if (face.equals(drawn)) {
      return;
    }
    drawn = face;
    Dom.set(element, "tabindex", atCursor ? 0 : -1);
    Dom.set(element, "aria-selected", atCursor);
    Dom.set(element, "aria-label", Narration.place(session, place, look, scene.words()));
    Dom.set(element, "data-role", look.role().name());
    Dom.set(element, "data-light", look.highlight().name());
    element.toggleAttribute("data-pointed", face.pointed());
    element.toggleAttribute("data-goal", face.gapEnd());
    element.toggleAttribute("data-end", isEnd(session, look));
    element.toggleAttribute("data-waiting", face.waiting());
    element.toggleAttribute("data-marked", !look.marks().isEmpty());
    fill(face, session.saved().notation(), scene.words());
  }

  private static boolean isEnd(Session<?, ?> session, Look look) {
    return Games.isTrailWithoutBorder(session)
        && (look.number() == 1 || look.number() == Games.lastNumber(session));
  }

  private int position(Session<?, ?> session, Look look) {
    return look.highlight() != Look.Highlight.NONE
            && look.highlight() != Look.Highlight.OPEN
            && look.role() == Look.Role.EMPTY
            && session.state() instanceof TrailState trail
            && trail.puzzle().variant() == Variant.HEX
        ? trail.puzzle().positionInRow(place)
        : 0;
  }

  private void fill(Face face, Notation notation, Words words) {
    Look look = face.look();
    List<Integer> marks =
        MarkText.fitting(
            look.marks(), face.room().columns() * face.room().lines(), face.stressed());
    boolean more = marks.size() < look.marks().size();
    String next =
        List.of(
                face.typed(),
                look.number(),
                marks,
                more,
                face.stressed(),
                face.room(),
                face.position())
            .toString();
    // A browser ends a touch when the node under it is removed, so an unchanged node stays.
    if (next.equals(content)) {
      return;
    }
    content = next;
    element.setTextContent("");
    if (face.typed() != Table.NO_DIGIT) {
      Dom.add(element, "kbd", face.typed() + "_");
    } else if (look.number() != Board.EMPTY) {
      Dom.style(Dom.add(element, "b", notation.write(look.number())), "--number:" + look.number());
    } else if (!look.marks().isEmpty()) {
      List<String> texts = new ArrayList<>();
      marks.forEach(mark -> texts.add(notation.write(mark)));
      texts.addAll(more ? List.of("+") : List.of());
      addMarks(texts, marks.indexOf(face.stressed()), face.room().columns());
    }
    if (face.position() > 0) {
      Dom.add(element, "i", words.say("label.position", "number", face.position()));
    }
  }

  /** Marks are lines of plain text, since an element for each would slow every move down. */
  private void addMarks(List<String> texts, int stressed, int columns) {
    Element list = Dom.add(element, "small", "");
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < texts.size(); i++) {
      plain.append(i == 0 ? "" : i % columns == 0 ? "\n" : " ");
      if (i == stressed) {
        list.append(plain.toString());
        Dom.add(list, "mark", texts.get(i));
        plain.setLength(0);
      } else {
        plain.append(texts.get(i));
      }
    }
    list.append(plain.toString());
  }
}
