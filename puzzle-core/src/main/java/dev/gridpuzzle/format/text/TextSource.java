package dev.gridpuzzle.format.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives the lines of a stream, whatever their line ends, and refuses one that is too long. */
public final class TextSource {
  /** The most characters in a line, a board or a saved game. */
  public static final int LIMIT = 1 << 20;

  private static final int END = -1;

  private final PushbackInputStream in;
  private final char[] buffer = new char[4096];
  private final StringBuilder line = new StringBuilder();
  private @Nullable Reader reader;
  private int next;
  private int end;
  private long lineNumber;
  private boolean afterReturn;

  /** Joined files may differ in encoding, so all but UTF-16 and UTF-32 are decoded line by line. */
  private boolean decodesEachLine;

  public TextSource(InputStream in) {
    this.in = new PushbackInputStream(requireNonNull(in, "in"), Encoding.HEAD);
  }

  public long lineNumber() {
    return lineNumber;
  }

  /** Returns the next line, or null at the end. After a {@link Fault} nothing more can be read. */
  public @Nullable String readLine() throws IOException {
    line.setLength(0);
    boolean ascii = true;
    int c = read();
    c = afterReturn && c == '\n' ? read() : c;
    for (; c != END && c != '\n' && c != '\r'; c = read()) {
      if (c == 0 || line.length() >= LIMIT) {
        throw new Span("", lineNumber + 1, line.length())
            .fault(Subject.UNKNOWN, c == 0 ? "read.binary" : "read.long-line");
      }
      ascii &= c < 0x80;
      line.append((char) c);
    }
    if (c == END && line.length() == 0) {
      return null;
    }
    afterReturn = c == '\r';
    lineNumber++;
    String text = line.toString();
    return decodesEachLine && !ascii ? Encoding.decode(text.getBytes(ISO_8859_1)) : text;
  }

  private int read() throws IOException {
    if (next == end) {
      reader = reader == null ? open() : reader;
      end = reader.read(buffer);
      next = 0;
    }
    return end == END ? END : buffer[next++];
  }

  private Reader open() throws IOException {
    byte[] head = new byte[Encoding.HEAD];
    int count = 0;
    for (int b; count < head.length && (b = in.read()) != END; ) {
      head[count++] = (byte) b;
    }
    in.unread(head, 0, count);
    String wide = Encoding.wideName(Arrays.copyOf(head, count));
    decodesEachLine = wide == null;
    return new InputStreamReader(in, wide == null ? ISO_8859_1 : Encoding.charset(wide));
  }
}
