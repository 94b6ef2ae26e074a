package dev.gridpuzzle.bench;

import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The work that {@link BesideRelease} times. A batch does the same at every call. */
public final class Batch {
  static final List<String> NAMES =
      List.of(
          "prove",
          "5-any",
          "5-hard",
          "8-easy",
          "8-expert",
          "explain",
          "pictures",
          "log",
          "fives",
          "words",
          "scraps",
          "braces",
          "moves",
          "pencil");

  private Batch() {}

  public static Callable<?> named(String name) throws IOException {
    if (name.equals("prove")) {
      ProofBenchmark proofs = new ProofBenchmark();
      proofs.generateBoards();
      return () -> IntStream.range(0, 10_000).map(board -> proofs.solver()).sum();
    }
    if (name.equals("explain")) {
      TrailGenerator expert = TrailGenerator.parse("size=7 difficulty=expert");
      List<TrailState> boards =
          LongStream.range(0, 10)
              .mapToObj(i -> TrailState.of(expert.generate(i).puzzle()))
              .toList();
      return () -> boards.stream().map(TrailSolver::explain).toList();
    }
    if (name.contains("-")) {
      TrailBenchmark trails = new TrailBenchmark();
      trails.request = name.replace('-', ' ');
      trails.chooseOptions();
      return () -> LongStream.range(0, 200).mapToObj(trails.generator::generate).toList();
    }
    ReadingBenchmark reading = new ReadingBenchmark();
    reading.input = name;
    reading.bytes = 104_857;
    reading.write();
    return reading::read;
  }
}
