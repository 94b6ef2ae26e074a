package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.internal.Ascii;
import org.jspecify.annotations.Nullable;

/** Takes the pieces of a nested array from lines of JSON, or of source code in any language. */
final class ArrayText {
  static final String OPENERS = "[{(";
  static final String CLOSERS = "]})";

  private Span line;
  private int at;
  private boolean inComment;

  /** Starts after {@code int[][] board =} or {@code "board":}, whose brackets open nothing. */
  ArrayText(Span line) {
    this.line = line;
    String text = line.text();
    // Once a row has ended, such a sign belongs to another argument.
    for (int i = 0;
        i < text.length() && !(CLOSERS.indexOf(text.charAt(i)) >= 0 && text.startsWith(",", i + 1));
        i++) {
      at = text.charAt(i) == '=' || text.charAt(i) == ':' ? i + 1 : at;
    }
  }

  /** Tells whether two brackets open before the first cell, or a line ends before one. */
  static boolean mayOpenArray(String text) {
    return LineKind.countOf(OPENERS, text) > 0 && opensArray(text, true);
  }

  static boolean opensArray(String text, boolean orEndsOpen) {
    ArrayText pieces = new ArrayText(new Span(text, 0, 0));
    int opened = 0;
    boolean named = false;
    for (Token piece; (piece = pieces.next()) != null; ) {
      // Before the first bracket, words such as "return" may stand.
      named |= piece.sign() == Sign.WORD;
      if (OPENERS.contains(piece.text())) {
        opened++;
      } else if (opened > 0 || !named) {
        piece = piece.text().equals("\"") || piece.text().equals("'") ? pieces.next() : piece;
        return opened > 1 && piece != null && piece.sign() != Sign.WORD;
      }
    }
    return orEndsOpen && opened > 0;
  }

  void goOnIn(Span next) {
    line = next;
    at = 0;
  }

  /** Returns the next cell, bracket, comma or quote on the line, or null at its end. */
  @Nullable Token next() {
    String text = line.text();
    while (at < text.length()) {
      int start = at;
      char c = text.charAt(start);
      // A # before a comma, a bracket or a quote is a hole.
      boolean hash =
          c == '#' && (start + 1 == text.length() || ",]}\"'".indexOf(text.charAt(start + 1)) < 0);
      if (inComment || text.startsWith("/*", start)) {
        int end = text.indexOf("*/", start);
        inComment = end < 0;
        at = inComment ? text.length() : end + 2;
      } else if (hash || text.startsWith("//", start)) {
        at = text.length();
      } else if ((at = afterName(text, start)) == start) {
        boolean cell = c == '*' || (c != '&' && !Tokenizer.isSeparator(c));
        at++;
        while (cell && at < text.length() && !Tokenizer.isSeparator(text.charAt(at))) {
          at++;
        }
        if (cell || " \t&;|<>".indexOf(c) < 0) {
          return Token.of(line.part(start, at));
        }
      }
    }
    return null;
  }

  /**
   * Passes over {@code new}, over a name before a bracket as in {@code List.of(} or {@code vec![},
   * and over the brackets of a type as in {@code int[][]}. Returns the same index if none is here.
   */
  private static int afterName(String text, int at) {
    int name = afterDimensions(text, at);
    if (name == text.length()
        || !Character.isLetter(text.charAt(name))
        || text.startsWith("new ", at)) {
      return text.startsWith("new ", at) ? at + "new ".length() : at;
    }
    int end = name;
    while (end < text.length()
        && (Ascii.isWordPart(text, end) || ".!<>".indexOf(text.charAt(end)) >= 0)) {
      end++;
    }
    boolean bracket = end < text.length() && OPENERS.indexOf(text.charAt(end)) >= 0;
    return end - name > 1 && (bracket || text.startsWith("> {", end - 1))
        ? afterDimensions(text, end)
        : at;
  }

  /** Passes over up to three of {@code []}, {@code [,]} or {@code [7]}. */
  private static int afterDimensions(String text, int from) {
    int at = from;
    for (int i = 0; i < 3 && text.startsWith("[", at); i++) {
      int end = text.startsWith("[,", at) ? at + 2 : Ascii.endOfDigits(text, at + 1);
      at = text.startsWith("]", end) ? end + 1 : at;
    }
    return at;
  }
}
