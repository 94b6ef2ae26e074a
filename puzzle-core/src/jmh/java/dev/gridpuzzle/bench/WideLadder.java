package dev.gridpuzzle.bench;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.testing.GuessingPlayer;
import dev.gridpuzzle.testing.Looks;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Prints, for each level of a board: its time, a guessing player's work, and how it looks. */
final class WideLadder {
  /** The levels were tuned on seeds under 2,000. */
  private static final long FIRST_SEED = 1_000_000;

  private static final int MOST_WRONG_NUMBERS = 30_000;

  private record Sample(double millis, int wrong, int givens, List<Cell> path) {}

  private WideLadder() {}

  static void print(int seeds, String options) {
    TrailGenerator board = TrailGenerator.parse(options);
    long warmUntil = System.nanoTime() + 3_000_000_000L;
    for (int seed = 0; System.nanoTime() < warmUntil; seed++) {
      board.withLevel(1 + seed % TrailGenerator.MAX_LEVEL).generate(seed);
    }
    System.out.println(options + ": median and slowest ms, median wrong numbers and givens,");
    System.out.println("mean share of straight cells, and median longest straight run");
    for (int level = 1; level <= TrailGenerator.MAX_LEVEL; level++) {
      List<Sample> samples = new ArrayList<>();
      for (long seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
        samples.add(sample(board.withLevel(level), seed));
      }
      System.out.printf(
          Locale.ROOT,
          "level %2d %8.1f %8.1f %7.0f %4.0f %6.3f %3.0f%n",
          level,
          median(samples, Sample::millis),
          samples.stream().mapToDouble(Sample::millis).max().orElseThrow(),
          median(samples, Sample::wrong),
          median(samples, Sample::givens),
          samples.stream()
              .mapToDouble(one -> Looks.straightShare(one.path))
              .average()
              .orElseThrow(),
          median(samples, one -> Looks.longestRun(one.path)));
    }
  }

  private static Sample sample(TrailGenerator generator, long seed) {
    long start = System.nanoTime();
    TrailPuzzle puzzle = generator.generate(seed).puzzle();
    return new Sample(
        (System.nanoTime() - start) / 1e6,
        GuessingPlayer.wrongNumbers(puzzle, seed, MOST_WRONG_NUMBERS),
        Looks.givens(puzzle).size(),
        Looks.pathOf(TrailSolver.complete(TrailState.of(puzzle)).orElseThrow()));
  }

  private static double median(List<Sample> samples, ToDoubleFunction<Sample> value) {
    return samples.stream().mapToDouble(value).sorted().toArray()[samples.size() / 2];
  }
}
