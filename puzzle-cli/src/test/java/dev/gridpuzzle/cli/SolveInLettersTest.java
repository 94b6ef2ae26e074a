package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SolveInLettersTest {
  private static final String BOARD = Run.of("generate trail --seed 7 --letters").ok();

  @Test
  void writesTheStepsAndTheSolutionInLettersOnlyWhenAsked() {
    assertThat(Run.typing(BOARD, "solve --letters --explain").ok())
        .contains("place F in row 3, column 5.", "F is in row 3", "O M L H I\n");
    assertThat(Run.typing(BOARD, "solve").ok()).contains("15 13 12  8  9\n");
  }

  @Test
  void theSolutionReadsBack() {
    assertThat(Run.typing(Run.typing(BOARD, "solve --letters").ok(), "verify").ok())
        .contains("solved");
  }

  @Test
  void aBoardTooLargeForLettersHidesNoOther() {
    String large = Run.of("generate trail --seed 7 --size 6").ok();
    assertThat(Run.typing(large + "\n" + BOARD, "solve --letters").ok())
        .containsSubsequence("this board is in numbers", "36", "O M L H I");
  }
}
