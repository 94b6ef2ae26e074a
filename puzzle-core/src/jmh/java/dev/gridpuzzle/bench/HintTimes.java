package dev.gridpuzzle.bench;

import dev.gridpuzzle.History;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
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
  /** What {@link Samples#named} takes. */
  @Param({
    "size=5 difficulty=expert",
    "size=6 difficulty=expert",
    "size=7 difficulty=expert",
    "size=8 difficulty=expert",
    "size=8",
    "size=8 level=10",
    "hidoku 15",
    "numbrix 15",
    "hex 15"
  })
  public String boards = "";

  private final List<History<TrailState, TrailMove>> positions = new ArrayList<>();
  private int next;

  @Setup
  public void solveTheBoards() throws IOException {
    for (TrailPuzzle puzzle : Samples.named(boards)) {
      History<TrailState, TrailMove> game = History.of(TrailState.of(puzzle));
      for (TrailStep step : TrailSolver.explain(game.state())) {
        positions.add(game);
        game = game.play(step.move()).orElseThrow();
      }
    }
    Collections.shuffle(positions, new Random(1));
  }

  @Benchmark
  public String hint() {
    next = (next + 1) % positions.size();
    return TrailAdvisor.hint(positions.get(next)).step().orElseThrow().message();
  }
}
