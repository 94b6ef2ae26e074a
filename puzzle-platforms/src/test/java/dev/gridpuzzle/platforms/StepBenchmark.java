package dev.gridpuzzle.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.platforms.BrowserIT.Target;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Prints how long a budget of 2,000 steps lasts on each platform. It runs only when named. */
class StepBenchmark {
  private static final String OPEN_BOARD = "8x8mE:Kb7c47aBg30Bf41aBhBe1bBhBhBe15bK";
  private static final int RUNS = 15;

  @Test
  void spendABudget() throws IOException {
    BrowserIT.loadBothTargets();
    try {
      for (Target target : Target.values()) {
        print(target.name(), () -> BrowserIT.run(target, "bounded", List.of(OPEN_BOARD)).get(0));
      }
      print("JVM", () -> Jobs.run("bounded", OPEN_BOARD));
    } finally {
      BrowserIT.quit();
    }
  }

  private static void print(String platform, Supplier<String> verdict) {
    long[] nanos = LongStream.range(0, RUNS).map(run -> nanosOf(verdict)).sorted().toArray();
    System.out.printf(Locale.ROOT, "%s: %.0f ms%n", platform, nanos[RUNS / 2] / 1e6);
  }

  private static long nanosOf(Supplier<String> verdict) {
    long start = System.nanoTime();
    assertThat(verdict.get()).startsWith("undecided");
    return System.nanoTime() - start;
  }
}
