package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Asks each recogniser what square some rows make. None of them judges a cell. */
final class Recognisers {
  private Recognisers() {}

  /** Lists every square that takes up all that is written in some rows, the plainest first. */
  static List<Table> squaresOf(List<TextLine> rows) {
    List<TextLine> written = Paragraph.written(rows);
    if (written.isEmpty() || rows.size() < Table.SMALLEST) {
      return List.of();
    }
    Table listed = listed(written);
    if (listed != null && (listed.side == rows.size() || TokenCounts.of(rows).emptyMarks > 0)) {
      return List.of(listed);
    }
    if (hasSignAmongCells(written)) {
      return listed == null ? List.of() : List.of(listed);
    }
    List<Table> squares = new ArrayList<>(DelimitedRows.squaresOf(rows));
    if (listed != null) {
      squares.add(listed);
    }
    if (written.size() < rows.size()) {
      squares.addAll(DelimitedRows.squaresOf(written));
    }
    Table aligned = squares.isEmpty() ? AlignedRows.squareOf(written) : null;
    return aligned == null ? squares : List.of(aligned);
  }

  /** Every cell is written out, so the order says it all. */
  private static @Nullable Table listed(List<TextLine> lines) {
    // Full screen, each row has a second line for pencil marks.
    List<TextLine> rows = Lists.filter(lines, line -> line.count() > 0);
    boolean padded = rows.size() < lines.size();
    if (rows.size() < Table.SMALLEST + (padded ? 1 : 0)) {
      return null;
    }
    boolean marked = TokenCounts.of(rows).emptyMarks > 0;
    for (TextLine row : rows) {
      boolean brokenFrame = row.isFramed() && row.bars() != rows.get(rows.size() / 2).bars();
      if (row.count() != rows.size()
          || brokenFrame
          || hasTwoInOneField(row)
          || (!marked && row.skipsField())) {
        return null;
      }
    }
    Table table = new Table(rows);
    table.lastLine = lines.get(lines.size() - 1);
    for (int row = 0; row < table.side; row++) {
      for (int column = 0; column < table.side; column++) {
        table.put(row, column, rows.get(row).token(column));
      }
    }
    return table;
  }

  /** A row with as many fields as cells, one of them blank, has two cells in another. */
  private static boolean hasTwoInOneField(TextLine row) {
    for (int i = 0; i < TextLine.DELIMITERS.length(); i++) {
      char delimiter = TextLine.DELIMITERS.charAt(i);
      boolean framed = delimiter == '|' && (row.isFramed() || row.text.strip().endsWith("|"));
      if (row.occurrences(delimiter, row.text.length()) == row.count() + (framed ? 1 : -1)) {
        String ends = framed ? "" : String.valueOf(delimiter);
        String fields = ends + row.text.replace(" ", "").replace("\"", "") + ends;
        return fields.contains(String.valueOf(delimiter).repeat(2));
      }
    }
    return false;
  }

  /** Where blanks are cells, a blocked cell must not pass for a comment and leave a blank. */
  private static boolean hasSignAmongCells(List<TextLine> rows) {
    int right = 0;
    for (TextLine row : rows) {
      right = Math.max(right, row.text.stripTrailing().length());
    }
    for (TextLine row : rows) {
      Span sign = BlockedCells.signIn(row);
      if (sign != null && sign.start() < right) {
        return true;
      }
    }
    return false;
  }
}
