package dev.gridpuzzle.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
  private static String outputOf(Runnable program) {
    PrintStream normal = System.out;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    System.setOut(new PrintStream(out, true, UTF_8));
    try {
      program.run();
    } finally {
      System.setOut(normal);
    }
    return out.toString(UTF_8);
  }

  @Test
  void theQuickStartPlaysIsRejectedAndUndoes() {
    assertThat(outputOf(() -> QuickStart.main(new String[0])))
        .containsSubsequence(
            "Played: [Place[number=6", "trail.not-touching: 7 must touch 6", "After undo: []");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 7})
  void theBotWinsBothPuzzles(long seed) {
    TrailState trail = TrailState.of(TrailGenerator.standard().generate(seed).puzzle());
    assertThat(outputOf(() -> Bot.main(new String[] {Long.toString(seed)})))
        .contains(
            "Trail won in 24 moves: " + TrailSolver.complete(trail).orElseThrow(),
            "Micro Sudoku won in ");
  }

  @Test
  void theBotPassesWhenItMustAndGivesUpWhenNothingHelps() {
    SudokuState needsAPass = SudokuState.of(SudokuFormat.parse("sudoku:11111111111122222222"));
    assertThat(Bot.win(needsAPass).orElseThrow().state().passesUsed()).isEqualTo(1);
    assertThat(Bot.win(SudokuState.of(SudokuFormat.parse("sudoku:" + "1".repeat(24))))).isEmpty();
  }

  @Test
  void aFridayGetsTheHardPuzzleOfItsDate() {
    TrailPuzzle puzzle =
        TrailGenerator.standard().withDifficulty(Difficulty.HARD).generate(20261225).puzzle();
    assertThat(PuzzleOfTheDay.svg(LocalDate.of(2026, 12, 25)))
        .isEqualTo(TrailFormat.svg(puzzle, Notation.NUMBERS));
  }
}
