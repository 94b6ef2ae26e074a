package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.testing.ChocoOracle;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.GuessingPlayer;
import dev.gridpuzzle.testing.LiteralGrader;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelsTest {
  private static TrailGenerator at(int size, int level) {
    return TrailGenerator.standard().withSize(size).withLevel(level);
  }

  private static List<Integer> missing(TrailState state) {
    return IntStream.rangeClosed(1, state.puzzle().lastNumber())
        .filter(number -> state.cellOf(number).isEmpty())
        .boxed()
        .toList();
  }

  /** Plays numbers that have one open cell: the lowest missing one only, or any. */
  private static boolean isSolvedByPlainMoves(Board picture, boolean countingUp) {
    TrailState state = TrailState.of(TrailPuzzle.of(picture));
    while (state.status() == Status.PLAYING) {
      TrailState now = state;
      Optional<Integer> plain =
          missing(now).stream()
              .limit(countingUp ? 1 : 64)
              .filter(number -> now.openCells(number).size() == 1)
              .findFirst();
      if (plain.isEmpty()) {
        return false;
      }
      state =
          now.play(new TrailMove.Place(plain.get(), now.openCells(plain.get()).get(0)))
              .orElseThrow();
    }
    return true;
  }

  private static boolean opensPlainly(TrailPuzzle puzzle) {
    TrailState start = TrailState.of(puzzle);
    return missing(start).stream().anyMatch(number -> start.openCells(number).size() == 1);
  }

  private static void assertWellMade(TrailPuzzle puzzle, int level) {
    int cells = puzzle.lastNumber();
    List<Integer> givens = IntStream.rangeClosed(1, cells).filter(puzzle::isGiven).boxed().toList();
    assertThat(TrailSolver.analyze(puzzle).level()).hasValue(level);
    assertThat(givens)
        .startsWith(1)
        .hasSizeLessThanOrEqualTo(cells / 2)
        .noneMatch(number -> puzzle.clue(number).isPresent());
    assertThat(isSolvedByPlainMoves(puzzle.picture(), true)).isEqualTo(level == 1);
    assertThat(isSolvedByPlainMoves(puzzle.picture(), false)).isEqualTo(level <= 2);
    if (level <= 2) {
      assertThat(givens.stream().skip(1))
          .noneMatch(
              number ->
                  isSolvedByPlainMoves(Fixtures.without(puzzle.picture(), number), level == 1));
    }
    List<TrailStep> steps = TrailSolver.explain(TrailState.of(puzzle));
    assertThat(steps).allMatch(step -> step.reasons().size() <= 8);
    if (level >= 7) {
      assertThat(steps.subList(0, steps.size() - (cells + 2) / 3 + 1))
          .filteredOn(step -> step.technique().difficulty() != Difficulty.EASY)
          .hasSizeGreaterThanOrEqualTo(2);
    }
  }

  @ParameterizedTest
  @CsvSource({"4, 16", "5, 25", "6, 8", "7, 5", "8, 4"})
  @Tag("slow")
  void everyLevelKeepsItsPromises(int size, int seeds) {
    for (int level = 1; level <= 10; level++) {
      for (int seed = 0; seed < seeds; seed++) {
        Generated<TrailPuzzle> made = at(size, level).generate(seed);
        TrailPuzzle puzzle = made.puzzle();
        assertWellMade(puzzle, level);
        assertThat(TrailSolver.analyze(puzzle).difficulty()).contains(made.difficulty());
        assertThat(level > 5 || opensPlainly(puzzle)).isTrue();
        if (size <= 5 && level >= 4) {
          assertThat(puzzle.clues()).hasSize(size * size - 1);
        }
        if (seed == 0) {
          assertThat(ChocoOracle.solutions(puzzle.picture(), 2)).hasSize(1);
          assertThat(at(size, level).withStartCell(puzzle.startCell().orElseThrow()).generate(seed))
              .isEqualTo(made);
        }
      }
    }
  }

  /** The other cells are turns and mirror images of these. */
  @ParameterizedTest
  @CsvSource({
    "4,0,0,true",
    "4,0,1,true",
    "4,1,1,false",
    "5,0,0,true",
    "5,0,1,true",
    "5,0,2,true",
    "5,1,1,true",
    "5,1,2,false",
    "5,2,2,false",
    "6,2,2,true",
    "8,3,4,true"
  })
  void everyLevelExistsForEveryStart(int size, int row, int column, boolean allowsPlainOpening) {
    for (int level = 1; level <= 10; level++) {
      TrailPuzzle puzzle =
          at(size, level).withStartCell(new Cell(row, column)).generate(1).puzzle();

      assertThat(puzzle.startCell()).contains(new Cell(row, column));
      assertWellMade(puzzle, level);
      if (level <= 5) {
        assertThat(opensPlainly(puzzle)).isEqualTo(level <= 3 || allowsPlainOpening);
        assertThat(TrailSolver.explain(TrailState.of(puzzle)).get(0).technique())
            .isEqualTo(TrailTechnique.ONLY_CELL);
      }
    }
  }

  @Test
  @Tag("slow")
  void aPlayerThatSharesNothingWithTheModelWritesMoreAsTheLevelsRise() {
    int seeds = 61;
    int[] medians =
        IntStream.of(1, 2, 3, 4, 6, 10)
            .map(
                level ->
                    LongStream.range(0, seeds)
                        .parallel()
                        .mapToInt(
                            seed ->
                                GuessingPlayer.numbersWritten(
                                    at(5, level).generate(seed).puzzle(), seed))
                        .sorted()
                        .toArray()[seeds / 2])
            .toArray();

    assertThat(medians).isSorted().doesNotHaveDuplicates();
    assertThat(medians[medians.length - 1]).isGreaterThan(63);
  }

  @Property(seed = "27", tries = 100)
  void aTurnedOrMirroredBoardKeepsItsEffort(
      @ForAll @IntRange(min = 4, max = 7) int size, @ForAll long seed, @ForAll boolean clues) {
    TrailPuzzle puzzle =
        clues
            ? TrailGenerator.standard().withSize(size).generate(seed).puzzle()
            : Fixtures.hidoku(size, seed);
    int effort = TrailSolver.analyze(puzzle).effort().orElseThrow();

    assertThat(Fixtures.images(puzzle.picture()))
        .allMatch(
            image -> TrailSolver.analyze(TrailPuzzle.of(image)).effort().orElseThrow() == effort);
  }

  @Test
  void effortIsWhatTheManualSays() {
    // Counting up: one for each of the two steps.
    assertThat(
            TrailSolver.analyze(
                    TrailPuzzle.ofGivens(
                        Fixtures.board("1 . 3 4 / 8 7 6 5 / 9 10 11 12 / 16 15 . 13")))
                .effort())
        .hasValue(2);
    // The 2 has two cells, so the 7 comes first, as the only plain move: 3, and 16 for leaving the
    // order.
    assertThat(
            TrailSolver.analyze(
                    TrailPuzzle.of(
                        Fixtures.board(
                            ". . . . . . / . 1 . 3 4 . / 7 8 . 6 5 . / . 9 10 11 12 . / . 16 15 14 13 . / . . . . . .")))
                .effort())
        .hasValue(3 + 1 + 16);
  }

  @Test
  void aLevelIsNoGrade() {
    assertThatIllegalArgumentException().isThrownBy(() -> at(5, 3).withDifficulty(Difficulty.EASY));
    assertThatIllegalArgumentException().isThrownBy(() -> at(5, 11));
    assertThat(TrailGenerator.parse("size=6 level=3 start=1,2"))
        .isEqualTo(at(6, 3).withStartCell(new Cell(0, 1)));
    assertThat(SavedGame.parseTrail(SavedGame.ofTrail(at(5, 3), 7).text()).label())
        .contains("Seed 7, level 3");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 7})
  void aSettersSpiralBecomesAPuzzleAtALevel(int level) {
    Board spiral =
        Fixtures.board("1 2 3 4 5 / 16 17 18 19 6 / 15 24 25 20 7 / 14 23 22 21 8 / 13 12 11 10 9");
    PathPuzzle made = at(8, level).fromPath(spiral, 1);

    assertThat(made.meetsRequest()).isTrue();
    assertThat(ChocoOracle.solutions(made.puzzle().picture(), 2)).containsExactly(spiral);
    assertWellMade(made.puzzle(), level);
  }

  @Property(seed = "28", tries = 24)
  void aPathBecomesAPuzzleOfAGradeWithNoSpareGiven(
      @ForAll @IntRange(min = 5, max = 6) int size,
      @ForAll @IntRange(min = 0, max = 3) int grade,
      @ForAll long seed) {
    List<Cell> path = KingPaths.random(size, seed);
    Difficulty wanted = Fixtures.GRADES.get(grade);
    PathPuzzle made = TrailGenerator.standard().withDifficulty(wanted).fromPath(path, seed);
    Board picture = made.puzzle().picture();

    assertThat(made.meetsRequest()).isTrue();
    assertThat(LiteralGrader.grade(picture)).isEqualTo(wanted);
    assertThat(ChocoOracle.solutions(picture, 2))
        .singleElement()
        .matches(
            solution ->
                path.stream().allMatch(cell -> solution.numberAt(cell) == path.indexOf(cell) + 1));
    assertThat(IntStream.rangeClosed(2, size * size).filter(made.puzzle()::isGiven))
        .noneMatch(
            given ->
                TrailSolver.analyze(TrailPuzzle.of(Fixtures.without(picture, given)))
                    .difficulty()
                    .equals(Optional.of(wanted)));
  }

  @Test
  void aGridThatIsNoPathGetsItsBrokenRule() {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                TrailGenerator.standard()
                    .fromPath(Fixtures.board("1 2 3 4 / 5 6 7 8 / 12 11 10 9 / 13 14 15 16"), 1))
        .withMessage("5 must touch 4, which is in row 1, column 4.");
  }
}
