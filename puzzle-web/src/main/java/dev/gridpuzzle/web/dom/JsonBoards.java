package dev.gridpuzzle.web.dom;

import dev.gridpuzzle.format.PuzzleReader;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Turns the command line's JSON into text for the core's reader, with the browser's own parser. */
public final class JsonBoards {
  private JsonBoards() {}

  @JSBody(
      params = {"json", "name"},
      script =
          "var value = JSON.parse(json)[name]; return value == null ? null : JSON.stringify(value);")
  private static native @Nullable String field(String json, String name);

  public static String toText(String line) {
    // An object may be one line of an array, with a comma or bracket after it.
    String json = line.substring(0, line.lastIndexOf('}') + 1);
    String id;
    String rows;
    try {
      id = field(json, "id");
      rows = field(json, "board");
      rows = rows == null ? field(json, "offers") : rows;
    } catch (RuntimeException malformed) {
      throw new IllegalArgumentException("Found broken JSON.", malformed);
    }
    id = id == null ? null : id.replace("\"", "");
    rows =
        rows == null
            ? null
            : rows.replace("],", "\n").replace("[", "").replace("]", "").replace(',', ' ');
    if (id != null && rows != null && !PuzzleReader.parse(id).equals(PuzzleReader.parse(rows))) {
      throw new IllegalArgumentException(
          "Found a JSON \"id\" that differs from the rows beside it.");
    }
    String text = id == null ? rows : id;
    if (text == null) {
      throw new IllegalArgumentException(
          "Found a JSON object without a board, expected \"id\", \"board\" or \"offers\".");
    }
    return text;
  }
}
