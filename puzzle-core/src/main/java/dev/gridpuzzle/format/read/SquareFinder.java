package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.Lists;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds how far a whole board reaches. It is one paragraph, or several that are no boards on their
 * own, or one of some boards that touch. It is never just the part that happens to fit.
 */
final class SquareFinder {
  /** The squares that the same lines could be, and the size line above them. */
  record Squares(List<Table> tables, Paragraph paragraph, @Nullable SizeLine size) {
    Table plainest() {
      return tables.get(0);
    }

    /** Tells whether more rows follow without a gap. */
    boolean touchNext() {
      List<TextLine> written = paragraph.written();
      return requireNonNull(plainest().lastLine).number < written.get(written.size() - 1).number;
    }
  }

  private final LineQueue queue;

  SquareFinder(LineQueue queue) {
    this.queue = queue;
  }

  /** Returns the board that starts at a line, with its size line if it has one, or null. */
  @Nullable Squares at(TextLine first) throws IOException {
    SizeLine size = first.kind == LineKind.ROW ? SizeLine.of(first) : null;
    Squares here = rowsAt(first);
    // With blank cells beside them, a number or two are a row if the square needs it.
    boolean row = here != null && (first.width() > first.count() || first.hasBlankCells());
    Squares below = size == null || row ? null : below(first);
    if (below != null && requireNonNull(size).fits(below.plainest().side)) {
      return new Squares(below.tables(), below.paragraph(), size);
    }
    return here;
  }

  /** Returns the board whose first row is the line after this one, or null. */
  @Nullable Squares below(TextLine line) throws IOException {
    TextLine next = queue.after(line);
    return next == null ? null : rowsAt(next);
  }

  /** Returns the board whose first row is a line, or null. */
  @Nullable Squares rowsAt(TextLine first) throws IOException {
    boolean lettered = Paragraph.isRow(first, true) && LetterRows.startAt(queue, first);
    Squares letters = lettered ? startingWith(Paragraph.at(queue, first, true)) : null;
    if (letters != null && letters.plainest().counts().letters > 1) {
      return letters;
    }
    Squares plain =
        Paragraph.isRow(first, false) ? startingWith(Paragraph.at(queue, first, false)) : null;
    // Rows of letters and spaces must not end just because the next row looks like a word.
    boolean part =
        lettered
            && plain != null
            && plain.plainest().needsBorder
            && plain.plainest().counts().letters > 1;
    return part ? null : plain;
  }

  private @Nullable Squares startingWith(Paragraph first) throws IOException {
    Squares whole = whole(first);
    if (whole != null) {
      return isSquareByChance(whole) ? acrossGaps(first, true) : whole;
    }
    List<Table> touching = TouchingBoards.firstSquares(first);
    return touching.isEmpty() ? acrossGaps(first, true) : new Squares(touching, first, null);
  }

  /** Rows with blanks that make no legal board, and leave a row or two over, are part of one. */
  private boolean isSquareByChance(Squares whole) throws IOException {
    Table square = whole.plainest();
    Paragraph next =
        square.hasBlanks() || square.side == Table.SMALLEST ? whole.paragraph().next(queue) : null;
    if (next == null
        || next.lines.size() >= Table.SMALLEST
        || next.written().isEmpty()
        || Choice.isLegal(square)) {
      return false;
    }
    TokenCounts cells = square.counts();
    TextLine top = next.lines.get(0);
    boolean sparse = top.hasBlankCells() || top.width() > top.count();
    return sparse && cells.dealNumbers < cells.numbers && acrossGaps(next, false) == null;
  }

  static @Nullable Squares whole(Paragraph paragraph) {
    List<Table> tables = paragraph.squares();
    return tables.isEmpty() ? null : new Squares(tables, paragraph, null);
  }

  /** Tells whether rows are surely a board: with blanks, part of one may be square by chance. */
  static boolean standsAlone(@Nullable Squares squares) {
    return squares != null && (!squares.plainest().hasBlanks() || isAnyLegal(squares.tables()));
  }

  private static boolean isAnyLegal(List<Table> squares) {
    return !Lists.filter(squares, Choice::isLegal).isEmpty();
  }

  /** Comments and blank lines may stand among the rows, but no row is taken from a whole board. */
  private @Nullable Squares acrossGaps(Paragraph first, boolean lookAhead) throws IOException {
    Squares largest = null;
    Paragraph joined = first;
    while (canGrow(joined)) {
      Paragraph next = joined.next(queue);
      if (next == null || standsAlone(whole(next)) || joined.lines.size() > Paragraph.LONGEST) {
        break;
      }
      // A gap wider than the last may stand before a double-spaced board.
      boolean wider =
          joined.lines.size() > 1
              && next.lines.get(0).above.blanks > joined.lastLine().above.blanks;
      if (lookAhead && wider && next.lines.size() == 1 && acrossGaps(next, false) != null) {
        break;
      }
      joined = joined.joinedTo(next);
      Squares whole = whole(joined);
      largest = whole == null ? largest : whole;
      // With blank cells, the first few rows of a board may make a square by chance.
      if (whole != null && !whole.plainest().hasBlanks()) {
        break;
      }
    }
    return largest == null || hasRowsToSpare(largest.paragraph()) ? null : largest;
  }

  /** No square comes of too many rows, nor of rows whose cells are all written and do not match. */
  private static boolean canGrow(Paragraph rows) {
    int filled = 0;
    int widest = 0;
    boolean listed = true;
    boolean even = true;
    for (TextLine row : rows.written()) {
      filled += row.count() > 0 ? 1 : 0;
      widest = Math.max(widest, row.count());
      listed &=
          row.counts.all == row.counts.numbers
              && row.width() == row.count()
              && !row.text.contains("  ")
              && !row.text.endsWith(" ");
      even &= row.count() == rows.written().get(0).count();
    }
    return filled < Table.LARGEST
        && (!listed || (even && filled < Math.max(widest, Table.SMALLEST)));
  }

  /** In double-spaced text, one or two more rows of the same width are no board of their own. */
  private boolean hasRowsToSpare(Paragraph board) throws IOException {
    TextLine last = board.lastLine();
    int spare = 0;
    for (TextLine line = queue.after(last); spare < Table.SMALLEST; line = queue.after(line)) {
      if (line == null
          || line.kind != LineKind.ROW
          || line.above.blanks != last.above.blanks
          || line.above.rules != last.above.rules
          || line.width() != last.width()) {
        break;
      }
      spare++;
    }
    TextLine next = queue.after(last);
    return spare > 0
        && spare < Table.SMALLEST
        && whole(Paragraph.at(queue, requireNonNull(next), false)) == null;
  }

  /** Moves past a board, and past the padding under its last row. */
  void skip(Squares squares, Table chosen) {
    TextLine last = requireNonNull(chosen.lastLine);
    queue.skipThrough(squares.paragraph().isPadded() ? squares.paragraph().lastLine() : last);
  }
}
