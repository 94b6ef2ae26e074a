package dev.gridpuzzle.format.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises a spreadsheet or a frame, where a cell's field tells its column. */
final class DelimitedRows {
  private final List<TextLine> rows;
  private final char delimiter;
  private int fewestFields = Integer.MAX_VALUE;
  private int mostFields;
  private int firstUsed = Integer.MAX_VALUE;
  private int lastUsed = -1;
  private int firstWritten = -1;
  private int lastWritten;
  private boolean framed = true;

  private DelimitedRows(List<TextLine> rows, char delimiter) {
    this.rows = rows;
    this.delimiter = delimiter;
    for (int i = 0; i < rows.size(); i++) {
      TextLine row = rows.get(i);
      int fields = row.occurrences(delimiter, row.text.length()) + 1;
      fewestFields = Math.min(fewestFields, fields);
      mostFields = Math.max(mostFields, fields);
      framed &= delimiter == '|' && row.isFramed();
      if (row.count() > 0) {
        firstUsed = Math.min(firstUsed, field(row, row.token(0)));
        lastUsed = Math.max(lastUsed, field(row, row.token(row.count() - 1)));
      }
      if (row.kind != LineKind.SPACER) {
        firstWritten = firstWritten < 0 ? i : firstWritten;
        lastWritten = i;
      }
    }
  }

  /** Lists the squares that hold all the written rows; empty rows round them may be padding. */
  static List<Table> squaresOf(List<TextLine> rows) {
    for (int i = 0; i < TextLine.DELIMITERS.length(); i++) {
      char delimiter = TextLine.DELIMITERS.charAt(i);
      List<TextLine> delimited = new ArrayList<>();
      boolean everyRow = true;
      for (TextLine row : rows) {
        if (row.has(delimiter)) {
          delimited.add(row);
          everyRow &= row.isFramed() == delimited.get(0).isFramed();
        } else {
          everyRow &= row.kind == LineKind.SPACER;
        }
      }
      List<Table> squares =
          everyRow ? new DelimitedRows(delimited, delimiter).squares() : List.of();
      if (!squares.isEmpty()) {
        return squares;
      }
    }
    return List.of();
  }

  private List<Table> squares() {
    List<Table> squares = new ArrayList<>();
    int used = lastUsed - firstUsed + 1;
    int frame = framed ? 1 : 0;
    int all = fewestFields == mostFields ? mostFields - 2 * frame : 0;
    // A sheet may be wider than its board, but a frame is not.
    if (used != all && ((all > 0 && !framed) || hasFullSides())) {
      addSquares(squares, used, firstUsed);
    }
    addSquares(squares, all, frame);
    return squares;
  }

  /** Rows of several lengths may have lost or gained a field, unless both their ends line up. */
  private boolean hasFullSides() {
    for (TextLine row : rows) {
      if (row.count() == 0
          || field(row, row.token(row.count() - 1)) != lastUsed
          || field(row, row.token(0)) != firstUsed) {
        return false;
      }
    }
    return rows.size() > Table.SMALLEST;
  }

  private void addSquares(List<Table> squares, int side, int firstField) {
    if (side < Table.SMALLEST) {
      return;
    }
    int lowestTop = Math.min(firstWritten, rows.size() - side);
    for (int top = lowestTop; top >= 0 && top + side > lastWritten; top--) {
      Table table = place(rows.subList(top, top + side), firstField);
      if (table == null) {
        return;
      }
      squares.add(table);
      if (side > Table.LARGEST) {
        return;
      }
    }
  }

  private @Nullable Table place(List<TextLine> square, int firstField) {
    Table table = new Table(square);
    for (int row = 0; row < table.side; row++) {
      TextLine line = square.get(row);
      for (int i = 0; i < line.count(); i++) {
        Token token = line.token(i);
        if (!table.put(row, field(line, token) - firstField, token)) {
          return null;
        }
      }
    }
    return table;
  }

  private int field(TextLine row, Token token) {
    return row.occurrences(delimiter, token.start);
  }
}
