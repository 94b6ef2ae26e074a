package dev.gridpuzzle.bench;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.TrailGenerator;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the benchmarks that JMH's arguments name, and puts each beside one proof by Choco. */
public final class Benchmarks {
  private Benchmarks() {}

  public static void main(String[] args) throws RunnerException, CommandLineOptionException {
    if (args.length == 2 && args[0].equals("beside")) {
      BesideRelease.compare(args[1]);
      return;
    }
    CommandLineOptions given = new CommandLineOptions(args);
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

  private static String name(RunResult result) {
    StringJoiner name = new StringJoiner(" ");
    name.add(
        result.getParams().getBenchmark().replace(Benchmarks.class.getPackageName() + ".", ""));
    result.getParams().getParamsKeys().forEach(key -> name.add(result.getParams().getParam(key)));
    return name.toString();
  }
}
