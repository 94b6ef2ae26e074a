package dev.gridpuzzle.format;

import java.util.regex.Pattern;

/** Undoes what editors, web pages and terminals do to plain characters. */
final class Typography {
  private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[0-9;]*m");

  private Typography() {}

  static String plain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > '~' || (c < ' ' && c != '\t')) {
        return simplify(COLOUR_CODE.matcher(text).replaceAll(""));
      }
    }
    return text;
  }

  private static String simplify(String text) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.getType(c) != Character.FORMAT) {
        plain.append(simplify(c));
      }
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
}
