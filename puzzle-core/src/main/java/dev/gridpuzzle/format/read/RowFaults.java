package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;

/** Says what is wrong with rows that make no square. */
final class RowFaults {
  private final List<TextLine> rows;
  private final boolean lettered;
  private final int side;

  RowFaults(List<TextLine> lines, boolean lettered) {
    List<TextLine> written = withoutSizeLine(lines);
    List<TextLine> filled = Lists.filter(written, row -> row.count() > 0);
    boolean tall = written.get(0).has('|') && written.size() >= 2 * Paragraph.usualWidth(written);
    this.rows = tall && !filled.isEmpty() ? filled : written;
    this.lettered = lettered;
    this.side = lettered ? LetterRows.usualWidth(rows) : Paragraph.usualWidth(rows);
  }

  static List<TextLine> withoutSizeLine(List<TextLine> rows) {
    SizeLine size = rows.size() > 1 ? SizeLine.of(rows.get(0)) : null;
    boolean sized =
        size != null
            && !rows.get(0).hasBlankCells()
            && Math.min(size.rows(), size.columns()) >= TrailPuzzle.MIN_SIZE
            && rows.get(0).width() < Paragraph.usualWidth(rows.subList(1, rows.size()));
    return sized ? rows.subList(1, rows.size()) : rows;
  }

  /**
   * Returns the first fault.
   *
   * @param unseen how many more rows followed than were held
   * @param below the comments under the last row
   */
  Fault first(long unseen, Margin below) {
    Span blocked = lettered || side == Table.SMALLEST ? null : BlockedCells.firstIn(rows, below);
    if (blocked != null) {
      return BlockedCells.refusal(blocked);
    }
    for (TextLine row : rows) {
      for (Token token : row.cells(lettered)) {
        if (token.sign == Token.Sign.OTHER || token.sign == Token.Sign.BLOCKED) {
          return CellChecks.notACell(token, side, lettered);
        }
      }
      int width = lettered ? LetterRows.width(row) : row.width();
      if (width != side) {
        return unevenRow(row.span(), width, side);
      }
    }
    if (rows.size() == side && unseen == 0) {
      return rows.get(0)
          .span()
          .fault(subject(side), "Found rows whose cells do not line up, expected a square.");
    }
    return notSquare(rows.get(rows.size() - 1).span(), rows.size() + unseen, side);
  }

  static Fault unevenRow(Span row, int width, int side) {
    String found = "Found a row of " + Prose.count(width, "cell", "cells");
    return row.fault(
        subject(side),
        found + ", expected " + side + " like the others, with . for an empty cell.");
  }

  static Fault notSquare(Span lastRow, long rows, int width) {
    String found =
        "Found " + Prose.count(rows, "row", "rows") + " of " + Prose.count(width, "cell", "cells");
    if (width < Table.SMALLEST || width > Table.LARGEST) {
      return lastRow.fault(
          Subject.UNKNOWN, found + ", expected a square of at most 8x8, or 10x10 with its border.");
    }
    return lastRow.fault(
        subject(width), found + ", expected " + width + " rows: only square boards are supported.");
  }

  private static Subject subject(int side) {
    return side == Table.SMALLEST ? Subject.SUDOKU : Subject.TRAIL;
  }
}
