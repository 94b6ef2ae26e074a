package dev.gridpuzzle.cli.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, boards and cells as one line of JSON. */
public final class JsonLine {
  /** Plain ASCII keeps the control characters above 127 away from terminals too. */
  static final JsonFactory FACTORY =
      new JsonFactoryBuilder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private JsonLine() {}

  /** An empty {@code Optional} leaves its field out. */
  public static String of(Map<String, ?> fields) {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(line)) {
      write(json, fields);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return line.toString().replace("\u007F", "\\u007F") + "\n";
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        if (!Optional.empty().equals(field.getValue())) {
          json.writeFieldName(String.valueOf(field.getKey()));
          write(json, field.getValue());
        }
      }
      json.writeEndObject();
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Optional<?> present) {
      write(json, present.orElseThrow());
    } else if (value instanceof Board board) {
      writeRows(json, board);
    } else if (value instanceof Cell cell) {
      json.writeStartObject();
      json.writeNumberField("row", cell.row());
      json.writeNumberField("column", cell.column());
      json.writeEndObject();
    } else {
      json.writeObject(value);
    }
  }

  private static void writeRows(JsonGenerator json, Board board) throws IOException {
    json.writeStartArray();
    for (int row = 0; row < board.rows(); row++) {
      json.writeStartArray();
      for (int column = 0; column < board.columns(); column++) {
        json.writeNumber(board.numberAt(row, column));
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }
}
