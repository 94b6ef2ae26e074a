package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;

/** Finds where JSON objects start and end, without reading them. */
final class JsonText {
  private final LineQueue queue;
  private TextLine line;
  private int at;
  private int depth;

  JsonText(LineQueue queue, TextLine first) {
    this.queue = queue;
    this.line = first;
    this.at = first.whole.indexOf('{');
    queue.skipThrough(first);
  }

  /** A brace alone on its line opens an object, unless it opens rows of cells. */
  static boolean startsAt(LineQueue queue, TextLine line) throws IOException {
    if (line.kind != LineKind.SPACER || !line.has('{')) {
      return line.kind == LineKind.JSON;
    }
    TextLine next = line.has('}') ? null : queue.after(line);
    return next == null || next.text.contains("\":") || !next.kind.isRowOrFiller();
  }

  /** Tells whether another object follows on the line where the last one ended. */
  boolean hasNext() {
    return at < line.whole.length();
  }

  Span place() {
    return new Span("", line.number, at);
  }

  /** Takes one object: a piece of a line, or several lines as a pretty-printer leaves them. */
  String next() throws IOException {
    Span start = place();
    StringBuilder json = new StringBuilder();
    depth = 0;
    appendRest(json);
    for (TextLine next; depth > 0 && (next = queue.first()) != null && goesOnIn(next); ) {
      if (json.length() > TextSource.LIMIT) {
        throw queue.refuseAsTooLarge(start);
      }
      queue.skipThrough(next);
      line = next;
      at = 0;
      appendRest(json.append('\n'));
    }
    return json.toString();
  }

  /** An object that is cut short ends at the first line that no JSON would have there. */
  private boolean goesOnIn(TextLine next) {
    String text = next.whole.strip();
    if (text.isEmpty()) {
      return true;
    }
    if (text.startsWith("{")) {
      return next.whole.startsWith(" ") || next.whole.startsWith("\t");
    }
    if (next.kind.announces() && !text.startsWith("\"")) {
      return false;
    }
    boolean wantsValue = !line.whole.strip().endsWith("{") && !line.whole.strip().endsWith("\",");
    if (text.startsWith("[")) {
      return wantsValue && !(next.above.blanks > 0 && next.opensArray);
    }
    boolean indentedValue = next.count() == 1 && !next.whole.startsWith(text);
    boolean values =
        next.above.blanks == 0 && (next.count() == 1 || next.has(',') || next.has(']'));
    return "\"}],".indexOf(text.charAt(0)) >= 0
        || text.contains("\":")
        || (wantsValue && (indentedValue || values));
  }

  /** Appends the rest of the line, or of the object if another follows it there. */
  private void appendRest(StringBuilder json) {
    String text = line.whole;
    int from = at;
    boolean inString = false;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\\') {
        at++;
      } else if (c == '"') {
        inString = !inString;
      } else if (c == '{' && !inString) {
        if (depth == 0 && at > from) {
          break;
        }
        depth++;
      } else if (c == '}' && !inString) {
        depth--;
      }
    }
    json.append(text, from, Math.min(at, text.length()));
  }
}
