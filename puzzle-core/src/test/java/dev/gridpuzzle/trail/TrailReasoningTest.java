package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.History;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.testing.ChocoOracle;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.LiteralGrader;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrailReasoningTest {
  /** Boards from the generator of shlomif/abc-path. */
  @ParameterizedTest
  @CsvSource({
    "EASY, 5x5mE:25_24_11_12_18_17_9_5a1c6_2e3_23e10_19e16_13e20_21_22_8_7_14_4_15",
    "MEDIUM, 5x5mE:10_25_15_22_17_3_23_7d1_2_6e11_5e12_19e13_21e16_24_14_9_8_4_18_20",
    "HARD, 5x5mE:18_14_24_16_19_7_2_25e10_11e8_13e21_5e3_17_1d15_9_22_12_20_4_6_23",
    "EXPERT, 5x5mE:25_7_2_10_14_21_20_19e18_4e23_6e22_15a1c11_13e9_8_5_24_3_17_16_12"
  })
  void gradesTheReferenceBoards(Difficulty grade, String id) {
    TrailPuzzle puzzle = TrailFormat.parse(id);
    assertThat(TrailSolver.analyze(puzzle).difficulty()).contains(grade);
    assertThat(LiteralGrader.grade(puzzle.picture())).isEqualTo(grade);
  }

  @Property(seed = "5", tries = 400)
  void theGradeIsTheFirstThatFinishes(
      @ForAll @IntRange(min = 4, max = 5) int size, @ForAll long seed) {
    Generated<TrailPuzzle> made = TrailGenerator.standard().withSize(size).generate(seed);
    assertThat(made.difficulty()).isEqualTo(LiteralGrader.grade(made.puzzle().picture()));
  }

  @ParameterizedTest
  @CsvSource({"4, 500", "5, 2000", "6, 200", "7, 60", "8, 40"})
  @Tag("slow")
  void everyStepIsSoundAndTheHardestIsTheGrade(int size, int boards) {
    for (long seed = 0; seed < boards; seed++) {
      Generated<TrailPuzzle> made = TrailGenerator.standard().withSize(size).generate(seed);
      TrailState start = TrailState.of(made.puzzle());
      Board solution = TrailSolver.complete(start).orElseThrow();
      List<TrailStep> steps = TrailSolver.explain(start);

      assertThat(steps.stream().<TrailMove>map(TrailStep::move))
          .containsExactlyInAnyOrderElementsOf(Fixtures.movesTo(solution, start));
      assertThat(steps.stream().flatMap(step -> step.eliminations().stream()))
          .noneMatch(
              out ->
                  out.cells().stream().anyMatch(cell -> solution.numberAt(cell) == out.number()));
      assertThat(
              steps.stream()
                  .map(step -> step.technique().difficulty())
                  .max(Comparator.naturalOrder()))
          .contains(made.difficulty());
    }
  }

  @Property(seed = "6", tries = 150)
  void aTurnedOrMirroredBoardKeepsItsGrade(
      @ForAll @IntRange(min = 4, max = 8) int size, @ForAll long seed) {
    Generated<TrailPuzzle> made = TrailGenerator.standard().withSize(size).generate(seed);
    assertThat(Fixtures.images(made.puzzle().picture()))
        .allMatch(
            image ->
                TrailSolver.analyze(TrailPuzzle.of(image))
                    .difficulty()
                    .equals(Optional.of(made.difficulty())));
  }

  @Test
  @Tag("slow")
  void aBoardBeyondTheGradesIsExtremeAndStillExplained() {
    TrailPuzzle puzzle =
        TrailFormat.parse("7x7mE:D8C4AgBb14c1_15AgBc48c49Ag47Aa35e37Ac40_29bA6D7A2_18");
    assertThat(ChocoOracle.solutions(puzzle.picture(), 2)).hasSize(1);
    assertThat(TrailSolver.analyze(puzzle).difficulty()).contains(Difficulty.EXTREME);
    assertThat(TrailSolver.explain(TrailState.of(puzzle)))
        .extracting(TrailStep::technique)
        .contains(TrailTechnique.BEYOND_GRADES);
  }

  @Test
  void whereSeveralSolutionsAreLeftAStepComesFromASearch() {
    TrailStep step =
        TrailAdvisor.hint(TrailState.of(TrailFormat.parseId("4x4mE:G1cBdBdBdG")))
            .step()
            .orElseThrow();

    assertThat(step.technique()).isEqualTo(TrailTechnique.SEARCH);
    assertThat(step.message()).contains("a search finds a solution");
  }

  @Test
  void aStepNamesWhatItRestsOn() {
    TrailPuzzle puzzle =
        TrailPuzzle.of(
            Fixtures.board(
                """
                . . 2 . . .
                . 1 . . . .
                . . 9 . . .
                . . . . . .
                . . . . . .
                . . . . . .
                """));
    TrailStep step = TrailSolver.explain(TrailState.of(puzzle)).get(0);
    assertThat(step.move()).isEqualTo(Fixtures.place(2, 0, 1));
    assertThat(step.technique()).isEqualTo(TrailTechnique.ONLY_CELL);
    assertThat(step.clues()).extracting(TrailClue::number).containsExactly(2);
    assertThat(step.cells()).containsExactly(new Cell(0, 0));
    assertThat(step.message())
        .isEqualTo("2 is in column 2 and must touch 1. That leaves only row 1, column 2.");
  }

  @Property(seed = "7", tries = 150)
  void aHintStartsFromThePlayersOwnPosition(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 6) int moves) {
    TrailState start = TrailState.of(TrailGenerator.standard().generate(seed).puzzle());
    History<TrailState, TrailMove> game = Fixtures.playAtRandom(start, moves, new Random(seed));
    int wrong = 0;
    for (var back = game;
        ChocoOracle.solutions(back.state().picture(), 1).isEmpty();
        back = back.undo()) {
      wrong++;
    }
    TrailHint hint = TrailAdvisor.hint(game);
    assertThat(hint.outlook())
        .isEqualTo(wrong == 0 ? TrailOutlook.COMPLETABLE : TrailOutlook.DEAD_END)
        .isEqualTo(TrailAdvisor.check(game.state()));
    assertThat(hint.movesToUndo().orElse(0)).isEqualTo(wrong);
    assertThat(hint.step().isPresent()).isEqualTo(wrong == 0);
    hint.step()
        .ifPresent(
            step ->
                assertThat(
                        ChocoOracle.solutions(
                            game.state().play(step.move()).orElseThrow().picture(), 1))
                    .hasSize(1));
  }
}
