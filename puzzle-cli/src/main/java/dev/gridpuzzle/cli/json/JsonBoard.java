package dev.gridpuzzle.cli.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.gridpuzzle.format.PuzzleReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Turns a JSON object, as {@code generate} writes it, into text that the core reads. */
public final class JsonBoard {
  private @Nullable String id;
  private @Nullable String rows;
  private String seed = "";

  private JsonBoard() {}

  /** Throws {@link IllegalArgumentException} with the reason if the object holds no board. */
  public static String toText(String json) {
    JsonBoard board = new JsonBoard();
    try (JsonParser parser = JsonLine.FACTORY.createParser(json)) {
      board.readFields(parser);
      String rest = json.substring((int) parser.currentLocation().getCharOffset());
      if (!rest.matches("[\\s,\\]]*")) {
        throw new IllegalArgumentException(
            "Found more after the JSON object, expected one a line.");
      }
    } catch (JsonProcessingException malformed) {
      String cause = malformed.getOriginalMessage().replaceFirst("(?s)\\s*[(:].*", "");
      throw new IllegalArgumentException("Found broken JSON: " + cause + ".", malformed);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return "# seed " + board.seed + "\n" + board.agreedText();
  }

  private void readFields(JsonParser parser) throws IOException {
    parser.nextToken();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      JsonToken value = parser.nextToken();
      switch (value == JsonToken.VALUE_NULL ? "" : name) {
        case "id" -> id = parser.getValueAsString("");
        case "seed" -> seed = parser.getValueAsString("").replaceAll("\\s", "");
        case "board", "offers" -> rows = readRows(parser, name);
        default -> {}
      }
      parser.skipChildren();
    }
  }

  private static String readRows(JsonParser parser, String name) throws IOException {
    StringBuilder text = new StringBuilder();
    boolean wellFormed = parser.isExpectedStartArrayToken();
    while (wellFormed && parser.nextToken() == JsonToken.START_ARRAY) {
      while (parser.nextToken() == JsonToken.VALUE_NUMBER_INT) {
        text.append(parser.getText()).append(' ');
      }
      text.append('\n');
      wellFormed = parser.currentToken() == JsonToken.END_ARRAY;
    }
    if (!wellFormed || parser.currentToken() != JsonToken.END_ARRAY) {
      throw new IllegalArgumentException(
          "Found a JSON \"" + name + "\" that is not rows of whole numbers.");
    }
    return text.toString();
  }

  /** Someone who edited one of the two fields must not have the other believed in silence. */
  private String agreedText() {
    if (id != null && rows != null && !PuzzleReader.parse(id).equals(PuzzleReader.parse(rows))) {
      throw new IllegalArgumentException(
          "Found a JSON \"id\" that differs from the rows beside it, expected the same board or only one.");
    }
    String text = id == null ? rows : id;
    if (text == null) {
      throw new IllegalArgumentException(
          "Found a JSON object without a board, expected \"id\", \"board\" or \"offers\".");
    }
    return text;
  }
}
