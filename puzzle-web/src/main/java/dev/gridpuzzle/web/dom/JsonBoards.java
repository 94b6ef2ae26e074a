package dev.gridpuzzle.web.dom;

import dev.gridpuzzle.format.json.JsonFields;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSObjects;

/** Has the browser parse a JSON object, so that the core can take the puzzle from its fields. */
public final class JsonBoards {
  private JsonBoards() {}

  /** A list comes as JSON. A field that is missing, null or an object is empty. */
  private static String field(String json, String name) {
    Globals globals = Browser.globals();
    @SuppressWarnings("unchecked") // The text begins with a brace.
    JSObject value = ((JSMapLike<JSObject>) globals.json().parse(json)).get(name);
    if (value == null || JSObjects.isUndefined(value)) {
      return "";
    }
    String written = globals.json().stringify(value);
    return written.startsWith("{") ? "" : written.startsWith("[") ? written : globals.text(value);
  }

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
