package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.trail.model.Meter;

/** The expert grade: rule out a cell because trying it leads to a contradiction. */
final class Trials {
  private Trials() {}

  /**
   * Rules cells out until the grade is stuck. What it ends with does not depend on the order of
   * trials, so the order is chosen for speed.
   *
   * @param position a position settled at the hard grade
   * @param solution its solution, whose cells cannot fail and are not tried
   * @param goal the cells to fill
   * @return true as soon as the goal is filled
   */
  static boolean run(long[] position, long[] solution, long grid, long goal, Meter meter) {
    long[] trial = new long[position.length];
    long[] spared = solution.clone();
    boolean progress = false;
    while ((goal & ~Singles.placedCells(position)) != 0) {
      int number = nextToTry(position, spared);
      if (number == 0) {
        if (!progress) {
          return false;
        }
        progress = false;
        spared = solution.clone();
        continue;
      }
      if (!meter.step()) {
        return false;
      }
      long cell = Long.lowestOneBit(position[number] & ~spared[number]);
      System.arraycopy(position, 0, trial, 0, trial.length);
      trial[number] = cell;
      if (Propagation.settleWithGroups(trial, grid)) {
        // This trial met no contradiction, so a trial of anything that it placed would meet none.
        for (int other = 1; other < trial.length - 1; other++) {
          spared[other] |= Masks.isSingle(trial[other]) ? trial[other] : 0;
        }
      } else {
        position[number] &= ~cell;
        Propagation.settleWithGroups(position, grid);
        progress = true;
      }
    }
    return true;
  }

  /** Returns the number with the fewest cells among those with one left to try, or 0. */
  private static int nextToTry(long[] position, long[] spared) {
    int best = 0;
    int fewest = Integer.MAX_VALUE;
    for (int number = 1; number < position.length - 1; number++) {
      int cells = Long.bitCount(position[number]);
      if ((position[number] & ~spared[number]) != 0 && cells < fewest) {
        best = number;
        fewest = cells;
      }
    }
    return best;
  }
}
