package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.testing.AnyBoards;
import dev.gridpuzzle.testing.GuessingPlayer;
import dev.gridpuzzle.testing.Looks;
import dev.gridpuzzle.testing.Rounds;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a level promises on any board, checked through the rules and the hints alone. */
class AnyLevelsTest {
  /** The levels were tuned on seeds under 2,000. */
  private static final long FIRST_SEED = 5_000;

  /** Makes plain moves while there are any, or only those that count up. */
  private static TrailState afterPlainMoves(TrailPuzzle puzzle, boolean countingUp) {
    TrailState state = TrailState.of(puzzle);
    while (true) {
      Optional<TrailMove> move =
          state.legalMoves().stream()
              .filter(Placement.class::isInstance)
              .collect(Collectors.groupingBy(TrailMove::number, TreeMap::new, Collectors.toList()))
              .values()
              .stream()
              .limit(countingUp ? 1 : Long.MAX_VALUE)
              .filter(moves -> moves.size() == 1)
              .map(moves -> moves.get(0))
              .findFirst();
      if (move.isEmpty()) {
        return state;
      }
      state = state.play(move.get()).orElseThrow();
    }
  }

  private static long countEmpty(TrailState state) {
    return state.board().cells().stream().filter(cell -> state.board().numberAt(cell) == 0).count();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "variant=hidoku size=10",
        "variant=numbrix size=9",
        "variant=hex size=9",
        "variant=edges size=9x6",
        "variant=edges size=5 ends=hidden",
        "variant=hex size=9x9 shape=ring givens=symmetric ends=hidden"
      })
  void eachLevelIsExactAndKeepsItsPromises(String options) {
    for (int level = 1; level <= TrailGenerator.MAX_LEVEL; level++) {
      for (long seed = FIRST_SEED; seed < FIRST_SEED + Rounds.of(1, 4); seed++) {
        TrailPuzzle puzzle = TrailGenerator.parse(options).withLevel(level).generate(seed).puzzle();
        TrailAnalysis analysis = TrailSolver.analyze(puzzle);
        String name = "level " + level + ", " + puzzle;
        long stuck = countEmpty(afterPlainMoves(puzzle, false));

        assertThat(analysis.level()).as(name).hasValue(level);
        assertThat(analysis.difficulty().orElseThrow()).isLessThanOrEqualTo(Difficulty.HARD);
        assertThat(afterPlainMoves(puzzle, true).status() == Status.WON).isEqualTo(level == 1);
        assertThat(level <= 2 ? stuck == 0 : 5 * stuck >= puzzle.lastNumber()).as(name).isTrue();
        if (level <= 5) {
          assertThat(stuck).as(name).isLessThan(countEmpty(TrailState.of(puzzle)));
        }
        assertThat(TrailSolver.explain(TrailState.of(puzzle)))
            .allSatisfy(step -> assertThat(step.reasons()).as(name).hasSizeLessThanOrEqualTo(8));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"hidoku, 1", "hidoku, 2", "numbrix, 1", "numbrix, 2", "hex, 1", "edges, 2"})
  void theFirstTwoLevelsGiveAtMostHalfTheCellsAndNoneToSpare(String variant, int level) {
    TrailPuzzle puzzle =
        TrailGenerator.of(Variant.parse(variant), 7, 6)
            .withLevel(level)
            .generate(FIRST_SEED)
            .puzzle();

    assertThat(Looks.givens(puzzle))
        .hasSizeLessThanOrEqualTo(21)
        .filteredOn(cell -> !List.of(1, 42).contains(puzzle.givens().numberAt(cell)))
        .isNotEmpty()
        .noneMatch(
            cell ->
                afterPlainMoves(AnyBoards.without(puzzle, cell), level == 1).status()
                    == Status.WON);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hidoku", "numbrix", "edges"})
  void givensAndHardStepsAreSpreadOverTheQuarters(String variant) {
    for (int level : new int[] {5, 8, 10}) {
      TrailPuzzle puzzle =
          TrailGenerator.of(Variant.parse(variant), 10)
              .withLevel(level)
              .generate(FIRST_SEED)
              .puzzle();
      TrailState stuck = afterPlainMoves(puzzle, false);
      List<Cell> givens = Looks.givens(puzzle);
      List<Predicate<Cell>> quarters =
          IntStream.range(0, 4)
              .<Predicate<Cell>>mapToObj(
                  quarter -> cell -> cell.row() / 5 * 2 + cell.column() / 5 == quarter)
              .toList();

      assertThat(quarters).allMatch(in -> givens.stream().filter(in).count() >= givens.size() / 8);
      assertThat(quarters)
          .filteredOn(
              in ->
                  stuck.board().cells().stream()
                      .anyMatch(in.and(cell -> stuck.board().numberAt(cell) == 0)))
          .hasSizeGreaterThanOrEqualTo(3);
    }
  }

  /** The top must pass the median of Janko's Hidoku, and that of Ascent's hardest Numbrix. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"hidoku, 10, 2386", "numbrix, 9, 2570", "hex, 9, 0", "edges, 9, 0"})
  void aGuessingPlayerWorksHarderAtEachLevel(String variant, int size, int toPass) {
    TrailGenerator board = TrailGenerator.of(Variant.parse(variant), size);
    List<Integer> medians =
        IntStream.of(2, 4, 6, 8, 10)
            .mapToObj(board::withLevel)
            .map(
                generator ->
                    LongStream.range(FIRST_SEED, FIRST_SEED + 25)
                        .mapToInt(
                            seed ->
                                GuessingPlayer.wrongNumbers(
                                    generator.generate(seed).puzzle(), seed, 10_000))
                        .sorted()
                        .toArray()[12])
            .toList();

    assertThat(medians).isSortedAccordingTo(Comparator.naturalOrder()).doesNotHaveDuplicates();
    assertThat(medians.get(4)).isGreaterThan(toPass);
  }
}
