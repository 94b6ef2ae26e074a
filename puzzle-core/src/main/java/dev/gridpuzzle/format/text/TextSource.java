package dev.gridpuzzle.format.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Splits bytes into lines of text, whatever their encoding and line ends. It decodes all but UTF-8
 * itself, because browsers lack the charsets.
 */
public final class TextSource {
  /** The most characters in a line, a board or a saved game. */
  public static final int LIMIT = 1 << 20;

  private static final int END = -1;
  private static final char UNKNOWN = '\uFFFD';

  /** What Windows keeps in the codes from 0x80 to 0x9F, which Latin-1 leaves to controls. */
  private static final String WINDOWS_EXTRAS =
      "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

  private final InputStream in;
  private final byte[] buffer = new byte[8192];
  private final StringBuilder line = new StringBuilder();
  private int next;
  private int end;
  private boolean exhausted;

  /** The bytes in one unit of the encoding: 1, 2 or 4, and 0 before the first read. */
  private int unitBytes;

  private boolean bigEndian;
  private long lineNumber;
  private boolean afterReturn;

  public TextSource(InputStream in) {
    this.in = requireNonNull(in, "in");
  }

  public long lineNumber() {
    return lineNumber;
  }

  /** Returns the next line, or null at the end. After a {@link Fault} nothing more can be read. */
  public @Nullable String readLine() throws IOException {
    if (unitBytes == 0) {
      chooseEncoding();
    }
    line.setLength(0);
    int seen = 0;
    for (int c = readUnit(); c != END; c = readUnit()) {
      boolean secondHalf = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (secondHalf) {
        continue;
      }
      if (c == '\n' || c == '\r') {
        return finish(seen);
      }
      if (c == 0) {
        throw refusal("Found a zero byte, expected text: this is a binary file.");
      }
      if (line.length() >= LIMIT) {
        throw refusal("Found a line of more than 1 MiB, expected a board.");
      }
      seen |= c;
      line.appendCodePoint(c);
    }
    return line.length() == 0 ? null : finish(seen);
  }

  private Fault refusal(String reason) {
    return new Fault(lineNumber + 1, line.length() + 1, Subject.UNKNOWN, reason);
  }

  /** Without a mark to say which, a line is UTF-8 if it can be, and otherwise Latin-1. */
  private String finish(int seen) {
    lineNumber++;
    if (unitBytes > 1 || seen < 0x80) {
      return line.toString();
    }
    byte[] raw = new byte[line.length()];
    for (int i = 0; i < raw.length; i++) {
      raw[i] = (byte) line.charAt(i);
    }
    String utf8 = new String(raw, UTF_8);
    if (Arrays.equals(utf8.getBytes(UTF_8), raw)) {
      return utf8;
    }
    for (int i = 0; i < raw.length; i++) {
      int extra = line.charAt(i) - 0x80;
      if (extra >= 0 && extra < WINDOWS_EXTRAS.length()) {
        line.setCharAt(i, WINDOWS_EXTRAS.charAt(extra));
      }
    }
    return line.toString();
  }

  private int readUnit() throws IOException {
    if (end - next < unitBytes && !refill(unitBytes)) {
      boolean cutShort = next < end;
      next = end;
      return cutShort ? UNKNOWN : END;
    }
    int unit = 0;
    for (int i = 0; i < unitBytes; i++) {
      unit |= (buffer[next++] & 0xFF) << (8 * (bigEndian ? unitBytes - 1 - i : i));
    }
    return unit >= 0 && unit <= Character.MAX_CODE_POINT ? unit : UNKNOWN;
  }

  /** Reads until some bytes are waiting, and tells whether the stream had so many. */
  private boolean refill(int wanted) throws IOException {
    System.arraycopy(buffer, next, buffer, 0, end - next);
    end -= next;
    next = 0;
    while (end < wanted && !exhausted) {
      int count = in.read(buffer, end, buffer.length - end);
      exhausted = count < 0;
      end += Math.max(0, count);
    }
    return end >= wanted;
  }

  /** Tells wide encodings by their byte-order mark, or by the zeros of their first characters. */
  private void chooseEncoding() throws IOException {
    boolean four = refill(4);
    int head = 0;
    for (int i = 0; i < 4; i++) {
      head = head << 8 | (buffer[i] & 0xFF);
    }
    if (four && (head == 0xFFFE0000 || head == 0x0000FEFF)) {
      unitBytes = 4;
      bigEndian = head == 0x0000FEFF;
    } else if (head >>> 16 == 0xFFFE || (four && (head & 0x00FF00FF) == 0)) {
      unitBytes = 2;
    } else {
      bigEndian = head >>> 16 == 0xFEFF || (four && (head & 0xFF00FF00) == 0);
      unitBytes = bigEndian ? 2 : 1;
    }
  }
}
