package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every cell is written out, with any separators between them, so their order says it all. */
final class SpacedLayout implements Layout {
  @Override
  public @Nullable Grid read(List<Line> lines) {
    // The full screen has a line for pencil marks under each row.
    List<Line> rows = Lists.filter(lines, line -> !line.tokens.isEmpty());
    Grid grid =
        Grid.of(Lists.map(rows, row -> new Grid.Row(row.span(), row.tokens)), Grid.Extent.EXACT);
    if (grid == null || grid.count(Sign.MARK) > 0) {
      return grid;
    }
    // Without marks for empty cells, a blank field or a row of bars alone may stand for some.
    boolean blanks =
        Lists.any(lines, line -> line.skipsField() || (line.isFramed() && line.tokens.isEmpty()));
    return blanks ? null : grid;
  }
}
