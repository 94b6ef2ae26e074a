package dev.gridpuzzle.trail.engine;

/** The cheapest sign of a second solution: two numbers of a known one that can change places. */
final class Swaps {
  private Swaps() {}

  /** Tells whether a swap turns the solution of a position into another. */
  static boolean exists(long[] position, long[] solution) {
    int last = position.length - 2;
    long[] fitsByCell = new long[64];
    long before = Masks.ALL;
    for (int number = 1; number <= last; number++) {
      long own = solution[number];
      long next = solution[number + 1];
      long after = number == last ? Masks.ALL : Masks.touching(next);
      long afterNext = number + 1 >= last ? Masks.ALL : Masks.touching(solution[number + 2]);
      if ((position[number] & before & next) != 0
          && (position[number + 1] & afterNext & own) != 0) {
        return true;
      }
      long fits = position[number] & before & after & ~own;
      fitsByCell[Long.numberOfTrailingZeros(own)] = fits;
      for (long rest = fits; rest != 0; rest &= rest - 1) {
        if ((fitsByCell[Long.numberOfTrailingZeros(rest)] & own) != 0) {
          return true;
        }
      }
      before = Masks.touching(own);
    }
    return false;
  }
}
