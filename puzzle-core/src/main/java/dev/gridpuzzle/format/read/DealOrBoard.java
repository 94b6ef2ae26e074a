package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.Lists;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what {@link Choice} needs to tell numbers from 1 to 4 in a deal from those on a board.
 */
final class DealOrBoard {
  private DealOrBoard() {}

  /** Tells whether a deal starts at a line, given the squares that start there, or null. */
  static boolean isDeal(
      LineQueue queue, Choice choice, TextLine first, SquareFinder.@Nullable Squares squares)
      throws IOException {
    if (first.kind == LineKind.WORDS) {
      return false;
    }
    if (squares == null) {
      List<TextLine> rows = firstRows(queue, first);
      TokenCounts all = TokenCounts.of(rows);
      boolean drawn =
          all.dealNumbers < all.all
              && !Lists.filter(rows, row -> row.hasBlankCells() || row.skipsField()).isEmpty();
      boolean board = drawn || (looksLike3x3(rows) && !isFullDeal(queue, first));
      return choice.isDeal(
          TokenCounts.of(withoutBoardBelow(rows)),
          null,
          board || (!rows.isEmpty() && rows.get(rows.size() / 2).has('|') && first.has('|')));
    }
    Table square = squares.plainest();
    TokenCounts cells = square.counts();
    boolean framed = requireNonNull(square.lastLine).has('|');
    boolean goesOn =
        square.side == Table.SMALLEST && cells.emptyMarks == 0 && goesOn(queue, first, squares);
    return choice.isDeal(cells, goesOn ? null : square, framed);
  }

  /** Returns the first paragraph's rows; if that is one row, those after its gaps too. */
  static List<TextLine> firstRows(LineQueue queue, TextLine first) throws IOException {
    Paragraph paragraph = Paragraph.at(queue, first, false);
    boolean single = paragraph.lines.size() == 1;
    while (single && paragraph.written().size() < Table.LARGEST) {
      Paragraph next = paragraph.next(queue);
      if (next == null || SquareFinder.whole(next) != null || isWiderGap(paragraph, next)) {
        break;
      }
      single = next.lines.size() < Table.SMALLEST;
      paragraph = paragraph.joinedTo(next);
    }
    List<TextLine> rows = RowFaults.withoutSizeLine(paragraph.written());
    return rows.subList(0, Math.min(rows.size(), Table.LARGEST));
  }

  private static boolean isWiderGap(Paragraph upper, Paragraph lower) {
    int gap = lower.lines.get(0).above.blanks;
    return upper.lines.size() > 1 && gap > Math.max(1, upper.lastLine().above.blanks);
  }

  /** A few pairs may touch a board below them, whose cells would outnumber their own. */
  private static List<TextLine> withoutBoardBelow(List<TextLine> rows) {
    int pairs = 0;
    while (pairs < rows.size() && isPair(rows.get(pairs))) {
      pairs++;
    }
    return pairs >= Table.SMALLEST ? rows.subList(0, pairs) : rows;
  }

  private static boolean isPair(TextLine row) {
    return row.counts.dealNumbers == 2 && row.width() == 2;
  }

  /** Tells whether some rows are at most one typo away from three rows of three. */
  private static boolean looksLike3x3(List<TextLine> rows) {
    int threes = 0;
    boolean pairs = true;
    for (TextLine row : rows) {
      threes += row.width() == Table.SMALLEST ? 1 : 0;
      // A spreadsheet may save a column of pairs with a blank field beside each.
      pairs =
          pairs
              && row.count() == 2
              && row.width() == Table.SMALLEST
              && row.token(0).start == rows.get(0).token(0).start
              && !row.skipsField();
    }
    boolean besidePair =
        rows.size() == 2 && Math.min(rows.get(0).width(), rows.get(1).width()) < Table.SMALLEST;
    return threes > 0
        && !besidePair
        && rows.size() - threes <= 2
        && rows.size() > 1
        && rows.size() <= Table.SMALLEST + 1
        && !pairs;
  }

  /** Three rows of three are a board if they stand alone, and not if a deal goes on below them. */
  private static boolean goesOn(LineQueue queue, TextLine first, SquareFinder.Squares squares)
      throws IOException {
    if (squares.plainest().hasBlanks()) {
      return false;
    }
    if (squares.touchNext()) {
      List<TextLine> rows = squares.paragraph().written();
      TextLine fourth = rows.get(Math.min(Table.SMALLEST, rows.size() - 1));
      int end = fourth.width() == Table.SMALLEST ? 2 * Table.SMALLEST : Table.SMALLEST + 1;
      TokenCounts next = TokenCounts.of(rows.subList(Table.SMALLEST, Math.min(rows.size(), end)));
      return next.emptyMarks == 0 && next.areMostlyDealNumbers() && !fourth.has('|');
    }
    SizeLine size = squares.size();
    return size == null ? isFullDeal(queue, first) : size.line().count() == 1;
  }

  /** Tells whether just the numbers of a whole game follow, and not two 3x3 boards among them. */
  private static boolean isFullDeal(LineQueue queue, TextLine first) throws IOException {
    int numbers = 0;
    int atLastGap = 0;
    int boards = 0;
    TextLine line = first;
    for (int i = 0; line != null && i <= 2 * DealText.FULL_DEAL; i++) {
      if (!Paragraph.isRow(line, false)
          || line.counts.dealNumbers < line.count()
          || line.has('|')) {
        break;
      }
      boolean blanks = line.count() > 0 && line.width() > line.count();
      if (blanks || numbers > DealText.FULL_DEAL) {
        return false;
      }
      numbers += line.count();
      line = queue.after(line);
      if (line == null || line.above.blanks > 0) {
        boards += numbers - atLastGap == Table.SMALLEST * Table.SMALLEST ? 1 : 0;
        atLastGap = numbers;
      }
    }
    return boards < 2
        && numbers == DealText.FULL_DEAL
        && (line == null || line.above.blanks > 0 || line.kind != LineKind.ROW);
  }
}
