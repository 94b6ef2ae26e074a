package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of one board in a nested array, and what they stand for. */
final class ArrayRows {
  private final List<Span> starts = new ArrayList<>();
  private final List<List<@Nullable Token>> rows = new ArrayList<>();
  private final TokenCounts counts = new TokenCounts();
  private final DealNumbers deal;
  private final Span opening;
  private long rowCount;
  private long cells;
  private int firstWidth;
  private boolean cutShort;

  ArrayRows(Span opening) {
    this.opening = opening;
    this.deal = new DealNumbers(opening);
  }

  Span start() {
    return starts.isEmpty() ? opening : starts.get(0);
  }

  boolean hasRows() {
    return rowCount > 0;
  }

  boolean isSquare() {
    return rowCount >= Table.SMALLEST && rowCount == firstWidth && cells == rowCount * rowCount;
  }

  void startRow(Span place) {
    rowCount++;
    if (isHeld()) {
      starts.add(place);
      rows.add(new ArrayList<>());
    }
  }

  /** Adds a cell to the last row, or null for one that is left blank. */
  void add(@Nullable Token cell) {
    cells++;
    firstWidth += rowCount == 1 ? 1 : 0;
    if (cell != null) {
      counts.add(cell);
      deal.add(cell);
    }
    if (isHeld()) {
      rows.get(rows.size() - 1).add(cell);
    }
  }

  /** Cells far past the largest board are only counted, so that they take no memory. */
  private boolean isHeld() {
    return cells < Paragraph.LONGEST * Table.LARGEST;
  }

  void finish(boolean lastRowClosed) {
    cutShort = !lastRowClosed;
  }

  Found meaning(Choice choice) {
    if (cutShort || rows.isEmpty()) {
      throw start()
          .fault(
              Subject.UNKNOWN, "Found an array that is cut short, expected its closing brackets.");
    }
    Table square = square();
    if (choice.isDeal(counts, square, false)) {
      if (deal.isSound() && isNearly3x3() && !choice.isAsked()) {
        throw Choice.dealOr(start(), "3x3 boards with a wrong cell or bracket");
      }
      return new Found.Deal(deal.finish());
    }
    if (square == null) {
      throw fault();
    }
    return choice.meaning(square, null);
  }

  private boolean isNearly3x3() {
    int rowsOfThree = Lists.filter(rows, row -> row.size() == Table.SMALLEST).size();
    return rowsOfThree > 0 && rows.size() - rowsOfThree <= 2 && counts.all != DealText.FULL_DEAL;
  }

  private @Nullable Table square() {
    for (List<@Nullable Token> row : rows) {
      if (row.size() != rowCount || rowCount < Table.SMALLEST) {
        return null;
      }
    }
    Table table = new Table(rows.size(), start());
    for (int row = 0; row < table.side; row++) {
      for (int column = 0; column < table.side; column++) {
        Token cell = rows.get(row).get(column);
        if (cell != null) {
          table.put(row, column, cell);
        }
      }
    }
    return table;
  }

  private Fault fault() {
    if (!isHeld()) {
      return RowFaults.notSquare(start(), rowCount, firstWidth);
    }
    int[] widths = new int[rows.size()];
    for (int row = 0; row < widths.length; row++) {
      widths[row] = rows.get(row).size();
      for (Token cell : rows.get(row)) {
        if (cell != null && counts.numbers > counts.letters && cell.isBlockedAmongNumbers()) {
          return BlockedCells.refusal(cell.span());
        }
      }
    }
    int side = Paragraph.mostCommon(widths);
    for (int row = 0; row < widths.length; row++) {
      if (rows.get(row).size() != side) {
        return RowFaults.unevenRow(starts.get(row), rows.get(row).size(), side);
      }
    }
    return RowFaults.notSquare(starts.get(starts.size() - 1), rowCount, side);
  }
}
