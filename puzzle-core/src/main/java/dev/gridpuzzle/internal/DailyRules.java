package dev.gridpuzzle.internal;

import java.util.function.LongFunction;

/**
 * How a date gets its trail, which is frozen. It stands apart from {@code DailyTrails} so that a
 * browser can use it without {@code java.time}, which would bring its time zones along.
 */
public final class DailyRules {
  private static final long EIGHT_DIGITS = 100_000_000;
  private static final int MOST_TRIES = 8;
  private static final long NEXT_TRY = 1L << 56;

  private DailyRules() {}

  /** The generator's options for a weekday, from 0 for Monday. */
  public static String usualOptions(int weekday) {
    return "size=5 level=" + (weekday + 2);
  }

  /** The series' seed, followed by the date's eight digits. */
  public static long seed(long series, int dateDigits) {
    return series * EIGHT_DIGITS + dateDigits;
  }

  /**
   * On a cramped board a seed may yield no puzzle. Others are tried, so that no day goes without.
   */
  public static <T> T firstFound(long seed, LongFunction<T> generate) {
    for (int tried = 0; tried < MOST_TRIES - 1; tried++) {
      try {
        return generate.apply(seed + tried * NEXT_TRY);
      } catch (IllegalStateException none) {
        // Only the failure of the last try is reported.
      }
    }
    return generate.apply(seed + (MOST_TRIES - 1) * NEXT_TRY);
  }
}
