package dev.gridpuzzle.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.testing.Fixtures;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SudokuReasonsTest {
  /** The numbers that the rules allow in a cell, by trying each. */
  private static List<Integer> fitting(Board board, Cell cell) {
    return Stream.of(1, 2, 3, 4)
        .filter(
            number ->
                board.numberAt(cell) == Board.EMPTY
                    && SudokuPuzzle.violations(board.with(cell, number)).isEmpty())
        .toList();
  }

  private static List<Cell> marked(Reason reason, Role role) {
    return reason.cells().stream()
        .filter(mark -> mark.role() == role)
        .map(Reason.Mark::cell)
        .toList();
  }

  private static List<Cell> narrowed(Board board, Placement move) {
    Board after = board.with(move.cell(), move.number());
    return board.cells().stream()
        .filter(
            cell -> !cell.equals(move.cell()) && !fitting(board, cell).equals(fitting(after, cell)))
        .toList();
  }

  private static int fewest(Board board) {
    return board.cells().stream()
        .filter(cell -> board.numberAt(cell) == Board.EMPTY)
        .mapToInt(cell -> fitting(board, cell).size())
        .min()
        .orElseThrow();
  }

  @Test
  void everyReasonIsTrueOfTheBoard() {
    Set<String> codes = new HashSet<>();
    Random random = new Random(26);
    for (int game = 0; game < 3000; game++) {
      SudokuState state =
          Fixtures.playAtRandom(
                  SudokuState.of(SudokuPuzzle.of(random.ints(24, 1, 5).toArray())),
                  game % 11,
                  random)
              .state();
      for (SudokuHint hint : SudokuAdvisor.hint(state).stream().toList()) {
        assertThat(hint.reasons()).isNotEmpty().allSatisfy(reason -> check(state, hint, reason));
        hint.reasons().forEach(reason -> codes.add(reason.code()));
        assertThat(hint.nudge().cells())
            .noneMatch(
                mark -> hint.move() instanceof Placement place && place.cell().equals(mark.cell()));
      }
    }
    assertThat(codes).hasSize(9);
  }

  private static void check(SudokuState state, SudokuHint hint, Reason reason) {
    Board board = state.board();
    Board afterBest = state.play(hint.move()).orElseThrow().board();
    List<Integer> numbers = reason.numbers();
    List<Cell> subjects = marked(reason, Role.SUBJECT);
    assertThat(reason.in(Language.english()).split(" ", -1)).hasSizeBetween(5, 30);
    switch (reason.code()) {
      case "sudoku.starves", "sudoku.narrows", "sudoku.crowds" -> {
        SudokuMove.Place worse =
            new SudokuMove.Place(numbers.get(0), marked(reason, Role.RULED_OUT).get(0));
        assertThat(SudokuAdvisor.chances(state).get(worse)).isLessThan(hint.chance());
        if (reason.code().equals("sudoku.crowds")) {
          assertThat(subjects).isEqualTo(narrowed(board, worse));
        } else {
          assertThat(fitting(state.play(worse).orElseThrow().board(), subjects.get(0)))
              .isEqualTo(numbers.subList(1, numbers.size()));
        }
      }
      case "sudoku.nothing-fits" ->
          assertThat(state.legalMoves()).containsExactly(new SudokuMove.Pass());
      case "sudoku.hopeless" -> assertThat(fitting(board, subjects.get(0))).isEmpty();
      case "sudoku.wins" -> assertThat(afterBest.isFull()).isTrue();
      case "sudoku.tightest" ->
          assertThat(numbers)
              .isEqualTo(fitting(board, ((Placement) hint.move()).cell()))
              .hasSize(fewest(board));
      case "sudoku.takes-nothing" -> assertThat(narrowed(board, (Placement) hint.move())).isEmpty();
      case "sudoku.keeps-open" -> assertThat(numbers).isNotEmpty().hasSize(fewest(afterBest));
      default -> throw new AssertionError(reason.code());
    }
  }

  @Test
  void aReviewPutsTheMostCostlyMoveFirst() {
    SudokuMove pass = new SudokuMove.Pass();
    List<SudokuMistake> mistakes =
        SudokuAdvisor.review(
            Fixtures.play(SudokuState.of(Fixtures.DEAL), List.of(pass, pass, pass, pass)));

    assertThat(mistakes)
        .extracting(mistake -> mistake.played().round())
        .containsExactly(3, 2, 1, 0);
    assertThat(mistakes.get(1).chance())
        .isCloseTo(0.9196524876, org.assertj.core.data.Offset.offset(1e-9));
    assertThat(mistakes.get(0).in(Language.english()))
        .startsWith("Round 3: passing left you a chance of 0%, where 2 in row");
  }
}
