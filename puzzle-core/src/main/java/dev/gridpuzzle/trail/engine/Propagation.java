package dev.gridpuzzle.trail.engine;

/** The reasoning of the hard grade, and the questions about a position that others share. */
public final class Propagation {
  private Propagation() {}

  /** Narrows, and makes each placement that is forced. Returns false on a contradiction. */
  static boolean settle(long[] position, long grid) {
    return settle(position, allNumbers(position), grid);
  }

  /**
   * Settles only the given numbers, which must fill the goal's cells. All others are placed.
   *
   * <p>For example, take one row of cells a b c d, with 1 in a and the 2, 3 and 4 free. The sweep
   * up keeps what touches the number before: 2 in {b}, 3 in {a c}, 4 in {b d}. The sweep down does
   * the same from the other end, and counts the numbers of each cell. It finds that a and b are
   * {@code taken}, and that c and d are {@code lonely}: only one number wants each. The next round
   * gives c to 3 and d to 4.
   */
  static boolean settle(long[] position, long numbers, long goal) {
    long unsettled = numbers;
    long taken = 0;
    long lonely = 0;
    while (true) {
      // One sweep each way makes the whole chain consistent, so only placements call for another.
      for (long rest = unsettled; rest != 0; rest &= rest - 1) {
        int number = firstNumber(rest);
        long cells = position[number];
        long own = cells & lonely;
        cells &= ~(taken & Masks.ifSeveral(cells));
        position[number] =
            (own == 0 ? cells : Long.lowestOneBit(own)) & Masks.touching(position[number - 1]);
      }
      long once = taken;
      long twice = 0;
      long several = 0;
      for (long rest = Long.reverse(unsettled); rest != 0; rest &= rest - 1) {
        int number = 64 - Long.numberOfTrailingZeros(rest);
        long cells = position[number] & Masks.touching(position[number + 1]);
        position[number] = cells;
        twice |= once & cells;
        once |= cells;
        long ifSeveral = Masks.ifSeveral(cells);
        taken |= cells & ~ifSeveral;
        several |= numberBit(number) & ifSeveral;
      }
      // Each placed number has a cell of its own, or else two share one or one has none.
      if (once != goal || Long.bitCount(taken) != Long.bitCount(numbers & ~several)) {
        return false;
      }
      lonely = once & ~twice & ~taken;
      if (lonely == 0 && (taken & twice) == 0) {
        return true;
      }
      unsettled = several;
    }
  }

  /** Does all of {@link #settle}, and lets pairs and triples keep other numbers out. */
  public static boolean settleWithGroups(long[] position, long grid) {
    while (settle(position, grid)) {
      if (!reserveGroups(position)) {
        return true;
      }
    }
    return false;
  }

  /** Applies the first pair or triple that rules something out, and tells whether one did. */
  private static boolean reserveGroups(long[] position) {
    long group = findGroup(position);
    long cells = cellsOf(position, group);
    for (int number = 1; group != 0 && number < position.length - 1; number++) {
      if ((group & numberBit(number)) == 0) {
        position[number] &= ~cells;
      }
    }
    return group != 0;
  }

  /** Returns two or three numbers with only as many cells, which another number wants too, or 0. */
  private static long findGroup(long[] position) {
    long small = 0;
    for (int number = 1; number < position.length - 1; number++) {
      small |= Long.bitCount(position[number]) >> 1 == 1 ? numberBit(number) : 0;
    }
    for (long firsts = small; firsts != 0; firsts &= firsts - 1) {
      long firstCells = position[firstNumber(firsts)];
      for (long seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
        long cells = firstCells | position[firstNumber(seconds)];
        if (Long.bitCount(cells) > 3) {
          continue;
        }
        long pair = Long.lowestOneBit(firsts) | Long.lowestOneBit(seconds);
        if (Long.bitCount(cells) == 2 && isContested(position, pair, cells)) {
          return pair;
        }
        for (long thirds = seconds & (seconds - 1); thirds != 0; thirds &= thirds - 1) {
          long all = cells | position[firstNumber(thirds)];
          long triple = pair | Long.lowestOneBit(thirds);
          if (Long.bitCount(all) == 3 && isContested(position, triple, all)) {
            return triple;
          }
        }
      }
    }
    return 0;
  }

  private static boolean isContested(long[] position, long group, long cells) {
    int numbers = 0;
    for (int number = 1; number < position.length - 1; number++) {
      numbers += (position[number] & cells) != 0 ? 1 : 0;
    }
    return numbers > Long.bitCount(group);
  }

  /** Returns the cells that a set of numbers has between them. */
  public static long cellsOf(long[] position, long numbers) {
    long cells = 0;
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      cells |= position[firstNumber(rest)];
    }
    return cells;
  }

  static long allNumbers(long[] position) {
    return Masks.ALL >>> (64 - (position.length - 2));
  }

  /** Returns the cells that exactly one of some numbers can take. */
  public static long cellsWithOneOf(long[] position, long numbers) {
    long once = 0;
    long twice = 0;
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      twice |= once & position[firstNumber(rest)];
      once |= position[firstNumber(rest)];
    }
    return once & ~twice;
  }

  /** Returns the one of some numbers that has the fewest cells, and on a tie the lowest. */
  public static int tightest(long[] position, long numbers) {
    int best = firstNumber(numbers);
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      int number = firstNumber(rest);
      best = Long.bitCount(position[number]) < Long.bitCount(position[best]) ? number : best;
    }
    return best;
  }

  /**
   * Fills in each missing number's <em>reach</em>: the empty cells that are few enough steps from
   * the nearest placed number on each side of it, walking over empty cells only.
   */
  public static void findReach(long[] position, long missing, long empty, long[] reach) {
    long wave = 0;
    for (long rest = missing; rest != 0; rest &= rest - 1) {
      int number = firstNumber(rest);
      wave = (missing << 1 & numberBit(number)) == 0 ? position[number - 1] : wave;
      wave = (wave | Masks.touching(wave)) & empty;
      reach[number] = wave;
    }
    for (long rest = Long.reverse(missing); rest != 0; rest &= rest - 1) {
      int number = Long.SIZE - Long.numberOfTrailingZeros(rest);
      wave = (missing >>> 1 & numberBit(number)) == 0 ? position[number + 1] : wave;
      wave = (wave | Masks.touching(wave)) & empty;
      reach[number] &= wave;
    }
  }

  /** Returns the numbers that have several cells. */
  public static long unplaced(long[] position) {
    return unplaced(position, allNumbers(position));
  }

  /** Returns those of some numbers that have several cells. */
  static long unplaced(long[] position, long numbers) {
    long unplaced = 0;
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      unplaced |= Long.lowestOneBit(rest) & Masks.ifSeveral(position[firstNumber(rest)]);
    }
    return unplaced;
  }

  /** Returns the bit that stands for a number in a set of numbers. */
  public static long numberBit(int number) {
    return 1L << (number - 1);
  }

  /** Returns the lowest number of a set of numbers. */
  public static int firstNumber(long numbers) {
    return Long.numberOfTrailingZeros(numbers) + 1;
  }
}
