package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.History;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.verify.Verdict;
import dev.gridpuzzle.verify.Verifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private static final Budget SMALL = Budget.ofSteps(1_000);
  private static final TrailPuzzle SPARSE =
      TrailFormat.parseId("8x8mE:Kb7c47aBg30Bf41aBhBe1bBhBhBe15bK");

  @Test
  void everySearchGivesUpOnABoardThatIsTooOpen() {
    TrailState state = TrailState.of(SPARSE);

    assertThat(TrailSolver.analyze(SPARSE, SMALL).outcome())
        .isEqualTo(TrailAnalysis.Outcome.UNDECIDED);
    assertThat(TrailSolver.countSolutions(SPARSE, 2, SMALL)).isEmpty();
    assertThat(TrailSolver.solve(state, SMALL)).isEmpty();
    assertThat(TrailSolver.explain(state, SMALL)).isEmpty();
    assertThat(TrailSolver.movesToUndo(History.of(state), SMALL)).isEmpty();
    assertThat(TrailAdvisor.check(state, SMALL)).isEqualTo(TrailOutlook.UNDECIDED);
    assertThat(TrailAdvisor.hint(state, SMALL).outlook()).isEqualTo(TrailOutlook.UNDECIDED);
    assertThat(Verifier.verify(TrailFormat.id(SPARSE), SMALL).verdict())
        .isEqualTo(Verdict.UNDECIDED);
    assertThat(Verifier.verify(SavedGame.of(SPARSE).text(), SMALL).verdict())
        .isEqualTo(Verdict.UNDECIDED);
  }

  @Property(seed = "22", tries = 60)
  void aBudgetGivesTheRightAnswerOrNone(
      @ForAll long seed, @ForAll @IntRange(min = 4, max = 8) int size) {
    TrailPuzzle puzzle =
        TrailGenerator.standard()
            .withSize(size)
            .withDifficulty(Difficulty.EXPERT)
            .generate(seed)
            .puzzle();
    List<Optional<Difficulty>> grades = new ArrayList<>();
    for (int steps = 1; steps <= 1 << 14; steps *= 2) {
      TrailAnalysis analysis = TrailSolver.analyze(puzzle, Budget.ofSteps(steps));
      grades.add(analysis.difficulty());
      assertThat(analysis.outcome())
          .isEqualTo(
              analysis.difficulty().isPresent()
                  ? TrailAnalysis.Outcome.UNIQUE
                  : TrailAnalysis.Outcome.UNDECIDED);
    }

    assertThat(grades.stream().distinct())
        .containsExactly(Optional.empty(), Optional.of(Difficulty.EXPERT));
  }

  @Test
  void aConflictThatTheBudgetCutsShortSaysSo() {
    TrailPuzzle unsolvable = TrailFormat.parseId("4x4mE:D2B1cBdBdBdG");

    assertThat(
            TrailSolver.analyze(unsolvable, Budget.ofSteps(1)).conflict().orElseThrow().isMinimal())
        .isFalse();
    assertThat(TrailSolver.analyze(unsolvable, SMALL).conflict().orElseThrow().isMinimal())
        .isTrue();
  }
}
