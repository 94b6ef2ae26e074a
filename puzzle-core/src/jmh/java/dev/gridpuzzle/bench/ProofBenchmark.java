package dev.gridpuzzle.bench;

import dev.gridpuzzle.testing.ChocoOracle;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import java.util.List;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Proves the same 5x5 boards unique, with Choco and with our solver. */
@State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 2)
public class ProofBenchmark {
  private static final int BOARDS = 1000;

  private List<TrailPuzzle> puzzles = List.of();
  private int next;

  @Setup
  public void generateBoards() {
    puzzles =
        LongStream.range(0, BOARDS)
            .mapToObj(seed -> TrailGenerator.standard().generate(seed).puzzle())
            .toList();
  }

  /** Choco is much code, and takes long to reach its best speed. */
  @Benchmark
  @Warmup(iterations = 25, time = 1)
  public int choco() {
    return requireOne(ChocoOracle.solutions(nextPuzzle().picture(), 2).size());
  }

  @Benchmark
  public int solver() {
    return requireOne(TrailSolver.countSolutions(nextPuzzle(), 2).orElseThrow());
  }

  private TrailPuzzle nextPuzzle() {
    next = (next + 1) % BOARDS;
    return puzzles.get(next);
  }

  private static int requireOne(int solutions) {
    if (solutions != 1) {
      throw new IllegalStateException("A board has " + solutions + " solutions");
    }
    return solutions;
  }
}
