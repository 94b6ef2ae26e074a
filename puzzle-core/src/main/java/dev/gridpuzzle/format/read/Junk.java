package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;

/** Passes over text that resembles no board, with one message for all of it. */
final class Junk {
  private final LineQueue queue;

  Junk(LineQueue queue) {
    this.queue = queue;
  }

  Fault skipAndDescribe(TextLine first) throws IOException {
    long characters = 0;
    TextLine last = first;
    queue.skipThrough(first);
    for (TextLine line = queue.first(); line != null; line = queue.first()) {
      // Junk without end must not keep the caller waiting for a word.
      characters += line.whole.length() + 1;
      if (characters > TextSource.LIMIT || mayStartBoard(last, line) || isTitleOfBoard(line)) {
        break;
      }
      queue.skipThrough(line);
      last = line;
    }
    return first.span().mismatch(Subject.UNKNOWN, "a row of 3 to 10 cells, or numbers from 1 to 4");
  }

  private boolean isTitleOfBoard(TextLine line) throws IOException {
    TextLine below = line.kind == LineKind.WORDS ? queue.after(line) : null;
    return below != null && mayStartBoard(line, below);
  }

  /** Looks at little more than two lines, so that junk costs no more than boards do. */
  private boolean mayStartBoard(TextLine last, TextLine line) throws IOException {
    if (Openings.startsOwnFormat(queue, line)) {
      return true;
    }
    TextLine next = queue.after(line);
    if (next == null) {
      return false;
    }
    boolean apart = last.kind == LineKind.WORDS || Paragraph.gapBetween(last, line) > 0;
    if (!apart) {
      return couldBeRow(line) && couldBeRow(next) && line.width() == next.width();
    }
    boolean opens = couldBeRow(line) || line.kind == LineKind.SPACER || SizeLine.of(line) != null;
    return (opens && (couldBeRow(next) || (couldBeRow(line) && next.kind != LineKind.WORDS)))
        || (isDealRow(line) && (isDealRow(next) || line.count() > Table.SMALLEST))
        || LetterRows.startDamagedBoard(queue, line);
  }

  static boolean couldBeRow(TextLine line) {
    return (line.kind == LineKind.ROW || line.kind == LineKind.DASHES)
        && (line.width() >= Table.SMALLEST || line.hasBlankCells())
        && (line.count() == 0 || line.counts.areMostlyCells());
  }

  private static boolean isDealRow(TextLine line) {
    return line.count() > 0 && line.counts.dealNumbers == line.count();
  }
}
