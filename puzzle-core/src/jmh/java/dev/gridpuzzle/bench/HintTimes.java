package dev.gridpuzzle.bench;

import dev.gridpuzzle.History;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Asks for the hint in every position on the way through some boards. JMH gives the percentiles.
 */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
public class HintTimes {
  private static final int SEEDS = 100;

  /** A generator's options, or a file of boards. */
  @Param({
    "size=5 difficulty=expert",
    "size=6 difficulty=expert",
    "size=7 difficulty=expert",
    "size=8 difficulty=expert",
    "size=8",
    "size=8 level=10"
  })
  public String boards = "";

  private final List<History<TrailState, TrailMove>> positions = new ArrayList<>();
  private int next;

  @Setup
  public void solveTheBoards() throws IOException {
    for (TrailPuzzle puzzle : puzzles()) {
      History<TrailState, TrailMove> game = History.of(TrailState.of(puzzle));
      for (TrailStep step : TrailSolver.explain(game.state())) {
        positions.add(game);
        game = game.play(step.move()).orElseThrow();
      }
    }
    Collections.shuffle(positions, new Random(1));
  }

  private List<TrailPuzzle> puzzles() throws IOException {
    if (boards.startsWith("size=")) {
      return LongStream.range(0, SEEDS)
          .mapToObj(seed -> TrailGenerator.parse(boards).generate(seed).puzzle())
          .toList();
    }
    List<TrailPuzzle> puzzles = new ArrayList<>();
    try (InputStream in = Files.newInputStream(Path.of(boards))) {
      PuzzleReader reader = PuzzleReader.of(in);
      for (var entry = reader.next(); entry.isPresent(); entry = reader.next()) {
        puzzles.add(((Content.Trail) entry.get().content()).puzzle());
      }
    }
    return puzzles;
  }

  @Benchmark
  public String hint() {
    next = (next + 1) % positions.size();
    return TrailAdvisor.hint(positions.get(next)).step().orElseThrow().message();
  }
}
