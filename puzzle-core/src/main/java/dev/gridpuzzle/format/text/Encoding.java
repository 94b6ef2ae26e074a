package dev.gridpuzzle.format.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Chooses the charset of a file, as every release did. The JDK or the browser decodes it. */
public final class Encoding {
  /** How many bytes {@link #wideName} looks at. */
  static final int HEAD = 4;

  private Encoding() {}

  /** Names the charset of a whole text, or of one of its lines. */
  public static String nameOf(byte[] bytes) {
    String wide = wideName(bytes);
    return wide != null ? wide : isUtf8(bytes) ? "UTF-8" : "windows-1252";
  }

  /** Tells UTF-32 by its byte-order mark, and UTF-16 by that or by the zeros of two characters. */
  static @Nullable String wideName(byte[] bytes) {
    int head = 0;
    for (int i = 0; i < HEAD; i++) {
      head = head << 8 | (i < bytes.length ? bytes[i] & 0xFF : '?');
    }
    if (head == 0xFFFE0000 || head == 0x0000FEFF) {
      return head == 0xFEFF ? "UTF-32BE" : "UTF-32LE";
    }
    if (head >>> 16 == 0xFFFE || (head & 0x00FF00FF) == 0) {
      return "UTF-16LE";
    }
    return head >>> 16 == 0xFEFF || (head & 0xFF00FF00) == 0 ? "UTF-16BE" : null;
  }

  /** Text in an older encoding is hardly ever valid UTF-8. */
  public static boolean isUtf8(byte[] bytes) {
    return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
  }

  public static String decode(byte[] bytes) {
    return new String(bytes, charset(nameOf(bytes)));
  }

  static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (UnsupportedCharsetException notInTeaVm) {
      // A game compiled for a browser still reads Latin-1, which windows-1252 only adds signs to.
      return ISO_8859_1;
    }
  }
}
