package dev.gridpuzzle.sudoku;

import static dev.gridpuzzle.testing.Fixtures.put;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.testing.Fixtures;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SudokuRulesTest {
  private final SudokuState state =
      SudokuState.of(Fixtures.deal("33 34 12")).play(put(3, 0, 0)).orElseThrow();

  @ParameterizedTest
  @CsvSource({
    "1, 9, 9, sudoku.number-not-offered",
    "3, 3, 0, sudoku.cell-out-of-range",
    "3, 0, -4, sudoku.cell-out-of-range",
    "3, 0, 0, sudoku.cell-taken",
    "3, 0, 1, sudoku.equal-neighbours",
    "3, 1, 0, sudoku.equal-neighbours"
  })
  void namesTheFirstRuleBroken(int number, int row, int column, String code) {
    assertThat(Fixtures.violation(state.play(put(number, row, column))).code()).isEqualTo(code);
  }

  @Test
  void diagonalsAndRepeatsFurtherAlongAreFine() {
    assertThat(state.legalMoves()).contains(put(3, 1, 1), put(3, 0, 2));
  }

  @Test
  void theFourthPassLoses() {
    History<SudokuState, SudokuMove> game =
        Fixtures.play(SudokuState.of(Fixtures.DEAL), Collections.nCopies(4, new SudokuMove.Pass()));
    assertThat(game.undo().state().status()).isEqualTo(Status.PLAYING);
    assertThat(game.undo().state().passesLeft()).isZero();
    assertThat(game.state().status()).isEqualTo(Status.LOST);
    assertThat(game.state().offer()).isEmpty();
  }

  @Test
  void aDealThatRunsOutLoses() {
    assertThat(Fixtures.play(state, List.of(put(4, 0, 1), put(1, 0, 2))).state().status())
        .isEqualTo(Status.LOST);
  }

  @Test
  void aNumberThatFitsNowhereCannotBeChosen() {
    SudokuState crowded =
        Fixtures.play(
                SudokuState.of(Fixtures.deal("11 11 11 12")),
                List.of(put(1, 0, 1), put(1, 2, 0), put(1, 2, 2)))
            .state();
    assertThat(crowded.checkChoice(1).map(RuleViolation::code)).contains("sudoku.fits-nowhere");
    assertThat(crowded.checkChoice(2)).isEmpty();
  }

  @Test
  void thePublishedCountsOfLegalBoardsComeOut() {
    Set<Board> boards = Set.of(Board.of(3, 3, new int[9]));
    for (Cell cell : Board.of(3, 3, new int[9]).cells()) {
      boards =
          boards.stream()
              .flatMap(board -> IntStream.rangeClosed(0, 4).mapToObj(n -> board.with(cell, n)))
              .filter(board -> SudokuPuzzle.violations(board).isEmpty())
              .collect(Collectors.toSet());
    }
    assertThat(boards.size()).isEqualTo(299_025);
    assertThat(boards.stream().filter(Board::isFull).count()).isEqualTo(9_612);
  }

  @Test
  void whateverTakesABoardRefusesOneWithAHole() {
    Board holed = Board.ofPlaces(3, 3, 1, 0, 0, 0, Board.HOLE, 0, 0, 0, 0);
    List<ThrowingCallable> calls =
        List.of(
            () -> SudokuPuzzle.violations(holed),
            () -> SudokuSolver.complete(holed),
            () -> SudokuAdvisor.chance(holed, 1),
            () -> SudokuFormat.board(holed),
            () -> new Content.SudokuBoard(holed));
    for (ThrowingCallable call : calls) {
      assertThatIllegalArgumentException()
          .isThrownBy(call)
          .withMessageEndingWith("has no holes, unlike 1 . . / . X . / . . .");
    }
  }

  @Test
  void aDealHoldsPairsFromOneToFour() {
    assertThatIllegalArgumentException().isThrownBy(() -> SudokuPuzzle.of(1, 2, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> SudokuPuzzle.of(1, 5));
    assertThatIllegalArgumentException().isThrownBy(() -> SudokuPuzzle.of(List.of()));
  }
}
