package dev.gridpuzzle.format.read;

import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises a drawing, where a cell's place on its line tells its column. */
final class AlignedRows {
  private static final int WIDEST = 200;

  private final List<TextLine> rows;

  /** Whether each character is a cell. */
  private final boolean compact;

  private final List<List<Token>> cells = new ArrayList<>();
  private final boolean[] written = new boolean[WIDEST + 1];

  /** Where each column starts, and where it ends. */
  private final List<Integer> starts = new ArrayList<>();

  private final List<Integer> ends = new ArrayList<>();

  private int right;

  private AlignedRows(List<TextLine> rows, boolean compact) {
    this.rows = rows;
    this.compact = compact;
    for (TextLine row : rows) {
      List<Token> tokens = row.cells(compact);
      cells.add(tokens);
      for (Token token : tokens) {
        Arrays.fill(written, token.start, token.end(), true);
        right = Math.max(right, token.end());
      }
    }
  }

  static @Nullable Table squareOf(List<TextLine> rows) {
    if (rows.size() < Table.SMALLEST || rows.size() > Table.LARGEST) {
      return null;
    }
    int side = rows.size();
    int longest = 0;
    int mostTokens = 0;
    int mostCharacters = 0;
    for (TextLine row : rows) {
      longest = Math.max(longest, row.text.length());
      mostTokens = Math.max(mostTokens, row.count());
      mostCharacters = Math.max(mostCharacters, row.counts.characters);
    }
    boolean roomForSpaced = mostTokens <= side && longest >= 2 * side - 1;
    boolean roomForCompact = mostCharacters <= side && longest >= side;
    if (!(roomForSpaced || roomForCompact) || !couldBeDrawn(rows)) {
      return null;
    }
    Table spaced = roomForSpaced ? new AlignedRows(rows, false).square() : null;
    return spaced == null && roomForCompact ? new AlignedRows(rows, true).square() : spaced;
  }

  /** Places on the line mean nothing in a spreadsheet, a broken frame or a row cut by a comment. */
  private static boolean couldBeDrawn(List<TextLine> rows) {
    int longest = 0;
    int bars = 0;
    for (TextLine row : rows) {
      longest = Math.max(longest, row.text.stripTrailing().length());
      bars = Math.max(bars, row.bars());
    }
    if (bars > Math.max(rows.size() - 2, Table.SMALLEST + 1)) {
      return false; // With a bar between any two cells, the bars tell the columns.
    }
    int indent = rows.get(0).text.lastIndexOf('\t');
    for (TextLine row : rows) {
      int length = row.text.length();
      int delimiters = row.occurrences(',', length) + row.occurrences(';', length);
      boolean tabbed = row.text.stripTrailing().lastIndexOf('\t') != indent;
      boolean lostBar = row.has('|') && row.bars() < bars;
      boolean cut = length < longest && !row.comment().isEmpty();
      if (length > WIDEST || delimiters > 1 || tabbed || lostBar || cut) {
        return false;
      }
    }
    return true;
  }

  /** Reads rows of single characters whose first column is known, so that any may be blank. */
  static @Nullable Table squareFrom(List<TextLine> rows, int firstPlace) {
    for (TextLine row : rows) {
      if (row.text.length() > WIDEST || row.has('\t') || firstPlace + rows.size() > WIDEST) {
        return null;
      }
    }
    AlignedRows drawing = new AlignedRows(rows, true);
    for (int place = firstPlace; place < firstPlace + rows.size(); place++) {
      drawing.starts.add(place);
      drawing.ends.add(place + 1);
    }
    return drawing.place();
  }

  private @Nullable Table square() {
    findColumns();
    if (starts.size() != rows.size() || (compact && !isCompactBoard())) {
      return null;
    }
    return place();
  }

  /** A column is a run of places that some row writes in; in a compact picture, a single place. */
  private void findColumns() {
    for (int place = 0; place < right; place++) {
      if (written[place] && (compact || place == 0 || !written[place - 1])) {
        starts.add(place);
      }
      if (written[place] && (compact || !written[place + 1])) {
        ends.add(place + 1);
      }
    }
    if (compact && !starts.isEmpty() && starts.size() < rows.size()) {
      int first = starts.get(0);
      int last = starts.get(starts.size() - 1);
      starts.clear();
      ends.clear();
      for (int place = first; place <= last; place++) {
        if (!rows.get(0).text.startsWith("|", place)) {
          starts.add(place);
          ends.add(place + 1);
        }
      }
    }
  }

  /** Digits without spaces are cells only on a 3x3 board, and letters only on a larger one. */
  private boolean isCompactBoard() {
    TokenCounts counts = new TokenCounts();
    for (int row = 0; row < rows.size(); row++) {
      cells.get(row).forEach(counts::add);
      String text = rows.get(row).text;
      for (int bar = text.indexOf('|'); bar >= 0; bar = text.indexOf('|', bar + 1)) {
        if (written[bar]) {
          return false; // A title has letters where the frame below has bars.
        }
      }
    }
    if (rows.size() == Table.SMALLEST) {
      return counts.letters <= 1;
    }
    return counts.numbers <= 2 && counts.letters > 3 * counts.numbers;
  }

  private @Nullable Table place() {
    Table table = new Table(rows);
    for (int row = 0; row < table.side; row++) {
      for (Token token : cells.get(row)) {
        int column = 0;
        while (column < table.side && ends.get(column) <= token.start) {
          column++;
        }
        if (token.start < starts.get(0) || !table.put(row, column, token)) {
          return null;
        }
      }
    }
    if (!table.hasBlanks()) {
      return table;
    }
    boolean marked = table.counts().emptyMarks > 0;
    table.needsBorder = marked || compact || !(isEven(starts) || isEven(ends));
    boolean fits = table.side > (table.needsBorder ? TrailPuzzle.MIN_SIZE + 1 : Table.SMALLEST);
    return fits && (marked ? onlyCluesAreBlank(table) : blanksAreDeliberate(table)) ? table : null;
  }

  /** Columns at even steps leave no room for one that is blank all the way down. */
  private static boolean isEven(List<Integer> places) {
    for (int i = 2; i < places.size(); i++) {
      if (places.get(i) - places.get(i - 1) != places.get(1) - places.get(0)) {
        return false;
      }
    }
    return true;
  }

  /**
   * A drawing that marks empty cells marks them all, except that Ascent leaves the spare places of
   * a small border blank. A single blank is more likely a lost clue.
   */
  private boolean onlyCluesAreBlank(Table table) {
    int blanks = 0;
    for (int row = 0; row < table.side; row++) {
      for (int column = 0; column < table.side; column++) {
        Token cell = table.at(row, column);
        boolean edge = table.isOnEdge(row, column);
        if (cell == null ? !edge : edge && cell.sign == Token.Sign.EMPTY) {
          return false;
        }
        blanks += cell == null ? 1 : 0;
      }
    }
    return blanks > 1 && !compact;
  }

  /**
   * A row that stops one place short has more likely lost a character than its last cell, and a
   * line of spaces among the rows could be a row.
   */
  private boolean blanksAreDeliberate(Table table) {
    for (int row = 0; row < table.side; row++) {
      boolean lastLost =
          compact ? table.at(row, table.side - 2) != null : rows.get(row).count() == table.side - 1;
      boolean gap = row > 1 && rows.get(row).above.hasSpaces != rows.get(1).above.hasSpaces;
      if (gap || (lastLost && stopsShort(row))) {
        return false;
      }
    }
    return true;
  }

  private boolean stopsShort(int row) {
    return rows.get(row).text.length() <= starts.get(starts.size() - 1);
  }
}
