package dev.gridpuzzle.cli.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.gridpuzzle.format.json.JsonFields;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;

/** Parses a JSON object, so that the core can take the puzzle from its fields. */
public final class JsonBoard {
  private JsonBoard() {}

  public static String toText(String json) {
    Map<String, String> fields = new HashMap<>();
    try (JsonParser parser = JsonLine.FACTORY.createParser(json)) {
      parser.nextToken();
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        fields.put(parser.currentName(), nextValue(parser));
      }
      // An object may be one line of an array, with a comma or bracket after it.
      if (!json.substring((int) parser.currentLocation().getCharOffset()).matches("[\\s,\\]]*")) {
        throw JsonFields.malformed();
      }
    } catch (IOException malformed) {
      throw JsonFields.malformed();
    }
    return JsonFields.toText(name -> fields.getOrDefault(name, ""));
  }

  private static String nextValue(JsonParser parser) throws IOException {
    if (parser.nextToken() != JsonToken.START_ARRAY) {
      return parser.skipChildren().getValueAsString("");
    }
    StringWriter array = new StringWriter();
    try (JsonGenerator copy = JsonLine.FACTORY.createGenerator(array)) {
      copy.copyCurrentStructure(parser);
    }
    return array.toString();
  }
}
