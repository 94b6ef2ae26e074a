package dev.gridpuzzle.sudoku;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.testing.Fixtures;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SudokuSolverTest {
  private static final String EMPTY = "000000000";

  /** Each number is a 1 with the given chance, and otherwise uniform. */
  private static SudokuPuzzle deal(long seed, int percentOnes) {
    Random random = new Random(seed);
    return SudokuPuzzle.of(
        IntStream.range(0, 24)
            .map(i -> random.nextInt(100) < percentOnes ? 1 : 1 + random.nextInt(4))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 50, 70, 85})
  void findsTheFewestPassesAsBruteForceDoes(int percentOnes) {
    for (long seed = 0; seed < 25; seed++) {
      SudokuPuzzle deal = deal(seed, percentOnes);
      SudokuAnalysis analysis = SudokuSolver.analyze(deal);
      int fewest = new BruteForce(deal).fewestPasses(EMPTY, 0, 0);
      assertThat(analysis.minPasses().orElse(BruteForce.NEVER)).isEqualTo(fewest);
      analysis
          .solution()
          .ifPresent(
              line -> {
                SudokuState end = Fixtures.play(SudokuState.of(deal), line).state();
                assertThat(end.status()).isEqualTo(Status.WON);
                assertThat(end.passesUsed()).isEqualTo(fewest);
              });
    }
  }

  @Property(seed = "9", tries = 100)
  void findsTheLastRoundThatCouldBeWon(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 12) int moves) {
    SudokuPuzzle deal =
        SudokuGenerator.standard().withDifficulty(Difficulty.HARD).generate(seed).puzzle();
    History<SudokuState, SudokuMove> game =
        Fixtures.playAtRandom(SudokuState.of(deal), moves, new Random(seed));
    BruteForce oracle = new BruteForce(deal);
    int spoiled = 0;
    for (var back = game; !canWin(oracle, back.state()); back = back.undo()) {
      spoiled++;
    }
    assertThat(SudokuSolver.movesToUndo(game)).hasValue(spoiled);
    assertThat(SudokuSolver.solve(game.state()).isPresent()).isEqualTo(spoiled == 0);
  }

  private static boolean canWin(BruteForce oracle, SudokuState state) {
    String board =
        state.board().cells().stream()
            .map(cell -> Integer.toString(state.board().numberAt(cell)))
            .collect(joining());
    return oracle.fewestPasses(board, state.round(), state.passesUsed()) != BruteForce.NEVER;
  }

  @ParameterizedTest
  @CsvSource({"EASY, 0.9, 1.01", "MEDIUM, 0.6, 0.9", "HARD, 0.3, 0.6", "EXPERT, 0, 0.3"})
  void aGeneratedDealLiesInItsBand(Difficulty grade, double from, double under) {
    for (long seed = 0; seed < 3; seed++) {
      SudokuPuzzle deal = SudokuGenerator.standard().withDifficulty(grade).generate(seed).puzzle();
      double chance = new BruteForce(deal).carelessChance(EMPTY, 0, 0);
      assertThat(chance).isGreaterThanOrEqualTo(from).isLessThan(under);
      assertThat(SudokuSolver.analyze(deal).carelessChance()).isCloseTo(chance, within(1e-12));
      assertThat(SudokuSolver.analyze(deal).difficulty()).contains(grade);
    }
  }

  @Test
  void theCarelessPlayersMeanChanceIsThePublishedOne() {
    Random seeds = new Random(1);
    double mean =
        seeds
            .longs(2000)
            .mapToDouble(seed -> CarelessPlayer.chance(deal(seed, 0)))
            .average()
            .orElseThrow();
    assertThat(mean).isCloseTo(0.9288196386, within(0.005));
  }

  @Test
  void completesABoardOnlyIfSomeNumbersCan() {
    assertThat(SudokuSolver.complete(Fixtures.board(". 1 . / 2 . 3 / . 4 ."))).isEmpty();
    Board full = SudokuSolver.complete(Fixtures.board(". 1 . / 2 . 3 / . 1 .")).orElseThrow();
    assertThat(full.numberAt(1, 1)).isEqualTo(4);
    assertThat(full.isFull()).isTrue();
    assertThat(SudokuPuzzle.violations(full)).isEmpty();
  }
}
