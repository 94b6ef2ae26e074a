package dev.gridpuzzle.trail.levels;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Singles;

/** Tells whether a puzzle is hard more than once, whichever way it is solved. */
final class Depth {
  private Depth() {}

  /**
   * Runs the easy grade until it is stuck, and counts the shortcuts: numbers that, once placed, let
   * it fill over two thirds of the grid. If there is none, every solver needs at least two harder
   * steps while a third of the cells are empty.
   */
  static int shortcuts(int size, long[] start, long[] solution) {
    long[] stuck = start.clone();
    if (!sticksEarly(size, stuck)) {
      return size * size;
    }
    int shortcuts = 0;
    for (int number = 1; number <= size * size; number++) {
      if (!Masks.isSingle(stuck[number])) {
        long[] helped = stuck.clone();
        helped[number] = solution[number];
        shortcuts += sticksEarly(size, helped) ? 0 : 1;
      }
    }
    return shortcuts;
  }

  private static boolean sticksEarly(int size, long[] position) {
    long grid = Masks.grid(size);
    Singles.run(position, false, grid);
    return 3 * Long.bitCount(grid & ~Singles.placedCells(position)) >= size * size;
  }
}
