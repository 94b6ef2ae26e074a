package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds a square of cells in the coming lines, trying each way that people lay one out. */
final class GridFinder {
  static final int SMALLEST = SudokuPuzzle.SIZE;
  static final int LARGEST = TrailPuzzle.MAX_SIZE + 2;

  private static final int LOOK_AHEAD = 3 * LARGEST;

  /** The ways to read rows, from the surest down. */
  private enum Way {
    EVERY_CELL_WRITTEN,
    WITH_BLANK_CELLS,
    WITH_BLANK_ROWS
  }

  private GridFinder() {}

  /** Returns the square that starts a number of lines ahead, or null. */
  static @Nullable Grid find(Lines lines, int from) throws IOException {
    for (Way way : Way.values()) {
      Grid grid = findInWay(way, lines, from);
      if (grid != null && !borrowsRows(lines, from, grid) && !hasRowToSpare(lines, from, grid)) {
        return grid;
      }
    }
    return null;
  }

  /** A picture that is cut short must not borrow rows from the whole one below it. */
  private static boolean borrowsRows(Lines lines, int from, Grid grid) throws IOException {
    for (int i = 1; i < grid.lineCount(); i++) {
      Grid below = requireNonNull(lines.peek(from + i)).afterGap ? findAny(lines, from + i) : null;
      if (below != null && below.side() == grid.side() && below.isUnbroken()) {
        return true;
      }
    }
    return false;
  }

  /** One or two more rows of the same shape are no board of their own, so the square is none. */
  private static boolean hasRowToSpare(Lines lines, int from, Grid grid) throws IOException {
    Line top = requireNonNull(lines.peek(from));
    int spare = 0;
    for (; spare < SMALLEST; spare++) {
      Line next = lines.peek(from + grid.lineCount() + spare);
      if (next == null
          || next.type != LineType.ROW
          || next.afterGap
          || Layouts.width(next) != Layouts.width(top)) {
        break;
      }
    }
    return grid.side() > SMALLEST
        && spare > 0
        && spare < SMALLEST
        && findAny(lines, from + grid.lineCount()) == null;
  }

  private static @Nullable Grid findAny(Lines lines, int from) throws IOException {
    for (Way way : Way.values()) {
      Grid grid = findInWay(way, lines, from);
      if (grid != null) {
        return grid;
      }
    }
    return null;
  }

  private static @Nullable Grid findInWay(Way way, Lines lines, int from) throws IOException {
    Line first = lines.peek(from);
    if (first == null) {
      return null;
    }
    return way == Way.EVERY_CELL_WRITTEN
        ? listed(lines, from, first)
        : positioned(lines, from, way == Way.WITH_BLANK_ROWS || first.type == LineType.SPACER);
  }

  private static @Nullable Grid listed(Lines lines, int from, Line first) throws IOException {
    int side = first.count();
    if (!first.type.canBeRow() || side < SMALLEST || side > LARGEST) {
      return null;
    }
    List<Line> rows = rows(lines, from, side, false);
    if (side > SMALLEST && rows.stream().anyMatch(row -> row.count() == 0)) {
      // Full screen, each row has a second line for pencil marks.
      rows =
          rows(lines, from, 2 * side, false).stream()
              .filter(row -> row.count() > 0)
              .limit(side)
              .collect(Collectors.toList());
    }
    Grid grid = rows.size() == side ? Layouts.listed(rows) : null;
    return grid == null ? null : grid.taking(linesUpTo(lines, from, rows));
  }

  private static @Nullable Grid positioned(Lines lines, int from, boolean withSpacers)
      throws IOException {
    List<Line> rows = rows(lines, from, LARGEST, withSpacers);
    for (int side = rows.size(); side >= SMALLEST; side--) {
      Grid grid = Layouts.positioned(rows.subList(0, side));
      if (grid != null) {
        return grid.taking(linesUpTo(lines, from, rows.subList(0, side)));
      }
    }
    return null;
  }

  /** Lists the coming lines that could be rows of one square. */
  static List<Line> rows(Lines lines, int from, int most, boolean withSpacers) throws IOException {
    List<Line> rows = new ArrayList<>();
    for (int i = from; i < from + LOOK_AHEAD && rows.size() < most; i++) {
      Line line = lines.peek(i);
      if (line == null || line.count() > 2 * LARGEST) {
        break;
      }
      if (line.type.canBeRow() || (withSpacers && line.type == LineType.SPACER)) {
        rows.add(line);
      } else if (line.type != LineType.SPACER) {
        break;
      }
    }
    return rows;
  }

  /** Counts the lines up to the last of some rows, with any spacers between them. */
  static int linesUpTo(Lines lines, int from, List<Line> rows) throws IOException {
    int count = rows.size();
    while (!rows.get(rows.size() - 1).equals(lines.peek(from + count - 1))) {
      count++;
    }
    return count;
  }
}
