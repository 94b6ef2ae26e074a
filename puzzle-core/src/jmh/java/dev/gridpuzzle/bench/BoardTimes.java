package dev.gridpuzzle.bench;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import java.util.List;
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
 * Proves and verifies boards from 100 to 1,000 cells, in a small heap. JMH gives the percentiles.
 */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "-Xmx32m")
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class BoardTimes {
  /** What {@link Samples#named} takes. */
  @Param({"hidoku 10", "hidoku 15", "hidoku 20", "hidoku 25", "hidoku 31"})
  public String boards = "";

  private List<TrailPuzzle> puzzles = List.of();
  private int next;

  @Setup
  public void makeTheBoards() throws IOException {
    puzzles = Samples.named(boards);
  }

  private TrailPuzzle nextPuzzle() {
    next = (next + 1) % puzzles.size();
    return puzzles.get(next);
  }

  @Benchmark
  public int prove() {
    int count = TrailSolver.countSolutions(nextPuzzle(), 2).orElseThrow();
    if (count != 1) {
      throw new IllegalStateException(count + " solutions");
    }
    return count;
  }

  @Benchmark
  public Difficulty verify() {
    return Verifier.verify(new Content.Trail(nextPuzzle())).difficulty().orElseThrow();
  }
}
