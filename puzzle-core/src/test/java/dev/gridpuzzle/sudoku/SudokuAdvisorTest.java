package dev.gridpuzzle.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.testing.Fixtures;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SudokuAdvisorTest {
  @ParameterizedTest
  @CsvSource({"0, 0.9196524876", "1, 0.9917374846", "2, 0.9988137727", "3, 0.9997799529"})
  void reproducesTheReferenceChances(int passes, double reference) {
    double chance = SudokuAdvisor.chance(Board.of(3, 3, new int[9]), passes);
    assertThat(chance).isCloseTo(reference, within(1e-10));
    assertThat(chance * Math.pow(16, 12) % 1).isZero();
  }

  @Test
  void oneCellThatTakesOneNumberIsWonSevenTimesInSixteen() {
    assertThat(SudokuAdvisor.chance(Fixtures.board("3 1 2 / 2 . 3 / 3 1 2"), 0))
        .isEqualTo(7.0 / 16);
  }

  @Test
  void tiesGoToTheLowestRowColumnAndNumber() {
    SudokuState state = SudokuState.of(Fixtures.deal("42"));
    Map<SudokuMove, Double> chances = SudokuAdvisor.chances(state);
    assertThat(chances.keySet()).containsExactlyElementsOf(state.legalMoves());
    assertThat(chances.get(Fixtures.put(4, 2, 2)))
        .isEqualTo(chances.get(Fixtures.put(2, 0, 0)))
        .isEqualTo(Collections.max(chances.values()));
    assertThat(SudokuAdvisor.hint(state).orElseThrow().move()).isEqualTo(Fixtures.put(2, 0, 0));
  }

  @Test
  void aHintIsTheSameWhateverIsToCome() {
    List<SudokuMove> moves = List.of(Fixtures.put(3, 0, 0), Fixtures.put(4, 1, 0));
    assertThat(SudokuAdvisor.hint(Fixtures.play(SudokuState.of(Fixtures.DEAL), moves).state()))
        .isPresent()
        .isEqualTo(
            SudokuAdvisor.hint(
                Fixtures.play(SudokuState.of(Fixtures.deal("33 42 43 11")), moves).state()));
  }

  @Property(seed = "10", tries = 200)
  void winsEveryGeneratedDeal(@ForAll long seed, @ForAll @IntRange(max = 4) int grade) {
    SudokuGenerator any = SudokuGenerator.standard();
    Generated<SudokuPuzzle> made =
        (grade == 4 ? any : any.withDifficulty(Fixtures.GRADES.get(grade))).generate(seed);
    SudokuState state = SudokuState.of(made.puzzle());
    while (state.status() == Status.PLAYING) {
      state = state.play(SudokuAdvisor.hint(state).orElseThrow().move()).orElseThrow();
    }
    assertThat(state.status()).isEqualTo(Status.WON);
    assertThat(made.puzzle().offers()).hasSize(12);
    assertThat(any.withDifficulty(made.difficulty()).generate(seed)).isEqualTo(made);
  }
}
