package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A drawing in which cells stand in columns, and spaces may take the place of empty ones. */
final class AlignedLayout implements Layout {
  private static final int WIDEST = 400;

  /** A run of places that some row writes in. */
  private record Column(int start, int end) {}

  @Override
  public @Nullable Grid read(List<Line> lines) {
    // Only a board of four columns or more may leave cells blank, and they take seven places.
    if (!Lists.any(lines, line -> line.text.length() > 2 * Grid.SMALLEST) || !couldBeDrawn(lines)) {
      return null;
    }
    List<Column> columns = columnsOf(lines);
    List<Grid.Row> rows = new ArrayList<>();
    boolean cut = false;
    for (Line line : lines) {
      List<Token> cells = new ArrayList<>(Collections.nCopies(columns.size(), Token.BLANK));
      for (Token token : line.tokens) {
        int index = Lists.count(columns, column -> column.end <= token.start());
        if (!cells.set(index, token).isBlank()) {
          return null;
        }
      }
      // A row that lacks only its last cell, and has no spaces for it, was more likely cut short.
      cut |=
          line.tokens.size() == columns.size() - 1
              && line.text.length() <= columns.get(columns.size() - 1).start;
      rows.add(new Grid.Row(line.span(), cells));
    }
    Grid grid = new Grid(rows, Grid.Extent.EXACT);
    int blanks = grid.count(Sign.BLANK);
    boolean marked = grid.count(Sign.MARK) > 0;
    if (blanks == 0) {
      return grid;
    }
    if (grid.width() <= Grid.SMALLEST || (marked ? !onlyEdgeIsBlank(grid, blanks) : cut)) {
      return null;
    }
    // Columns at even steps leave no room for one that is blank all the way down.
    boolean even =
        isEven(Lists.map(columns, Column::start)) || isEven(Lists.map(columns, Column::end));
    return even && !marked ? grid : new Grid(rows, Grid.Extent.NEEDS_BORDER);
  }

  /** Columns mean nothing between delimiters or before a comment, or if a row may be all spaces. */
  static boolean couldBeDrawn(List<Line> lines) {
    int longest = Collections.max(Lists.map(lines, line -> line.text.stripTrailing().length()));
    int indent = lines.get(0).text.stripTrailing().lastIndexOf('\t');
    for (Line line : lines) {
      boolean delimited =
          line.count(',') + line.count(';') > 1 || line.count('|') > Grid.SMALLEST + 1;
      boolean tabbed = line.text.stripTrailing().lastIndexOf('\t') != indent;
      boolean cut = line.text.length() < longest && !line.comment().isEmpty();
      boolean spaces =
          line.number > lines.get(0).number
              && line.above.hasSpaces() != lines.get(1).above.hasSpaces();
      if (delimited || tabbed || cut || spaces || line.kind == LineKind.SPACER) {
        return false;
      }
    }
    return longest > 0 && longest <= WIDEST;
  }

  private static List<Column> columnsOf(List<Line> lines) {
    BitSet written = new BitSet();
    Line.tokensOf(lines).forEach(token -> written.set(token.start(), token.end()));
    List<Column> columns = new ArrayList<>();
    for (int start, end = 0; (start = written.nextSetBit(end)) >= 0; ) {
      end = written.nextClearBit(start);
      columns.add(new Column(start, end));
    }
    return columns;
  }

  /** Ascent marks the empty cells inside, and leaves spare places on the edge blank. */
  private static boolean onlyEdgeIsBlank(Grid grid, int blanks) {
    List<Token> edge = grid.cells(true);
    // A single blank is more likely a lost number.
    return blanks > 1
        && Token.count(edge, Sign.BLANK) == blanks
        && Token.count(edge, Sign.MARK) == 0;
  }

  private static boolean isEven(List<Integer> places) {
    for (int i = 2; i < places.size(); i++) {
      if (places.get(i) - places.get(i - 1) != places.get(1) - places.get(0)) {
        return false;
      }
    }
    return true;
  }
}
