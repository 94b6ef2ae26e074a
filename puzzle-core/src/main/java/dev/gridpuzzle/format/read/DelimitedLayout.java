package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A spreadsheet or a frame, where a cell's field tells its column, and a field may be blank. */
final class DelimitedLayout implements Layout {
  @Override
  public @Nullable Grid read(List<Line> lines) {
    Grid grid = null;
    for (int i = 0; i < Line.DELIMITERS.length() && grid == null; i++) {
      grid = read(lines, Line.DELIMITERS.charAt(i));
    }
    return grid;
  }

  private static @Nullable Grid read(List<Line> lines, char delimiter) {
    List<Grid.Row> rows = new ArrayList<>();
    boolean framed = false;
    for (Line line : lines) {
      if (line.has(delimiter)) {
        framed = delimiter == '|' && line.isFramed();
        List<Token> fields = line.fields(delimiter);
        if (fields.size() != line.count(delimiter) + (framed ? -1 : 1)) {
          return null; // A field holds two tokens.
        }
        rows.add(new Grid.Row(line.span(), fields));
      } else if (line.kind != LineKind.SPACER) {
        return null;
      }
    }
    Grid grid = Grid.of(rows, framed ? Grid.Extent.EXACT : Grid.Extent.MAY_HAVE_MARGINS);
    // Rows of several lengths have lost or gained a field, unless their last cells line up.
    return grid != null || framed
        ? grid
        : Grid.of(Lists.map(rows, DelimitedLayout::upToLastCell), Grid.Extent.MAY_HAVE_MARGINS);
  }

  private static Grid.Row upToLastCell(Grid.Row row) {
    int end = row.cells().size();
    while (end > 0 && row.cells().get(end - 1).isBlank()) {
      end--;
    }
    return new Grid.Row(row.start(), row.cells().subList(0, end));
  }
}
