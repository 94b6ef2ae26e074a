package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Every cell is written out, with any separators between them, so their order says it all. */
final class SpacedLayout implements Layout {
  @Override
  public @Nullable Grid read(List<Line> lines) {
    // The full screen has a line for pencil marks under each row.
    List<Line> rows = Lists.filter(lines, Line::hasTokens);
    Grid grid =
        Grid.of(Lists.map(rows, row -> new Grid.Row(row.span(), row.tokens)), Grid.Extent.EXACT);
    // Without marks for empty cells, a blank field or a row of bars alone may stand for some.
    Predicate<Line> hasBlanks = line -> line.skipsField() || (line.isFramed() && !line.hasTokens());
    return grid == null || (grid.count(Sign.MARK) == 0 && Lists.any(lines, hasBlanks))
        ? null
        : grid;
  }
}
