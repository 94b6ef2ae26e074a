package dev.gridpuzzle.format.read;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way of writing a grid as lines of text. A layout knows nothing about puzzles. */
interface Layout {
  /** The layouts in the order in which they are tried. */
  List<Layout> ALL =
      List.of(new DelimitedLayout(), new SpacedLayout(), new AlignedLayout(), new CompactLayout());

  /** Returns the grid that takes up all these lines, or null if they are not written this way. */
  @Nullable Grid read(List<Line> lines);
}
