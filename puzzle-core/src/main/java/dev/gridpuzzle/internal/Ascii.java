package dev.gridpuzzle.internal;

/** Tests for ASCII alone, where those of {@link Character} would take every script. */
public final class Ascii {
  private Ascii() {}

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Returns the first index, from a start on, that holds no digit. */
  public static int endOfDigits(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Reads digits. Integer.parseInt would make a browser load the digits of every script. */
  public static int valueOf(String digits) {
    int value = 0;
    for (int i = 0; i < digits.length(); i++) {
      value = 10 * value + digits.charAt(i) - '0';
    }
    return value;
  }

  /** Tells whether an index holds a letter, a digit or an underscore; false past the end. */
  public static boolean isWordPart(String text, int at) {
    char c = at < text.length() ? text.charAt(at) : ' ';
    return c == '_' || (c <= 'z' && Character.isLetterOrDigit(c));
  }
}
