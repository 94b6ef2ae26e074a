package dev.gridpuzzle.web.dom;

import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.Content;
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
    String otherRows;
    try {
      id = field(json, "id");
      rows = firstArray(json, "board", "offers");
      otherRows = firstArray(json, "grid", "givens", "puzzle");
    } catch (RuntimeException malformed) {
      throw new IllegalArgumentException("Found broken JSON.", malformed);
    }
    id = id == null ? null : id.replace("\"", "");
    // A level's own name or number is no puzzle id.
    id = id != null && !id.contains(":") && (rows != null || otherRows != null) ? null : id;
    rows = rows == null && id == null ? otherRows : rows;
    if (id != null && rows != null && !agree(PuzzleReader.parse(id), rows)) {
      throw new IllegalArgumentException(
          "Found a JSON \"id\" that differs from the rows beside it.");
    }
    String text = id == null ? rows : id;
    if (text == null) {
      throw new IllegalArgumentException(
          "Found a JSON object without a board, expected \"id\", \"board\", \"grid\" or \"offers\".");
    }
    return text;
  }

  private static @Nullable String firstArray(String json, String... names) {
    for (String name : names) {
      String value = field(json, name);
      if (value != null && value.startsWith("[")) {
        return value;
      }
    }
    return null;
  }

  private static boolean agree(Content named, String rows) {
    return named.equals(
        named instanceof Content.Sudoku
            ? PuzzleReader.parse(rows, BoardForm.DEAL)
            : PuzzleReader.parse(rows));
  }
}
