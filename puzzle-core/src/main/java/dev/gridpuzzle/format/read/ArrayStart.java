package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Ascii;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds where a nested array opens, in JSON or in the source code of any language. */
final class ArrayStart {
  static final String OPENERS = "[{(";
  static final String CLOSERS = "]})";

  /** Brackets on lines of their own: a call, a list of boards, a board and a row. */
  private static final int MOST_OPENING_LINES = 5;

  private int opened;
  private boolean named;
  private int first = -1;
  private @Nullable Token firstCell;

  private ArrayStart() {}

  /** Tells whether two brackets open before a cell on this very line. */
  static boolean isOn(TextLine line) {
    if (!hasOpener(line.text)) {
      return false;
    }
    ArrayStart start = new ArrayStart();
    start.scan(line, afterAssignment(line.text));
    return start.isNested();
  }

  /** Returns the index of the bracket at which an array of rows opens on a line, or null. */
  static @Nullable Integer find(LineQueue queue, TextLine line) throws IOException {
    if (!hasOpener(line.text)) {
      return null;
    }
    ArrayStart start = new ArrayStart();
    start.scan(line, afterAssignment(line.text));
    int first = start.first;
    TextLine next = line;
    for (int i = 0; i < MOST_OPENING_LINES && first >= 0 && start.firstCell == null; i++) {
      next = queue.after(next);
      if (next == null || next.kind.announces() || next.has('=')) {
        return null;
      }
      start.scan(next, 0);
    }
    return start.isNested() ? first : null;
  }

  private static boolean hasOpener(String text) {
    return text.indexOf('[') >= 0 || text.indexOf('{') >= 0 || text.indexOf('(') >= 0;
  }

  /** Passes over {@code int[][] board =} and {@code "board":}, whose brackets open nothing. */
  static int afterAssignment(String text) {
    int after = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '=' || c == ':') {
        after = at + 1;
      } else if (CLOSERS.indexOf(c) >= 0 && text.startsWith(",", at + 1)) {
        break; // A row has ended, so any later sign belongs to another argument.
      }
    }
    return after;
  }

  private boolean isNested() {
    Token cell = firstCell;
    return opened > 1
        && cell != null
        && !(cell.isWord() && Character.isLetter(cell.text.charAt(0)));
  }

  private void scan(TextLine line, int from) {
    String text = line.text;
    int at = from;
    while (at < text.length() && firstCell == null) {
      char c = text.charAt(at);
      int passed = afterName(text, at);
      if (passed > at) {
        at = passed;
      } else if (text.startsWith("/*", at) && text.indexOf("*/", at) > 0) {
        at = text.indexOf("*/", at) + 2;
      } else if (OPENERS.indexOf(c) >= 0) {
        opened++;
        first = first < 0 ? at : first;
        at++;
      } else if (c == ' ' || c == '\t' || c == '&' || c == '>') {
        at++;
      } else {
        int start = c == '"' || c == '\'' ? at + 1 : at;
        at = endOfToken(text, start);
        Token token = new Token(text.substring(start, at), line.number, start);
        // Before the first bracket, words such as "return" may stand.
        named |= token.isWord();
        firstCell = opened == 0 && named ? null : token;
        at = Math.max(at, start + 1);
        // A stray character in place of the first bracket, or after it, is a fault of this array.
        String rest =
            text.substring(Math.min(text.length(), at), Math.min(text.length(), at + 3)).strip();
        boolean stray =
            firstCell != null
                && token.text.length() == 1
                && (rest.startsWith("[") || rest.startsWith("{"));
        if (stray && (opened == 1 || (opened == 0 && text.stripTrailing().endsWith("]]")))) {
          opened = 2;
          first = first < 0 ? start : first;
        }
      }
    }
  }

  static int endOfToken(String text, int start) {
    int end = start;
    while (end < text.length()
        && (text.charAt(end) == '*' || !TextLine.isSeparator(text.charAt(end)))) {
      end++;
    }
    return end;
  }

  /** Tells whether what starts here names an array that follows, as {@code new int[]} does. */
  static boolean namesArray(String text, int at) {
    return afterName(text, at) > at;
  }

  /**
   * Passes over {@code new}, over a name before a bracket as in {@code List.of(} or {@code vec![},
   * and over the brackets of a type as in {@code int[][]}. Returns the same index if none is here.
   */
  static int afterName(String text, int at) {
    if (text.startsWith("new ", at)) {
      return at + 4;
    }
    int end = afterDimensions(text, at);
    if (end == text.length() || !Character.isLetter(text.charAt(end))) {
      return at;
    }
    int name = end;
    while (end < text.length()
        && (Ascii.isWordPart(text, end) || ".!<>".indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    int typeEnd = afterDimensions(text, end);
    boolean bracket = end < text.length() && OPENERS.indexOf(text.charAt(end)) >= 0;
    boolean spaced = text.startsWith(" {", end) && text.charAt(end - 1) == '>';
    return end - name > 1 && (bracket || spaced) ? typeEnd : at;
  }

  /** Passes over {@code [][]}, {@code [,]} or {@code [7][7]}. */
  private static int afterDimensions(String text, int from) {
    int at = from;
    while (text.startsWith("[", at)) {
      int end = Ascii.endOfDigits(text, at + 1);
      end += end == at + 1 && text.startsWith(",", end) ? 1 : 0;
      if (!text.startsWith("]", end)) {
        break;
      }
      at = end + 1;
    }
    return at;
  }
}
