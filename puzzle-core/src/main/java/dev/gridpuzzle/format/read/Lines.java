package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with a limited look ahead. */
final class Lines {
  private static final int MOST_WAITING = 2000;

  private final TextSource source;
  private @Nullable Line head;
  private @Nullable Line tail;
  private Line.Gap gap = Line.Gap.NONE;
  private long charactersWaiting;
  private boolean ended;

  /** Why the text was not read to its end. It waits until the boards before it are given. */
  private @Nullable Fault refusal;

  Lines(InputStream in) {
    source = new TextSource(in);
  }

  /** Returns the first line that has not been skipped, or null at the end. */
  @Nullable Line first() throws IOException {
    if (head == null) {
      readLine();
    }
    return head;
  }

  /** Returns the line after a waiting one, or null at the end of the text or of the look ahead. */
  @Nullable Line after(Line line) throws IOException {
    boolean room = head != null && line.number - head.number < MOST_WAITING;
    if (line.next == null && room && charactersWaiting <= TextSource.LIMIT) {
      readLine();
    }
    return line.next;
  }

  /** Like {@link #first}, but looks past blank lines, comments and rules. */
  @Nullable Line firstWritten() throws IOException {
    Line line = first();
    return line == null || line.kind.isWritten() ? line : writtenAfter(line);
  }

  @Nullable Line writtenAfter(Line start) throws IOException {
    Line line = after(start);
    while (line != null && !line.kind.isWritten()) {
      line = after(line);
    }
    return line;
  }

  /** Moves past the line with a number and all before it, and counts their characters. */
  long skipThrough(long number) {
    long before = charactersWaiting;
    while (head != null && head.number <= number) {
      Line skipped = head;
      charactersWaiting -= skipped.raw.length() + 1;
      head = skipped.next;
      // Whoever keeps a line, such as a title, must not keep all the lines after it.
      skipped.next = null;
    }
    return before - charactersWaiting;
  }

  /** Throws the reason why the text was not read to its end, once that place is reached. */
  void throwIfRefused() {
    Fault reason = refusal;
    if (reason != null && head == null) {
      refusal = null;
      throw reason;
    }
  }

  /** Gives up on a text with a board that is too long, since its end may be far away. */
  void requireWithinLimit(long characters, Span start) {
    if (characters > TextSource.LIMIT) {
      throw refuseRest(start, "read.too-long");
    }
  }

  /** Gives up on the rest of the text, and returns the reason. */
  Fault refuseRest(Span place, String code) {
    ended = true;
    refusal = null;
    head = null;
    return place.fault(Subject.UNKNOWN, code);
  }

  private void readLine() throws IOException {
    String raw = null;
    try {
      raw = ended ? null : source.readLine();
    } catch (Fault unreadable) {
      refusal = unreadable;
    }
    if (raw == null) {
      ended = true;
      return;
    }
    Line line = new Line(source.lineNumber(), raw, gap);
    if (head == null) {
      head = line;
    } else {
      requireNonNull(tail).next = line;
    }
    tail = line;
    charactersWaiting += raw.length() + 1;
    int rule = line.kind == LineKind.RULE ? 1 : 0;
    boolean spaces = gap.hasSpaces() || (!raw.isEmpty() && raw.isBlank());
    gap =
        line.kind.isWritten()
            ? Line.Gap.NONE
            : new Line.Gap(gap.blanks() + 1 - rule, gap.rules() + rule, spaces);
  }
}
