package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;

/** Finds where a JSON object ends, without reading it. */
final class JsonText {
  private JsonText() {}

  /** Takes the lines of one object: a single line, or several as a pretty-printer leaves them. */
  static String read(Lines lines, Line first) throws IOException {
    StringBuilder json = new StringBuilder(first.whole.substring(first.whole.indexOf('{')));
    lines.skip(1);
    boolean spread = json.toString().strip().equals("{");
    int depth = depthChange(json.toString());
    for (Line line; spread && depth > 0 && (line = lines.peek(0)) != null; lines.skip(1)) {
      if (line.type.isOneLineBoard() && !line.whole.startsWith(" ")) {
        break;
      }
      if (json.length() > TextSource.LIMIT) {
        throw lines.refuseAsTooLarge(first);
      }
      json.append('\n').append(line.whole);
      depth += depthChange(line.whole);
    }
    return json.toString();
  }

  private static int depthChange(String text) {
    int change = 0;
    boolean inString = false;
    for (int i = 0; i < text.length(); i++) {
      switch (text.charAt(i)) {
        case '\\' -> i++;
        case '"' -> inString = !inString;
        case '{' -> change += inString ? 0 : 1;
        case '}' -> change -= inString ? 0 : 1;
        default -> {}
      }
    }
    return change;
  }
}
