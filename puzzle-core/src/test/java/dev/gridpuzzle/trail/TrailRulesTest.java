package dev.gridpuzzle.trail;

import static dev.gridpuzzle.testing.Fixtures.TRAIL;
import static dev.gridpuzzle.testing.Fixtures.place;
import static dev.gridpuzzle.testing.Fixtures.violation;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.sudoku.SudokuRule;
import dev.gridpuzzle.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrailRulesTest {
  private final TrailState state = TrailState.of(TRAIL).play(place(14, 2, 3)).orElseThrow();

  @ParameterizedTest
  @CsvSource({
    "26, 9, 9, trail.number-out-of-range",
    "0, 0, 0, trail.number-out-of-range",
    "14, 5, 0, trail.cell-out-of-range",
    "14, 0, -1, trail.cell-out-of-range",
    "14, 4, 2, trail.cell-taken",
    "14, 0, 0, trail.number-already-placed",
    "13, 0, 0, trail.off-clue-line",
    "25, 0, 0, trail.off-clue-line",
    "13, 2, 0, trail.not-touching",
    "15, 0, 0, trail.not-touching"
  })
  void namesTheFirstRuleBroken(int number, int row, int column, String code) {
    assertThat(violation(state.play(place(number, row, column))).code()).isEqualTo(code);
  }

  @Test
  void aViolationPointsAtItsCellsAndCountsFromOne() {
    RuleViolation broken = violation(state.play(place(13, 2, 0)));
    assertThat(broken.cells()).containsExactly(new Cell(2, 0), new Cell(2, 3));
    assertThat(broken.numbers()).containsExactly(13, 14);
    assertThat(TrailRule.of(broken)).contains(TrailRule.NOT_TOUCHING);
    assertThat(SudokuRule.of(broken)).isEmpty();
    assertThat(broken.message()).isEqualTo("13 must touch 14, which is in row 3, column 4.");
    assertThat(broken.message(Notation.LETTERS))
        .isEqualTo("M must touch N, which is in row 3, column 4.");
  }

  @Test
  void erasesOnlyThePlayersNumbers() {
    assertThat(state.play(new TrailMove.Erase(14)).orElseThrow()).isEqualTo(TrailState.of(TRAIL));
    assertThat(violation(state.play(new TrailMove.Erase(1))).code())
        .isEqualTo("trail.given-number");
    assertThat(violation(state.play(new TrailMove.Erase(2))).code())
        .isEqualTo("trail.number-not-placed");
  }

  @Test
  void openCellsLieOnTheLineAndTouchPlacedNeighbours() {
    assertThat(state.openCells(13)).containsExactly(new Cell(2, 2), new Cell(2, 4));
    assertThat(state.openCells(2)).containsExactly(new Cell(3, 1), new Cell(4, 1));
    assertThat(state.openCells(14)).containsExactly(new Cell(2, 3));
    assertThat(state.openCells(26)).isEmpty();
  }

  @Test
  void aCornerClueRunsAlongItsDiagonal() {
    assertThat(TRAIL.clueAt(new Cell(5, -1)).orElseThrow().line())
        .containsExactly(
            new Cell(4, 0), new Cell(3, 1), new Cell(2, 2), new Cell(1, 3), new Cell(0, 4));
  }

  @Test
  void aPictureListsEveryRuleThatItBreaks() {
    Board picture =
        Fixtures.board(
            """
            . 5 . .  . .
            5 . . .  . .
            7 . 1 .  . .
            . . . 7  . .
            . 1 . . 17 2
            . . . .  . .
            """);
    assertThat(TrailPuzzle.violations(picture))
        .extracting(RuleViolation::code)
        .containsExactlyInAnyOrder(
            "trail.repeated-clue",
            "trail.off-clue-line",
            "trail.number-already-placed",
            "trail.number-out-of-range");
    assertThatIllegalArgumentException().isThrownBy(() -> TrailPuzzle.of(picture));
    assertThatIllegalArgumentException().isThrownBy(() -> TrailPuzzle.of(Fixtures.blankPicture(9)));
  }
}
