package dev.gridpuzzle.web.dom;

import dev.gridpuzzle.format.json.JsonFields;
import org.teavm.jso.JSBody;

/** Has the browser parse a JSON object, so that the core can take the puzzle from its fields. */
public final class JsonBoards {
  private JsonBoards() {}

  @JSBody(
      params = {"json", "name"},
      script =
          "var value = JSON.parse(json)[name]; return Array.isArray(value) ? JSON.stringify(value)"
              + " : value == null || typeof value == 'object' ? '' : String(value);")
  private static native String field(String json, String name);

  public static String toText(String line) {
    // An object may be one line of an array, with a comma or bracket after it.
    String json = line.substring(0, line.lastIndexOf('}') + 1);
    return JsonFields.toText(
        name -> {
          try {
            return field(json, name);
          } catch (RuntimeException malformed) {
            throw JsonFields.malformed();
          }
        });
  }
}
