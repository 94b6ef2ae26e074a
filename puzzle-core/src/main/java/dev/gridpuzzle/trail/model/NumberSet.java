package dev.gridpuzzle.trail.model;

import java.util.function.IntPredicate;

/** Some numbers of a trail. */
public final class NumberSet extends IndexSet<NumberSet> {
  public static final NumberSet NONE = new NumberSet(0, NO_WORDS);

  private NumberSet(long low, long[] high) {
    super(low, high);
  }

  public static NumberSet of(int number) {
    return NONE.with(number);
  }

  /** Returns the numbers from a first to a last, which is no lower. */
  public static NumberSet range(int first, int last) {
    long[] high = last <= 64 ? NO_WORDS : new long[(last - 1) / 64];
    for (int i = 0; i < high.length; i++) {
      high[i] = lowest(last - 64 * (i + 1)) & ~lowest(first - 1 - 64 * (i + 1));
    }
    return new NumberSet(lowest(last) & ~lowest(first - 1), high);
  }

  private static long lowest(int bits) {
    return bits <= 0 ? 0 : bits >= 64 ? -1 : (1L << bits) - 1;
  }

  /** Counts the stretches of consecutive numbers, such as 12 to 14. */
  public int stretches() {
    int stretches = 0;
    for (int i = 0; i <= high.length; i++) {
      stretches += Long.bitCount(word(i) & ~(word(i) << 1 | word(i - 1) >>> 63));
    }
    return stretches;
  }

  /** Returns the members that pass a test. */
  public NumberSet where(IntPredicate wanted) {
    long[] kept = high.length == 0 ? NO_WORDS : new long[high.length];
    for (int i = 0; i < kept.length; i++) {
      kept[i] = where(high[i], 64 * (i + 1), wanted);
    }
    return new NumberSet(where(low, 0, wanted), trimmed(kept));
  }

  private static long where(long word, int below, IntPredicate wanted) {
    long kept = 0;
    for (long rest = word; rest != 0; rest &= rest - 1) {
      kept |= wanted.test(below + Long.numberOfTrailingZeros(rest) + 1) ? rest & -rest : 0;
    }
    return kept;
  }

  /** Returns the members whose entry in an array holds a cell. */
  public NumberSet allowing(CellSet[] cells, int cell) {
    return where(number -> cells[number].contains(cell));
  }

  @Override
  NumberSet make(long low, long[] high) {
    return new NumberSet(low, high);
  }

  @Override
  int origin() {
    return 1;
  }
}
