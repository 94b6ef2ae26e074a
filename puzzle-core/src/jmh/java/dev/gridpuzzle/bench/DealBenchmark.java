package dev.gridpuzzle.bench;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.sudoku.SudokuAnalysis;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuSolver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Generates the Micro Sudoku deals of seeds 0, 1, 2 and so on. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class DealBenchmark {
  @Param({"EASY", "MEDIUM", "HARD", "EXPERT"})
  public Difficulty grade = Difficulty.EASY;

  private long seed;

  @Benchmark
  public Generated<SudokuPuzzle> generate() {
    return SudokuGenerator.standard().withDifficulty(grade).generate(seed++);
  }

  @TearDown(Level.Iteration)
  public void checkTheNextDeal() {
    SudokuAnalysis analysis = SudokuSolver.analyze(generate().puzzle());
    if (!analysis.isFair() || analysis.difficulty().orElseThrow() != grade) {
      throw new IllegalStateException("A deal is not fair and " + grade.label());
    }
  }
}
