package dev.gridpuzzle.cli.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * Turns a JSON object, as {@code generate} writes it or a game keeps a level, into text that the
 * core reads.
 */
public final class JsonBoard {
  private @Nullable String id;
  private @Nullable String rows;
  private @Nullable String otherRows;
  private String seed = "";

  private JsonBoard() {}

  /** Throws {@link IllegalArgumentException} with the reason if the object holds no board. */
  public static String toText(String json) {
    JsonBoard board = new JsonBoard();
    try (JsonParser parser = JsonLine.FACTORY.createParser(json)) {
      board.readFields(parser);
      String rest = json.substring((int) parser.currentLocation().getCharOffset());
      if (!rest.matches("[\\s,\\]]*")) {
        throw new IllegalArgumentException("Found more after the JSON object, expected its end.");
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
        case "grid", "givens", "puzzle" -> {
          if (value == JsonToken.START_ARRAY) {
            readOtherRows(parser, name);
          }
        }
        default -> {}
      }
      parser.skipChildren();
    }
  }

  private void readOtherRows(JsonParser parser, String name) throws IOException {
    if (otherRows != null) {
      throw new IllegalArgumentException(
          "Found two fields of rows in a JSON object, expected one named \"board\".");
    }
    otherRows = readRows(parser, name);
  }

  /** Returns the rows as a nested array, which the core reads as one board. */
  private static String readRows(JsonParser parser, String name) throws IOException {
    StringBuilder text = new StringBuilder("[");
    boolean wellFormed = parser.isExpectedStartArrayToken();
    while (wellFormed && parser.nextToken() == JsonToken.START_ARRAY) {
      text.append('[');
      while (parser.nextToken().isScalarValue()) {
        // One token to a cell: a string must not bring brackets or comments of its own.
        text.append('"')
            .append(parser.getText().strip().replaceAll("[^\\w.#?*-]", "!"))
            .append("\",");
      }
      text.append("],");
      wellFormed = parser.currentToken() == JsonToken.END_ARRAY;
    }
    if (!wellFormed || parser.currentToken() != JsonToken.END_ARRAY) {
      throw new IllegalArgumentException(
          "Found a JSON \"" + name + "\" that is not rows of cells.");
    }
    return text.append(']').toString();
  }

  /** Someone who edited one of the two fields must not have the other believed in silence. */
  private String agreedText() {
    // A level's own name or number is no puzzle id, damaged or whole.
    if (id != null
        && (rows != null || otherRows != null)
        && id.matches("[^:]{0,19}|[-0-9a-f]{36}")) {
      id = null;
    }
    rows = rows == null && id == null ? otherRows : rows;
    if (id != null && rows != null && !agree(PuzzleReader.parse(id), rows)) {
      throw new IllegalArgumentException(
          "Found a JSON \"id\" that differs from the rows beside it, expected the same board or only one.");
    }
    String text = id == null ? rows : id;
    if (text == null) {
      throw new IllegalArgumentException(
          "Found a JSON object without a board, expected \"id\", \"board\", \"grid\" or \"offers\".");
    }
    return text;
  }

  private static boolean agree(Content named, String rows) {
    return named.equals(
        named instanceof Content.Sudoku
            ? PuzzleReader.parse(rows, BoardForm.DEAL)
            : PuzzleReader.parse(rows));
  }
}
