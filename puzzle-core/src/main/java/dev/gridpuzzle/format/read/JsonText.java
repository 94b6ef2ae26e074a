package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import java.io.IOException;

/** Finds where JSON objects start and end, without reading them. */
final class JsonText {
  private final Lines lines;
  private Line line;
  private int at;
  private int depth;

  JsonText(Lines lines, Line first) {
    this.lines = lines;
    this.line = first;
    this.at = first.whole.indexOf('{');
    lines.skipThrough(first.number);
  }

  /** A brace alone on its line opens an object, unless it opens rows of cells. */
  static boolean startsAt(Lines lines, Line line) throws IOException {
    if (line.kind != LineKind.BRACKETS || !line.has('{') || line.hasTokens()) {
      return line.kind == LineKind.JSON;
    }
    Line next = lines.writtenAfter(line);
    return next == null || next.text.contains("\":") || !next.kind.isRow();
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
    for (Line next; depth > 0 && (next = lines.firstWritten()) != null && goesOnIn(next); ) {
      lines.requireWithinLimit(json.length(), start);
      lines.skipThrough(next.number);
      line = next;
      at = 0;
      appendRest(json.append('\n'));
    }
    return json.toString();
  }

  /** An object that is cut short ends at the first line that no JSON would have there. */
  private boolean goesOnIn(Line next) {
    String text = next.whole.strip();
    boolean indented = !next.whole.startsWith(text);
    if (text.startsWith("{") || (next.kind.namesFormat() && !text.startsWith("\""))) {
      return text.startsWith("{") && indented;
    }
    boolean gap = next.above.blanks() > 0;
    boolean value =
        text.startsWith("[")
            ? !gap || next.kind != LineKind.BRACKETS
            : next.tokens.size() == 1 ? indented || !gap : !gap && (next.has(',') || next.has(']'));
    return value || text.isEmpty() || "\"}],".indexOf(text.charAt(0)) >= 0 || text.contains("\":");
  }

  /** Appends the rest of the line, or of the object if another follows it there. */
  private void appendRest(StringBuilder json) {
    String text = line.whole;
    int from = at;
    boolean inString = false;
    for (;
        at < text.length() && (inString || depth != 0 || at == from || text.charAt(at) != '{');
        at++) {
      char c = text.charAt(at);
      at += c == '\\' ? 1 : 0;
      inString ^= c == '"';
      depth += inString ? 0 : c == '{' ? 1 : c == '}' ? -1 : 0;
    }
    json.append(text, from, Math.min(at, text.length()));
  }
}
