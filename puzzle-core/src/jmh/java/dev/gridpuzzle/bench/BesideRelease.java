package dev.gridpuzzle.bench;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the same benchmarks on this version and on a released jar. */
final class BesideRelease {
  /** The versions take turns, because a shared machine's speed drifts. */
  private static final int TURNS = 5;

  private static final String CLASS_PATH = "java.class.path";

  private BesideRelease() {}

  static void compare(String releasedJar) throws RunnerException {
    System.out.printf(
        "%-28s %12s %12s %8s%n",
        "Median of " + TURNS + " turns", "released us", "this us", "ratio");
    compare(releasedJar, "ProofBenchmark.solver", "");
    for (String request : List.of("5 any", "5 hard", "8 easy", "8 expert")) {
      compare(releasedJar, "TrailBenchmark.generate", request);
    }
    for (String input :
        List.of("pictures", "log", "fives", "words", "scraps", "braces", "moves", "pencil")) {
      compare(releasedJar, "ReadingBenchmark.read", input);
    }
  }

  private static void compare(String releasedJar, String benchmark, String request)
      throws RunnerException {
    double[] released = new double[TURNS];
    double[] current = new double[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      released[turn] = microseconds(releasedJar + File.pathSeparator, benchmark, request);
      current[turn] = microseconds("", benchmark, request);
    }
    Arrays.sort(released);
    Arrays.sort(current);
    double before = released[TURNS / 2];
    double now = current[TURNS / 2];
    System.out.printf(
        Locale.ROOT,
        "%-28s %12.2f %12.2f %8.2f%n",
        request.isEmpty()
            ? "prove a 5x5"
            : benchmark.substring(benchmark.indexOf('.') + 1) + " " + request,
        before,
        now,
        now / before);
  }

  /** JMH gives its forks this process's class path, where an earlier entry hides a later one. */
  private static double microseconds(String first, String benchmark, String request)
      throws RunnerException {
    String own = System.getProperty(CLASS_PATH);
    System.setProperty(CLASS_PATH, first + own);
    try {
      Options options =
          new OptionsBuilder()
              .include(benchmark)
              .param("request", request)
              .param("input", request)
              .param("bytes", "1048570")
              .forks(1)
              .warmupIterations(3)
              .measurementIterations(2)
              .measurementTime(TimeValue.seconds(1))
              .mode(Mode.AverageTime)
              .timeUnit(TimeUnit.MICROSECONDS)
              .verbosity(VerboseMode.SILENT)
              .shouldFailOnError(true)
              .build();
      return new Runner(options).runSingle().getPrimaryResult().getScore();
    } finally {
      System.setProperty(CLASS_PATH, own);
    }
  }
}
