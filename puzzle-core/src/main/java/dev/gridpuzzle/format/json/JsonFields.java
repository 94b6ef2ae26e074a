package dev.gridpuzzle.format.json;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.read.BoardReader;
import dev.gridpuzzle.format.read.Found;
import dev.gridpuzzle.format.read.Heading;
import dev.gridpuzzle.format.read.Meaning;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.Variant;
import java.util.List;
import java.util.function.UnaryOperator;

/** The one rule for which field of a JSON object holds the puzzle. */
public final class JsonFields {
  private JsonFields() {}

  /**
   * Returns the object's board as text for the reader.
   *
   * @param field gives a field's value: an array as JSON, a string or number as its text, else ""
   */
  public static String toText(UnaryOperator<String> field) {
    List<String> rows = arrays(field, "board", "offers");
    List<String> otherRows = arrays(field, "grid", "givens", "puzzle");
    // Beside rows, an id such as "level-one" or "world:3" is only a name.
    String id = field.apply("id");
    if (id.isEmpty() || (rows.size() + otherRows.size() > 0 && !BoardReader.isId(id))) {
      id = "";
      rows = rows.isEmpty() ? otherRows : rows;
    }
    if (rows.size() > 1 || (rows.isEmpty() && id.isEmpty())) {
      throw fault(rows.isEmpty() ? "read.json-no-board" : "read.json-two-boards");
    }
    String heading = headingOf(field);
    if (!id.isEmpty() && !rows.isEmpty()) {
      // Someone who edited one of the two must not have the other believed in silence.
      Found named = BoardReader.only(id, Meaning.ANY_BOARD).found();
      Meaning alike =
          named instanceof Found.Deal ? Meaning.ANY_BOARD.with(Form.DEAL) : Meaning.ANY_BOARD;
      if (named instanceof Found.Trail trail && !trail.cells().isSmallSquare()) {
        Board grid = trail.cells().grid();
        heading = Heading.write(trail.cells().variant(), grid.columns(), grid.rows());
      }
      if (!named.isSameBoard(BoardReader.only(heading + rows.get(0), alike).found())) {
        throw fault("read.json-differs");
      }
    }
    List<String> quoted = Lists.split(rows.isEmpty() ? "" : rows.get(0), '"');
    for (int i = 1; i < quoted.size(); i += 2) {
      if (quoted.get(i).contains(",")) { // The reader would take it for two cells.
        throw new Span(quoted.get(i), 1, 0).fault(Subject.UNKNOWN, "read.number");
      }
    }
    String seed = Prose.printable(field.apply("seed"));
    return "# seed " + seed + "\n" + (id.isEmpty() ? heading + rows.get(0) : id);
  }

  /** Other programs have a field "variant" too, so a name that is not ours is passed over. */
  private static String headingOf(UnaryOperator<String> field) {
    Variant variant = Heading.variantOf(field.apply("variant"));
    int width = Notation.NUMBERS.read(field.apply("width")).orElse(0);
    int height = Notation.NUMBERS.read(field.apply("height")).orElse(0);
    return variant == null ? "" : Heading.write(variant, width, height);
  }

  /** Returns what to throw for text that is no JSON. */
  public static RuntimeException malformed() {
    return fault("read.json-broken");
  }

  /** The reader moves the fault to the place of the object. */
  private static Fault fault(String code) {
    return Span.startOfLine(1).fault(Subject.UNKNOWN, code);
  }

  private static List<String> arrays(UnaryOperator<String> field, String... names) {
    return Lists.filter(Lists.map(List.of(names), field), value -> value.startsWith("["));
  }
}
