package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Splits a nested array into boards, one at a time. A row is the cells between two brackets, and a
 * board ends where brackets close twice and open twice, so one wrong bracket spoils one board.
 */
final class ArrayScanner {
  private final LineQueue queue;
  private TextLine line;
  private int at;
  private int depth;
  private boolean inComment;
  private boolean ended;

  /** The brackets since the last cell. Round ones do not count beside rows in other brackets. */
  private int closed;

  private int opened;
  private boolean roundRows;
  private char lastOpener;

  /** Whether the field since the last comma holds a cell, and whether it holds quotes. */
  private boolean filled = true;

  private boolean quoted;

  ArrayScanner(LineQueue queue, TextLine first, int start) {
    this.queue = queue;
    this.line = first;
    this.at = start;
    queue.skipThrough(first);
  }

  boolean hasEnded() {
    return ended;
  }

  /** Returns the rows of the next board. */
  ArrayRows next() throws IOException {
    ArrayRows rows = new ArrayRows(new Span("", line.number, at));
    long characters = 0;
    while (true) {
      if (scanLine(rows)) {
        return rows;
      }
      TextLine next = queue.first();
      if (next == null || !goesOnIn(next, rows)) {
        ended = true;
        rows.finish(closed > 0);
        return rows;
      }
      characters += next.whole.length() + 1;
      if (characters > TextSource.LIMIT) {
        ended = true;
        throw queue.refuseAsTooLarge(rows.start());
      }
      queue.skipThrough(next);
      line = next;
      at = 0;
    }
  }

  /**
   * An array that is cut short ends where other text starts, and one bracket too many ends none.
   */
  private boolean goesOnIn(TextLine next, ArrayRows rows) throws IOException {
    boolean gap = next.above.blanks > 0;
    if (next.kind.announces()) {
      return false;
    }
    if (inComment && !gap) {
      return true;
    }
    boolean bracket = startsWithBracket(next);
    boolean closes = next.has(']') || next.has('}');
    if ((next.has('=') && ArrayStart.afterAssignment(next.text) > 0)
        || (rows.hasRows() && (gap || depth <= 0) && opensOwnArray(next))) {
      return false;
    }
    if (gap) {
      if (bracket || closes) {
        return depth > 0 || awaitsMore();
      }
      return (awaitsMore() || closed == 0) && isLoneCell(next);
    }
    if (depth <= 0 && !awaitsMore() && closed > 1) {
      return !rows.isSquare() && (bracket || isLoneCell(next));
    }
    return bracket || closes || next.has(',') || next.count() < Table.SMALLEST;
  }

  /** Tells a cell on a line of its own from the size line or the sparse first row of a board. */
  private boolean isLoneCell(TextLine next) throws IOException {
    TextLine below = queue.after(next);
    return next.count() <= 1
        && next.width() < Table.SMALLEST
        && (next.kind == LineKind.ROW || next.has(','))
        && below != null
        && below.count() <= 1
        && (next.has(',') || below.has(']'));
  }

  private boolean opensOwnArray(TextLine next) throws IOException {
    return startsWithBracket(next) && ArrayStart.find(queue, next) != null;
  }

  private static boolean startsWithBracket(TextLine line) {
    String text = line.text.strip();
    return (!text.isEmpty()
            && (ArrayStart.OPENERS + ArrayStart.CLOSERS + "&").indexOf(text.charAt(0)) >= 0)
        || text.startsWith("/*")
        || ArrayStart.namesArray(text, 0);
  }

  /** Tells whether the line just read ends with a comma or an opening bracket. */
  private boolean awaitsMore() {
    String text = line.text.stripTrailing();
    return !text.isEmpty()
        && ("," + ArrayStart.OPENERS).indexOf(text.charAt(text.length() - 1)) >= 0;
  }

  /** Reads on to the end of the line, or returns true where the next board starts. */
  private boolean scanLine(ArrayRows rows) {
    String text = line.whole;
    while (at < text.length()) {
      char c = text.charAt(at);
      int passed = inComment ? at : ArrayStart.afterName(text, at);
      if (inComment || text.startsWith("/*", at)) {
        int end = text.indexOf("*/", at);
        inComment = end < 0;
        at = inComment ? text.length() : end + 2;
      } else if (passed > at) {
        at = passed;
      } else if (text.startsWith("//", at) || (c == '#' && !quoted && isComment(text))) {
        at = text.length();
      } else if (c == '*' || isQuotedSign(text) || (c != '&' && !TextLine.isSeparator(c))) {
        if (startsBoard(rows)) {
          return true;
        }
        addCell(rows, text);
      } else if (c == ',' && !filled && closed == 0 && startsBoard(rows)) {
        return true;
      } else {
        punctuation(rows, c);
        at++;
      }
    }
    return false;
  }

  /** A bracket inside quotes is a cell, if a wrong one. */
  private boolean isQuotedSign(String text) {
    boolean inQuotes =
        at > 0
            && at + 1 < text.length()
            && text.charAt(at - 1) == text.charAt(at + 1)
            && "\"'".indexOf(text.charAt(at - 1)) >= 0;
    return inQuotes && "[]{}()".indexOf(text.charAt(at)) >= 0;
  }

  /** A # before a comma or a bracket is a blocked cell. */
  private boolean isComment(String text) {
    return at + 1 == text.length() || ",]}".indexOf(text.charAt(at + 1)) < 0;
  }

  private boolean startsBoard(ArrayRows rows) {
    boolean both = closed > 1 && opened > 1;
    boolean either = (closed > 1 && opened > 0) || opened > 1;
    if (rows.hasRows() && (both || (either && rows.isSquare()))) {
      rows.finish(true);
      return true;
    }
    return false;
  }

  private void addCell(ArrayRows rows, String text) {
    int end = ArrayStart.endOfToken(text, at + 1);
    Token token = new Token(text.substring(at, end), line.number, at);
    at = end;
    // After its rows a call may have more arguments, such as dtype=int.
    if (closed > 1 && opened == 0 && (token.isWord() || token.sign == Token.Sign.LETTER)) {
      filled = true;
      return;
    }
    add(rows, token);
  }

  private void add(ArrayRows rows, @Nullable Token cell) {
    if (closed + opened > 0 || !rows.hasRows()) {
      roundRows = rows.hasRows() ? roundRows : lastOpener == '(';
      rows.startRow(new Span("", line.number, cell == null ? at : cell.start));
    }
    rows.add(cell);
    closed = 0;
    opened = 0;
    filled = true;
  }

  private void punctuation(ArrayRows rows, char c) {
    boolean counts = roundRows || (c != '(' && c != ')');
    if (c == '"' || c == '\'') {
      quoted = true;
    } else if (c == ',') {
      if (!filled && (closed == 0 || opened > 0)) {
        add(rows, null);
      }
      filled = closed > 0;
      quoted = false;
    } else if (ArrayStart.OPENERS.indexOf(c) >= 0) {
      depth++;
      opened += counts ? 1 : 0;
      lastOpener = c;
      filled = false;
      quoted = false;
    } else if (ArrayStart.CLOSERS.indexOf(c) >= 0) {
      if (!filled && quoted) {
        add(rows, null);
      }
      depth--;
      closed += counts ? 1 : 0;
      filled = true;
      quoted = false;
    }
  }
}
