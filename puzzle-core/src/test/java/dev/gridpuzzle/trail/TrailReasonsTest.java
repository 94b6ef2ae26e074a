package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.testing.AnyBoards;
import dev.gridpuzzle.testing.ChocoOracle;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.ReasonChecker;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.words.Claim;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TrailReasonsTest {
  private static int words(Message message) {
    return message.in(Language.english()).split(" ", -1).length;
  }

  /** Checks each step of a puzzle, and returns the codes that came up. */
  private static Set<String> check(TrailPuzzle puzzle) {
    Set<String> codes = new HashSet<>();
    TrailState state = TrailState.of(puzzle);
    Board solution = TrailSolver.complete(state).orElseThrow();
    for (TrailStep step : TrailSolver.explain(state)) {
      if (step.technique() != TrailTechnique.SEARCH) {
        ReasonChecker.check(state, step.reasons(), step.move());
      }
      for (Reason reason : step.reasons()) {
        codes.add(reason.code());
        assertThat(words(reason)).as("%s", reason).isLessThanOrEqualTo(30);
        assertThat(reason.in(Language.english()))
            .matches("[A-Z0-9][^.{}]*[a-z0-9]\\.")
            .doesNotContain("  ");
        assertThat(reason.cells())
            .noneMatch(
                mark ->
                    !reason.isSupposed()
                        && mark.role() == Role.RULED_OUT
                        && solution.numberAt(mark.cell()) == mark.number());
      }
      assertThat(
              step.nudge().numbers().isEmpty()
                  || step.nudge().cells().stream()
                      .noneMatch(mark -> mark.cell().equals(step.move().cell())))
          .isTrue();
      assertThat(String.join(" ", step.explanation(Notation.NUMBERS)))
          .isEqualTo(
              step.reasons().stream()
                  .map(reason -> reason.in(Language.english()))
                  .collect(Collectors.joining(" ")));
      state = state.play(step.move()).orElseThrow();
    }
    assertThat(state.board()).isEqualTo(solution);
    return codes;
  }

  @ParameterizedTest
  @CsvSource({"4, 700", "5, 1200", "6, 120", "7, 40", "8, 30"})
  @Tag("slow")
  void everyReasonFollowsOnManyGeneratedBoards(int size, int boards) {
    everyReasonFollowsOnGeneratedBoards(size, boards);
  }

  @ParameterizedTest
  @CsvSource({"5, 100", "6, 16", "8, 4"})
  void everyReasonFollowsOnGeneratedBoards(int size, int boards) {
    TrailGenerator any = TrailGenerator.standard().withSize(size);
    assertThat(
            LongStream.range(0, boards)
                .parallel()
                .mapToObj(
                    seed ->
                        check(
                            (seed % 2 == 0 ? any : any.withDifficulty(Difficulty.EXPERT))
                                .generate(seed)
                                .puzzle()))
                .flatMap(Set::stream)
                .distinct())
        .contains("trail.touch", "trail.only-route", "trail.far-lines", "trail.suppose");
  }

  @Test
  void everyReasonFollowsOnBoardsWithoutClues() {
    assertThat(
            LongStream.range(0, Rounds.of(32, 120))
                .parallel()
                .mapToObj(seed -> check(Fixtures.hidoku(4 + (int) seed % 4, seed)))
                .flatMap(Set::stream)
                .distinct())
        .contains(
            "trail.distance",
            "trail.detour",
            "trail.reach",
            "trail.two-ways",
            "trail.route-needs",
            "trail.no-route",
            "trail.pocket",
            "trail.unfillable-pocket",
            "trail.last-few");
  }

  @Test
  void everyReasonFollowsOnBoardsOfAnyShape() {
    assertThat(
            LongStream.range(0, Rounds.of(100, 600))
                .parallel()
                .mapToObj(seed -> check(AnyBoards.unique(7, seed)))
                .flatMap(Set::stream)
                .distinct())
        .contains(
            "trail.colours",
            "trail.distance",
            "trail.only-route",
            "trail.two-ways",
            "trail.pocket",
            "trail.suppose");
  }

  @ParameterizedTest
  @EnumSource(names = {"HIDOKU", "NUMBRIX", "HEX"})
  void everyReasonFollowsOnABoardOfSeveralWords(Variant variant) {
    Random random = new Random(3);
    TrailPuzzle full = TrailPuzzle.ofGivens(variant, AnyBoards.path(variant, 13, 11, 8, random));
    assertThat(check(AnyBoards.thinned(full, 1, random))).contains("trail.touch", "trail.reach");
  }

  @Test
  void theCheckerNoticesAMissingPremise() {
    TrailState state = TrailState.of(TrailGenerator.standard().generate(7).puzzle());
    TrailStep step = TrailSolver.explain(state).get(0);
    Reason conclusion = step.reasons().get(step.reasons().size() - 1);
    Reason bare =
        new Claim(
            conclusion.code(),
            conclusion.numbers(),
            conclusion.cells(),
            List.of(),
            false,
            ((Claim) conclusion).wording());

    assertThatThrownBy(() -> ReasonChecker.check(state, List.of(bare), step.move()))
        .isInstanceOf(AssertionError.class);
  }

  @ParameterizedTest
  @CsvSource({"5, 300, 45, 90", "8, 60, 90, 400"})
  @Tag("slow")
  void theLongestStepOfAnExpertBoardIsShort(int size, int seeds, int median, int most) {
    TrailGenerator expert =
        TrailGenerator.standard().withSize(size).withDifficulty(Difficulty.EXPERT);
    int[] longest =
        LongStream.range(0, seeds)
            .mapToObj(seed -> TrailSolver.explain(TrailState.of(expert.generate(seed).puzzle())))
            .mapToInt(
                steps ->
                    steps.stream()
                        .mapToInt(
                            step -> step.reasons().stream().mapToInt(TrailReasonsTest::words).sum())
                        .max()
                        .orElseThrow())
            .sorted()
            .toArray();

    assertThat(longest[seeds / 2]).isLessThanOrEqualTo(median);
    assertThat(longest[seeds - 1]).isLessThanOrEqualTo(most);
  }

  @Test
  void aReasonNamesTheClueThatDoesTheWork() {
    TrailStep step =
        TrailAdvisor.hint(TrailState.of(TrailGenerator.standard().generate(7).puzzle()))
            .step()
            .orElseThrow();

    assertThat(step.message())
        .isEqualTo(
            "6 is in row 3 and must touch 7, which is in column 5. That leaves only row 3, column 5.");
    assertThat(step.reasons().get(0).numbers()).containsExactly(6, 7);
    assertThat(step.reasons().get(1).premises()).containsExactly(step.reasons().get(0));
    assertThat(step.clues()).extracting(TrailClue::number).containsExactly(6, 7);
  }

  @Test
  void ofEquallyEasyStepsTheHintTakesOneBesideTheLastMove() {
    TrailState start =
        TrailState.of(
            TrailPuzzle.ofGivens(Fixtures.board("1 . . 4 / 8 7 6 5 / 9 10 11 12 / 16 . . 13")));
    for (List<TrailMove> moves :
        List.of(
            List.of(Fixtures.place(2, 0, 1), Fixtures.place(14, 3, 2)),
            List.of(Fixtures.place(14, 3, 2), Fixtures.place(2, 0, 1)))) {
      assertThat(
              TrailAdvisor.hint(Fixtures.play(start, moves)).step().orElseThrow().move().number())
          .isEqualTo(moves.get(1).number() + 1);
    }
  }

  @Property(seed = "25", tries = 100)
  void theWrongNumbersAreThoseThatDifferFromTheOneSolution(@ForAll long seed) {
    TrailState start = TrailState.of(TrailGenerator.standard().generate(seed).puzzle());
    Board solution = ChocoOracle.solutions(start.picture(), 1).get(0);
    History<TrailState, TrailMove> game = Fixtures.playAtRandom(start, 6, new Random(seed));
    Board board = game.state().board();

    assertThat(TrailAdvisor.hint(game).wrongNumbers())
        .isEqualTo(
            board.cells().stream()
                .filter(cell -> board.numberAt(cell) != solution.numberAt(cell))
                .map(board::numberAt)
                .filter(number -> number != Board.EMPTY)
                .sorted()
                .toList());
  }
}
