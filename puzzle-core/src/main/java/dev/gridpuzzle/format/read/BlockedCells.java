package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the blocked cells that splitting a line hides: # starts a comment, and * is a mark. */
final class BlockedCells {
  private BlockedCells() {}

  static Fault refusal(Span cell) {
    return cell.fault(
        Subject.TRAIL,
        "Found \""
            + cell.text()
            + "\", which marks a blocked cell. Blocked cells are not supported: the path visits every cell of the square.");
  }

  /** Returns a lone * in a row, or the # of a comment that holds only cells, or null. */
  static @Nullable Span signIn(TextLine row) {
    String text = row.text;
    for (int star = text.indexOf('*'); star >= 0; star = text.indexOf('*', star + 1)) {
      boolean bullet = star == text.length() - text.stripLeading().length() && !row.has('|');
      if (!bullet && isApart(text, star - 1) && isApart(text, star + 1)) {
        return new Span("*", row.number, star);
      }
    }
    return cellsIn(row.comment()) > 0 ? new Span("#", row.number, text.length()) : null;
  }

  private static boolean isApart(String text, int at) {
    return at < 0 || at == text.length() || " \t,;|".indexOf(text.charAt(at)) >= 0;
  }

  /** Returns the first blocked cell of rows that make no square, or null. */
  static @Nullable Span firstIn(List<TextLine> rows, Margin below) {
    int widest = 0;
    for (TextLine row : rows) {
      widest = Math.max(widest, row.width() + cellsIn(row.comment()));
    }
    boolean inNumbers = TokenCounts.of(rows).numbers > TokenCounts.of(rows).letters;
    for (TextLine row : rows) {
      if (hidesRow(row.above, widest)) {
        return new Span("#", Math.max(1, row.number - 1), 0);
      }
      for (Token token : row.cells(false)) {
        if (inNumbers && token.isBlockedAmongNumbers()) {
          return token.span();
        }
      }
      Span sign = signIn(row);
      if (sign != null) {
        return sign;
      }
    }
    long next = rows.get(rows.size() - 1).number + 1;
    return hidesRow(below, widest) ? new Span("#", next, 0) : null;
  }

  /** A row that starts with a blocked cell looks like a comment from end to end. */
  private static boolean hidesRow(Margin margin, int width) {
    String comments = margin.comments();
    for (int start = 0, end; start < comments.length(); start = end + 1) {
      end = comments.indexOf('\n', start);
      if (cellsIn(comments.substring(start, end).strip()) == width) {
        return true;
      }
    }
    return false;
  }

  /** Counts the cells of a comment with each # as one, or returns 0 if it holds anything else. */
  private static int cellsIn(String comment) {
    if (!comment.startsWith("#")) {
      return 0;
    }
    TokenCounts counts = new TextLine(0, comment.replace('#', '.'), new Margin()).counts;
    return counts.others + counts.letters > 0 ? 0 : counts.all;
  }
}
