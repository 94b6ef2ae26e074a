package dev.gridpuzzle.format.save;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Ascii;
import java.util.Locale;

/** How a game's own notes are written, so that any text comes back exactly from a line of ASCII. */
public final class NoteText {
  private static final int ESCAPE_LENGTH = 6;

  private NoteText() {}

  /** Tells whether a key is made of ASCII letters, digits, dots, dashes and underscores. */
  public static boolean isKey(String key) {
    for (int i = 0; i < key.length(); i++) {
      if (!Ascii.isWordPart(key, i) && ".-".indexOf(key.charAt(i)) < 0) {
        return false;
      }
    }
    return !key.isEmpty();
  }

  /** Escapes what is not printable ASCII, would start a comment, or would be trimmed. */
  static String escape(String value) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      boolean trimmed = c == ' ' && (i == 0 || i == value.length() - 1);
      if (c < ' ' || c > '~' || c == '\\' || c == '#' || value.startsWith("//", i) || trimmed) {
        text.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
      } else {
        text.append(c);
      }
    }
    return text.toString();
  }

  static String unescape(Span written, Subject subject) {
    String text = written.text();
    StringBuilder value = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      if (text.charAt(at) == '\\') {
        int end = Math.min(text.length(), at + ESCAPE_LENGTH);
        value.append(escapedCharacter(written.part(at, end), subject));
        at += ESCAPE_LENGTH;
      } else {
        value.append(text.charAt(at++));
      }
    }
    return value.toString();
  }

  private static char escapedCharacter(Span escape, Subject subject) {
    String text = escape.text().toLowerCase(Locale.ROOT);
    int code = text.length() == ESCAPE_LENGTH && text.charAt(1) == 'u' ? 0 : -1;
    for (int i = 2; i < ESCAPE_LENGTH && code >= 0; i++) {
      int digit = "0123456789abcdef".indexOf(text.charAt(i));
      code = digit < 0 ? -1 : 16 * code + digit;
    }
    if (code < 0) {
      throw escape.fault(subject, "read.save-escape");
    }
    return (char) code;
  }
}
