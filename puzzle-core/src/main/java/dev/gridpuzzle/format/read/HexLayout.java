package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntBiFunction;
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
    List<Grid.Row> cells = Lists.map(rows, row -> new Grid.Row(row.span(), row.tokens));
    if (Lists.all(rows, row -> row.tokens.get(0).start() == rows.get(0).tokens.get(0).start())) {
      return expected ? centred(cells) : null;
    }
    Grid grid = byPlaces(cells, Token::end);
    grid = grid != null ? grid : byPlaces(cells, Token::start);
    grid = grid != null ? grid : byRowStarts(cells, (above, row) -> indent(above, row, expected));
    return grid == null && expected ? centred(cells) : grid;
  }

  /** Reads rows that are each one cell longer or shorter than the last as one large hexagon. */
  static @Nullable Grid centred(List<Grid.Row> rows) {
    return rows.isEmpty()
        ? null
        : byRowStarts(
            rows,
            (above, row) ->
                Math.abs(above.size() - row.size()) == 1 ? above.size() - row.size() : 0);
  }

  /** Reads a drawing in which all cells are equally far apart. A gap inside a row is a hole. */
  private static @Nullable Grid byPlaces(List<Grid.Row> rows, ToIntFunction<Token> place) {
    int pitch = Integer.MAX_VALUE;
    for (Grid.Row row : rows) {
      for (int i = 1; i < row.cells().size(); i++) {
        pitch =
            Math.min(
                pitch,
                place.applyAsInt(row.cells().get(i)) - place.applyAsInt(row.cells().get(i - 1)));
      }
    }
    int origin = place.applyAsInt(rows.get(0).cells().get(0));
    List<List<Integer>> columns = new ArrayList<>();
    for (int r = 0; r < rows.size(); r++) {
      int first = place.applyAsInt(rows.get(r).cells().get(0));
      columns.add(new ArrayList<>());
      for (Token token : rows.get(r).cells()) {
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
  private static @Nullable Grid byRowStarts(
      List<Grid.Row> rows, ToIntBiFunction<List<Token>, List<Token>> shift) {
    List<List<Integer>> columns = new ArrayList<>();
    for (int r = 0, first = 0; r < rows.size(); r++) {
      List<Token> row = rows.get(r).cells();
      int rightwards = r == 0 ? 1 : shift.applyAsInt(rows.get(r - 1).cells(), row);
      if (rightwards == 0) {
        return null;
      }
      first -= rightwards < 0 ? 1 : 0;
      columns.add(new ArrayList<>());
      for (int i = 0; i < row.size(); i++) {
        columns.get(r).add(first + i);
      }
    }
    return skewed(rows, columns);
  }

  /**
   * Tells how much further right a row starts than the one above, or 0 if that shows no hexagons.
   * Unless they are expected, a row that starts further left must also be one cell longer.
   */
  private static int indent(List<Token> above, List<Token> row, boolean expected) {
    int indent =
        above.get(0).end() == row.get(0).end() ? 0 : row.get(0).start() - above.get(0).start();
    return expected || above.size() - row.size() == Integer.signum(indent) ? indent : 0;
  }

  private static Grid skewed(List<Grid.Row> rows, List<List<Integer>> columns) {
    int left = Collections.min(Lists.map(columns, Collections::min));
    int width = Collections.max(Lists.map(columns, Collections::max)) + 1 - left;
    List<Grid.Row> skewed = new ArrayList<>();
    for (int r = 0; r < rows.size(); r++) {
      List<Token> cells = new ArrayList<>(Collections.nCopies(width, Token.OUTSIDE));
      for (int i = 0; i < columns.get(r).size(); i++) {
        cells.set(columns.get(r).get(i) - left, rows.get(r).cells().get(i));
      }
      skewed.add(new Grid.Row(rows.get(r).start(), cells));
    }
    return new Grid(skewed, Grid.Extent.EXACT);
  }
}
