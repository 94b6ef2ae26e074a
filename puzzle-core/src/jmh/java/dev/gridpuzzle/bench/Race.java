package dev.gridpuzzle.bench;

import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.Looks;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongToIntFunction;

/**
 * Times each grade beside the {@link Yardstick}. They take short turns, so drift hits all alike.
 */
final class Race {
  private static final int TURNS_TO_WARM_UP = 10;
  private static final int TURNS = 30;
  private static final long NANOS_PER_TURN = 100_000_000;

  private static final class Runner {
    private final LongToIntFunction givensOfSeed;
    private long seeds;
    private long givens;
    private long nanos;

    Runner(LongToIntFunction givensOfSeed) {
      this.givensOfSeed = givensOfSeed;
    }

    void takeTurn() {
      long start = System.nanoTime();
      while (System.nanoTime() - start < NANOS_PER_TURN) {
        givens += givensOfSeed.applyAsInt(seeds++);
      }
      nanos += System.nanoTime() - start;
    }

    double millis() {
      return nanos / 1e6 / seeds;
    }
  }

  private Race() {}

  static void print() {
    print(Variant.HIDOKU, 10);
    print(Variant.HIDOKU, 15);
    print(Variant.HIDOKU, 20);
    print(Variant.NUMBRIX, 9);
  }

  private static void print(Variant variant, int side) {
    run(variant, side, TURNS_TO_WARM_UP);
    Map<String, Runner> runners = run(variant, side, TURNS);
    double yardstick = runners.get("yardstick").millis();
    runners.forEach(
        (name, runner) ->
            System.out.printf(
                Locale.ROOT,
                "%-8s %2d %-10s %7.2f ms %5.2f yardsticks %6.1f givens%n",
                variant.label(),
                side,
                name,
                runner.millis(),
                runner.millis() / yardstick,
                (double) runner.givens / runner.seeds));
  }

  private static Map<String, Runner> run(Variant variant, int side, int turns) {
    Yardstick yardstick = new Yardstick(side, variant == Variant.HIDOKU);
    Map<String, Runner> runners = new LinkedHashMap<>();
    runners.put("yardstick", new Runner(seed -> yardstick.generate()));
    for (var grade : Fixtures.GRADES) {
      TrailGenerator generator = TrailGenerator.of(variant, side).withDifficulty(grade);
      runners.put(
          grade.label(),
          new Runner(seed -> Looks.givens(generator.generate(seed).puzzle()).size()));
    }
    for (int turn = 0; turn < turns; turn++) {
      runners.values().forEach(Runner::takeTurn);
    }
    return runners;
  }
}
