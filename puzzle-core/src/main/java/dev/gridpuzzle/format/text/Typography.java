package dev.gridpuzzle.format.text;

/**
 * Undoes what editors, web pages and terminals do to plain characters. Saved games are read through
 * it too, so a character that it makes plain must stay so.
 */
public final class Typography {
  private static final char ESCAPE = 27;

  private Typography() {}

  public static String plain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > '~' || (c < ' ' && c != '\t')) {
        return simplify(text);
      }
    }
    return text;
  }

  private static String simplify(String text) {
    StringBuilder plain = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at);
      int colourCode = colourCodeLength(text, at);
      if (colourCode == 0 && Character.getType(c) != Character.FORMAT) {
        plain.append(simplify(c));
      }
      at += Math.max(1, colourCode);
    }
    return plain.toString();
  }

  private static char simplify(char c) {
    if (c >= '\uFF01' && c <= '\uFF5E') {
      return (char) (c - '\uFF01' + '!'); // Full-width forms.
    }
    if (c >= '─' && c <= '╿') {
      return "│┃║".indexOf(c) >= 0 ? '|' : '-';
    }
    return switch (c) {
      case '\t' -> c;
      case '\u001A' -> ' '; // The end-of-file mark of old editors.
      case '“', '”', '„', '‘', '’' -> '"';
      case '–', '—', '−' -> '-';
      case '·', '•' -> '.';
      default -> Character.isWhitespace(c) || Character.isSpaceChar(c) ? ' ' : c;
    };
  }

  /** Measures a terminal's colour code, such as ESC[1;36m, or returns 0 if none starts here. */
  private static int colourCodeLength(String text, int start) {
    if (text.charAt(start) != ESCAPE || !text.startsWith("[", start + 1)) {
      return 0;
    }
    int end = start + 2;
    while (end < text.length() && "0123456789;".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return text.startsWith("m", end) ? end + 1 - start : 0;
  }
}
