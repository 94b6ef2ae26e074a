package dev.gridpuzzle.bench;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.TrailGenerator;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the benchmarks that JMH's arguments name, and puts each beside one proof by Choco. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws Exception {
    if (args.length >= 2 && args[0].equals("beside")) {
      BesideRelease.compare(args[1], List.of(args).subList(2, args.length));
      return;
    }
    if (args.length == 2 && args[0].equals("ladder")) {
      Ladder.print(Integer.parseInt(args[1]));
      return;
    }
    if (args.length > 2 && args[0].equals("ladder")) {
      WideLadder.print(
          Integer.parseInt(args[1]), String.join(" ", List.of(args).subList(2, args.length)));
      return;
    }
    if (args[0].equals("race")) {
      Race.print();
      return;
    }
    CommandLineOptions given = new CommandLineOptions(args);
    if (args[0].endsWith("Times")) {
      printPercentiles(
          new Runner(
                  new OptionsBuilder()
                      .parent(given)
                      .verbosity(VerboseMode.SILENT)
                      .addProfiler(GCProfiler.class)
                      .shouldFailOnError(true)
                      .build())
              .run());
      return;
    }
    Options options =
        new OptionsBuilder()
            .parent(given)
            .include("ProofBenchmark.choco")
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.MICROSECONDS)
            .shouldFailOnError(true)
            .build();
    compare(new Runner(options).run());
    if (given.getIncludes().equals(List.of("Benchmark"))) {
      TrailGenerator any = TrailGenerator.standard();
      System.out.println(SlowestSeed.report("any grade", any));
      System.out.println(SlowestSeed.report("hard", any.withDifficulty(Difficulty.HARD)));
    }
  }

  private static void compare(Collection<RunResult> results) {
    double choco =
        results.stream()
            .filter(result -> name(result).equals("ProofBenchmark.choco"))
            .findFirst()
            .orElseThrow()
            .getPrimaryResult()
            .getScore();
    System.out.printf("%n%-36s %12s %14s %14s%n", "", "us", "Choco proofs", "times faster");
    for (RunResult result : results) {
      double time = result.getPrimaryResult().getScore();
      System.out.printf(
          Locale.ROOT,
          "%-36s %12.2f %14.3f %14.1f%n",
          name(result),
          time,
          time / choco,
          choco / time);
    }
  }

  private static void printPercentiles(Collection<RunResult> results) {
    System.out.printf("%-46s %9s %9s %9s %13s%n", "ms", "median", "99%", "slowest", "MB allocated");
    for (RunResult result : results) {
      var times = result.getPrimaryResult().getStatistics();
      System.out.printf(
          Locale.ROOT,
          "%-46s %9.2f %9.2f %9.2f %13.2f%n",
          name(result),
          times.getPercentile(50),
          times.getPercentile(99),
          times.getMax(),
          result.getSecondaryResults().get("gc.alloc.rate.norm").getScore() / 1e6);
    }
  }

  private static String name(RunResult result) {
    StringJoiner name = new StringJoiner(" ");
    name.add(
        result.getParams().getBenchmark().replace(Benchmarks.class.getPackageName() + ".", ""));
    result.getParams().getParamsKeys().forEach(key -> name.add(result.getParams().getParam(key)));
    return name.toString();
  }
}
