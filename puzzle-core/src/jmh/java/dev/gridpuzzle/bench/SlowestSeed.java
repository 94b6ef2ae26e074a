package dev.gridpuzzle.bench;

import dev.gridpuzzle.trail.TrailGenerator;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Finds the seed that takes longest. JMH gives averages, but a player waits for one puzzle. */
final class SlowestSeed {
  private static final int SEEDS = 100_000;
  private static final int PASSES = 3;

  private SlowestSeed() {}

  /** Each seed counts with its best pass, so a pause of the machine is not blamed on it. */
  static String report(String name, TrailGenerator generator) {
    long[] nanos = new long[SEEDS];
    Arrays.fill(nanos, Long.MAX_VALUE);
    for (int pass = 0; pass < PASSES; pass++) {
      for (int seed = 0; seed < SEEDS; seed++) {
        long start = System.nanoTime();
        if (generator.generate(seed).seed() != seed) {
          throw new IllegalStateException("Seed " + seed + " gave another seed's board");
        }
        nanos[seed] = Math.min(nanos[seed], System.nanoTime() - start);
      }
    }
    int slowest =
        IntStream.range(0, SEEDS)
            .boxed()
            .max(Comparator.comparingLong(s -> nanos[s]))
            .orElseThrow();
    return String.format(
        Locale.ROOT,
        "Slowest of %d seeds, %s: seed %d, %.2f ms",
        SEEDS,
        name,
        slowest,
        nanos[slowest] / 1e6);
  }
}
