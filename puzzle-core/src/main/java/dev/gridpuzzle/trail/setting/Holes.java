package dev.gridpuzzle.trail.setting;

import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.CellSet;

/**
 * Digs random holes where a wandering path ends, so the rest of the board always has a path. For
 * symmetry, it then waits until the path ends in the cell opposite.
 */
final class Holes {
  /** The moves per cell of the board after which the path's end could be anywhere. */
  private static final int TO_LEAVE = 3;

  /** The moves per cell within which the end mostly comes to one chosen cell. */
  private static final int TO_ARRIVE = 40;

  private static final int MOST_FAILURES = 30;

  private Holes() {}

  /** Shortens a whole path by the brief's count of holes. Only symmetric ones can fail. */
  static boolean dig(Layout layout, Walk walk, SplitMix random) {
    int cells = layout.geometry.cellCount();
    int wanted = cells - layout.brief.holes();
    boolean symmetric = layout.brief.symmetric();
    if (symmetric && layout.brief.holes() % 2 == 1) {
      if (!walk.wander(TO_ARRIVE * cells, CellSet.of(layout.geometry.centre()))) {
        return false;
      }
      walk.dropLast();
    }
    for (int failures = 0; walk.length() > wanted && failures < MOST_FAILURES; ) {
      int[] before = walk.cells();
      // Without diagonals, a pair of holes may take two cells of one chessboard colour. A path then
      // remains only if a pair of the other colour goes too, so some tries dig two pairs at once.
      int count = symmetric && before.length - wanted >= 4 ? 1 + random.nextInt(2) : 1;
      if (!digSome(layout, walk, count)) {
        walk.restore(before);
        failures++;
      } else {
        failures = 0;
      }
    }
    return walk.length() == wanted;
  }

  private static boolean digSome(Layout layout, Walk walk, int count) {
    int cells = layout.geometry.cellCount();
    CellSet dug = CellSet.NONE;
    CellSet owed = CellSet.NONE;
    for (int i = 0; i < count; i++) {
      walk.wander(TO_LEAVE * cells, CellSet.NONE);
      int cell = walk.dropLast();
      if (layout.brief.symmetric() && layout.partner(cell) == cell) {
        return false;
      }
      dug = dug.with(cell);
      owed = owed.with(layout.partner(cell)).minus(dug);
    }
    while (!owed.isEmpty() && walk.wander(TO_ARRIVE * cells, owed)) {
      owed = owed.without(walk.dropLast());
    }
    return owed.isEmpty();
  }
}
