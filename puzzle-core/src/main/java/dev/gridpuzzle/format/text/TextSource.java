package dev.gridpuzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Splits bytes into lines of text, whatever their encoding and line ends. */
final class TextSource {
  /** The most characters in a line, a board or a saved game. */
  static final int LIMIT = 1 << 20;

  private static final int SNIFFED_BYTES = 4;
  private static final Charset WINDOWS_LATIN = Charset.forName("windows-1252");

  private final PushbackInputStream bytes;
  private final char[] buffer = new char[8192];
  private final StringBuilder line = new StringBuilder();
  private @Nullable Reader reader;
  private boolean singleBytes;
  private int next;
  private int end;
  private long lineNumber;
  private boolean afterReturn;

  TextSource(InputStream in) {
    bytes = new PushbackInputStream(requireNonNull(in, "in"), SNIFFED_BYTES);
  }

  long lineNumber() {
    return lineNumber;
  }

  /** Returns the next line, or null at the end. After an exception nothing more can be read. */
  @Nullable String readLine() throws IOException {
    line.setLength(0);
    int seen = 0;
    while (next < end || refill()) {
      char c = buffer[next++];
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
      if (line.length() == LIMIT) {
        throw refusal("Found a line of more than 1 MiB, expected a board.");
      }
      seen |= c;
      line.append(c);
    }
    return line.length() == 0 ? null : finish(seen);
  }

  private PuzzleFormatException refusal(String reason) {
    return new PuzzleFormatException(lineNumber + 1, line.length() + 1, null, reason);
  }

  /** Without a mark to say which, a line is UTF-8 if it can be, and otherwise Latin-1. */
  private String finish(int seen) {
    lineNumber++;
    if (!singleBytes || seen < 0x80) {
      return line.toString();
    }
    byte[] raw = line.toString().getBytes(StandardCharsets.ISO_8859_1);
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(raw)).toString();
    } catch (CharacterCodingException notUtf8) {
      return new String(raw, WINDOWS_LATIN);
    }
  }

  private boolean refill() throws IOException {
    if (reader == null) {
      byte[] head = bytes.readNBytes(SNIFFED_BYTES);
      bytes.unread(head);
      Charset charset = sniff(HexFormat.of().formatHex(head));
      singleBytes = charset.equals(StandardCharsets.ISO_8859_1);
      reader = new InputStreamReader(bytes, charset);
    }
    next = 0;
    end = reader.read(buffer);
    return end > 0;
  }

  /** Tells wide encodings by their byte-order mark, or by the zeros of their first characters. */
  private static Charset sniff(String head) {
    if (head.equals("fffe0000")) {
      return Charset.forName("UTF-32LE");
    }
    if (head.equals("0000feff")) {
      return Charset.forName("UTF-32BE");
    }
    if (head.startsWith("fffe") || head.matches("..00..00")) {
      return StandardCharsets.UTF_16LE;
    }
    if (head.startsWith("feff") || head.matches("00..00..")) {
      return StandardCharsets.UTF_16BE;
    }
    return StandardCharsets.ISO_8859_1;
  }
}
