package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Rows of hexagons, each indented half a cell more or less than the row above. The grid that it
 * gives is skewed, with holes round the cells.
 */
final class HexLayout {
  private HexLayout() {}

  /**
   * Returns the grid, or null if the rows are not written this way.
   *
   * @param expected whether hexagons were asked for, so that less evidence will do
   */
  static @Nullable Grid read(List<Line> rows, boolean expected) {
    if (rows.size() < 2 || !Lists.all(rows, Line::hasTokens)) {
      return null;
    }
    Grid grid = byPlaces(rows, Token::end);
    grid = grid != null ? grid : byPlaces(rows, Token::start);
    return grid != null ? grid : byRowStarts(rows, expected);
  }

  /** Reads a drawing in which all cells are equally far apart. A gap inside a row is a hole. */
  private static @Nullable Grid byPlaces(List<Line> rows, ToIntFunction<Token> place) {
    int pitch = Integer.MAX_VALUE;
    for (Line row : rows) {
      for (int i = 1; i < row.tokens.size(); i++) {
        pitch =
            Math.min(
                pitch,
                place.applyAsInt(row.tokens.get(i)) - place.applyAsInt(row.tokens.get(i - 1)));
      }
    }
    int origin = place.applyAsInt(rows.get(0).tokens.get(0));
    List<List<Integer>> columns = new ArrayList<>();
    for (int r = 0; r < rows.size(); r++) {
      int first = place.applyAsInt(rows.get(r).tokens.get(0));
      columns.add(new ArrayList<>());
      for (Token token : rows.get(r).tokens) {
        // In half characters. With an odd pitch, no indent is exactly half a cell.
        long unskewed = 2L * (place.applyAsInt(token) - origin) - (long) r * pitch;
        long column = Math.floorDiv(unskewed + pitch, 2L * pitch);
        boolean inPlace = Math.abs(unskewed - 2 * column * pitch) <= pitch % 2;
        if (!inPlace
            || (place.applyAsInt(token) - first) % pitch != 0
            || Math.abs(column) > Tokenizer.MOST_TOKENS) {
          return null;
        }
        columns.get(r).add((int) column);
      }
    }
    return skewed(rows, columns);
  }

  /**
   * Reads rows whose cells do not line up: each starts half a cell left or right of the one above.
   */
  private static @Nullable Grid byRowStarts(List<Line> rows, boolean expected) {
    List<List<Integer>> columns = new ArrayList<>();
    for (int r = 0, first = 0; r < rows.size(); r++) {
      List<Token> row = rows.get(r).tokens;
      if (r > 0) {
        List<Token> above = rows.get(r - 1).tokens;
        int longer = row.size() - above.size();
        int indent = shift(above.get(0), row.get(0));
        // Without an indent, a row with one cell more starts further left, as in a large hexagon.
        boolean centred = Math.abs(longer) == 1 && (expected || indent * longer < 0);
        if (!centred && !(expected && indent != 0)) {
          return null;
        }
        first -= (indent != 0 ? indent < 0 : longer > 0) ? 1 : 0;
      }
      columns.add(new ArrayList<>());
      for (int i = 0; i < row.size(); i++) {
        columns.get(r).add(first + i);
      }
    }
    return skewed(rows, columns);
  }

  /** Two cells that start or end in one place stand in one column, however long they are. */
  private static int shift(Token upper, Token lower) {
    return upper.end() == lower.end() ? 0 : lower.start() - upper.start();
  }

  private static Grid skewed(List<Line> rows, List<List<Integer>> columns) {
    int left = Collections.min(Lists.map(columns, Collections::min));
    int width = Collections.max(Lists.map(columns, Collections::max)) + 1 - left;
    List<Grid.Row> skewed = new ArrayList<>();
    for (int r = 0; r < rows.size(); r++) {
      List<Token> cells = new ArrayList<>(Collections.nCopies(width, Token.OUTSIDE));
      for (int i = 0; i < columns.get(r).size(); i++) {
        cells.set(columns.get(r).get(i) - left, rows.get(r).tokens.get(i));
      }
      skewed.add(new Grid.Row(rows.get(r).span(), cells));
    }
    return new Grid(skewed, Grid.Extent.EXACT);
  }
}
