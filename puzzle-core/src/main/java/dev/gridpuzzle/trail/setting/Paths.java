package dev.gridpuzzle.trail.setting;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.CellSet;
import org.jspecify.annotations.Nullable;

/** Draws paths as a brief asks: on its shape, from its start, and round its random holes. */
final class Paths {
  /** A walk that gets stuck begins again with twice the passes, up to so many times. */
  private static final int ROUNDS = 7;

  /** The backbite moves after a walk is whole, for each cell and for the board. */
  private static final int MOVES_PER_CELL = 10;

  private static final int LEAST_MOVES = 200;
  private static final int TRIES_AT_HOLES = 8;

  private Paths() {}

  /**
   * Returns null if the budget runs out.
   *
   * @throws IllegalStateException if it finds no path, or no place for the holes
   */
  static @Nullable Path draw(Layout whole, SplitMix random, Work work) {
    Cell start = whole.brief.start();
    int cells = whole.geometry.cellCount();
    for (int tried = 0; tried < TRIES_AT_HOLES; tried++) {
      Walk walk =
          new Walk(whole.geometry, start == null ? END : whole.geometry.indexOf(start), random);
      if (!join(walk, whole, work) || !work.budgetAllows(1 + whole.brief.holes() * cells / 10)) {
        return null;
      }
      if (Holes.dig(whole, walk, random)) {
        walk.wander(LEAST_MOVES + MOVES_PER_CELL * cells, CellSet.NONE);
        return new Path(whole.around(walk.cells()), walk.cells());
      }
    }
    throw new IllegalStateException(
        "Found no symmetric places for this count of holes that leave a path. Choose a few more or fewer, or do without symmetry");
  }

  private static boolean join(Walk walk, Layout whole, Work work) {
    int cells = whole.geometry.cellCount();
    // Small boards can trap a walk, so they get many short ones, and large boards a few long ones.
    for (int tries = 1 + 40_000 / (cells * cells + 1000); tries > 0; tries--) {
      for (int round = 0; round < ROUNDS; round++) {
        int passes = 1 << round;
        if (!work.budgetAllows(1 + passes * cells * cells / 500)) {
          return false;
        }
        if (walk.join(passes * cells, round > 1 && round % 2 == 0)) {
          return true;
        }
      }
    }
    throw new IllegalStateException(
        whole.brief.start() == null
            ? "Found no path through every cell of this shape. Widen its narrow places"
            : "Found no path through every cell from this start. Choose another start, or none");
  }
}
