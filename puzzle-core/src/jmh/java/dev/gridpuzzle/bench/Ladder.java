package dev.gridpuzzle.bench;

import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.GuessingPlayer;
import dev.gridpuzzle.trail.TrailGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Prints how many numbers a guessing player writes at each grade and level: the median of 1,000
 * seeds.
 */
final class Ladder {
  private static final int SEEDS = 1000;

  private Ladder() {}

  static void print(int size) {
    TrailGenerator sized = TrailGenerator.standard().withSize(size);
    Fixtures.GRADES.forEach(grade -> print(sized.withDifficulty(grade)));
    IntStream.rangeClosed(1, TrailGenerator.MAX_LEVEL)
        .forEach(level -> print(sized.withLevel(level)));
  }

  private static void print(TrailGenerator generator) {
    int[] written =
        LongStream.range(0, SEEDS)
            .mapToInt(
                seed -> GuessingPlayer.numbersWritten(generator.generate(seed).puzzle(), seed))
            .sorted()
            .toArray();
    System.out.println(generator.options() + ": " + written[SEEDS / 2]);
  }
}
