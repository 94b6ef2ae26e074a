package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The lines that matter, with a look ahead. What stands between them is kept as their margins. */
final class LineQueue {
  private final TextSource source;
  private @Nullable TextLine head;
  private @Nullable TextLine tail;
  private Margin margin = new Margin();
  private long charactersWaiting;
  private long lastAbcHeader = Long.MIN_VALUE;
  private @Nullable Fault refusal;
  private boolean ended;

  LineQueue(InputStream in) {
    source = new TextSource(in);
  }

  /** Returns the next line, or null at the end. */
  @Nullable TextLine first() throws IOException {
    if (head == null) {
      readLine();
    }
    return head;
  }

  /** Returns what follows a waiting line, or null past the end or past what a board may take up. */
  @Nullable TextLine after(TextLine line) throws IOException {
    if (line.next == null && charactersWaiting <= TextSource.LIMIT) {
      readLine();
    }
    return line.next;
  }

  /** Moves past a waiting line and all before it. */
  void skipThrough(TextLine last) {
    while (head != null && head.number <= last.number) {
      TextLine skipped = head;
      charactersWaiting -= skipped.whole.length();
      head = skipped.next;
      // A title is held on to, and must not hold all the lines after it.
      skipped.next = null;
      skipped.paragraph = null;
      skipped.letteredParagraph = null;
    }
    tail = head == null ? null : tail;
  }

  /** Returns what stands before the next line, or before the end. */
  Margin nextMargin() throws IOException {
    TextLine next = first();
    return next == null ? margin : next.above;
  }

  /** Throws, once, the reason why the text was not read to its end, if that is now reached. */
  void throwIfRefused() {
    Fault reason = refusal;
    if (reason != null && head == null) {
      refusal = null;
      throw reason;
    }
  }

  /** Gives up on a text with a board too large, since its end may be far away. */
  Fault refuseAsTooLarge(Span start) {
    return refuse(start, "Found a board of more than 1 MiB, which is the limit.");
  }

  /** Gives up on the rest of the text. */
  Fault refuse(Span place, String reason) {
    ended = true;
    refusal = null;
    head = null;
    tail = null;
    return place.fault(Subject.UNKNOWN, reason);
  }

  private void readLine() throws IOException {
    for (String raw = readRaw(); raw != null; raw = readRaw()) {
      boolean inAbcLayout = source.lineNumber() <= lastAbcHeader + AbcPath.SIDE;
      // In that layout spaces are cells, so a row of them is a row.
      boolean emptyRow = inAbcLayout && raw.isBlank() && raw.length() >= AbcPath.SIDE;
      TextLine line = new TextLine(source.lineNumber(), emptyRow ? "," : raw, margin);
      if (line.kind != LineKind.BLANK && line.kind != LineKind.RULE) {
        append(line);
        return;
      }
      margin.add(line);
    }
  }

  private void append(TextLine line) {
    lastAbcHeader = line.kind == LineKind.ABC_HEADER ? line.number : lastAbcHeader;
    if (tail == null) {
      head = line;
    } else {
      tail.next = line;
    }
    tail = line;
    charactersWaiting += line.whole.length();
    margin = new Margin();
    margin.underBareRow = line.kind.isRowOrFiller() && !line.has('|');
  }

  private @Nullable String readRaw() throws IOException {
    try {
      String raw = ended ? null : source.readLine();
      ended = raw == null;
      return raw;
    } catch (Fault unreadable) {
      // The boards before the fault are still waiting, and come first.
      refusal = unreadable;
      ended = true;
      return null;
    }
  }
}
