package dev.gridpuzzle.bench;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.testing.ChocoOracle;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import java.util.Optional;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Generates the trails of seeds 0, 1, 2 and so on. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class TrailBenchmark {
  private static final int CHECKED = 20;

  @Param({
    "5 any",
    "5 easy",
    "5 medium",
    "5 hard",
    "5 expert",
    "8 easy",
    "8 medium",
    "8 hard",
    "8 expert"
  })
  public String request = "";

  TrailGenerator generator = TrailGenerator.standard();
  private Optional<Difficulty> wanted = Optional.empty();
  private long seed;

  @Setup
  public void chooseOptions() {
    wanted = Stream.of(Difficulty.values()).filter(d -> request.endsWith(d.label())).findFirst();
    TrailGenerator sized = generator.withSize(request.charAt(0) - '0');
    generator = wanted.map(sized::withDifficulty).orElse(sized);
  }

  @Benchmark
  public Generated<TrailPuzzle> generate() {
    return generator.generate(seed++);
  }

  @TearDown(Level.Trial)
  public void checkTheLastBoards() {
    for (long checked = seed - CHECKED; checked < seed; checked++) {
      Generated<TrailPuzzle> made = generator.generate(checked);
      Difficulty grade = TrailSolver.analyze(made.puzzle()).difficulty().orElseThrow();
      if (ChocoOracle.solutions(made.puzzle().picture(), 2).size() != 1
          || grade != wanted.orElse(made.difficulty())) {
        throw new IllegalStateException("Seed " + checked + " gave a wrong board for " + request);
      }
    }
  }
}
