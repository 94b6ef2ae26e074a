package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.testing.AnyBoards;
import dev.gridpuzzle.testing.ChocoOracle;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.LiteralGrader;
import dev.gridpuzzle.testing.Looks;
import dev.gridpuzzle.testing.Rounds;
import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The generator on boards other than bordered small squares. {@link AnyLevelsTest} has levels. */
class AnyGeneratorTest {
  private static Board onlySolution(TrailPuzzle puzzle) {
    List<Board> solutions = ChocoOracle.solutions(puzzle.variant(), puzzle.picture(), 2);
    assertThat(solutions).as("%s", puzzle).hasSize(1);
    return solutions.get(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "variant=hidoku size=6x5",
        "variant=hidoku size=5 ends=hidden",
        "variant=hidoku size=6x6 holes=6 givens=symmetric",
        "variant=numbrix size=6",
        "variant=numbrix size=7x5 holes=3 ends=hidden start=1,1",
        "variant=hex size=7 givens=symmetric",
        "variant=hex size=7x7 shape=heart",
        "variant=edges size=7x4",
        "variant=edges size=5 givens=symmetric ends=hidden"
      })
  void eachPuzzleHasOneSolutionAndExactlyItsGrade(String options) {
    for (Difficulty grade : Fixtures.GRADES) {
      TrailGenerator generator = TrailGenerator.parse(options).withDifficulty(grade);
      for (long seed = 0; seed < Rounds.of(2, 8); seed++) {
        Generated<TrailPuzzle> made = generator.generate(seed);
        TrailPuzzle puzzle = made.puzzle();

        assertThat(onlySolution(puzzle).cells()).hasSize(generator.lastNumber());
        assertThat(puzzle.variant()).isEqualTo(generator.variant());
        assertThat(LiteralGrader.grade(puzzle.variant(), puzzle.picture()))
            .isEqualTo(grade)
            .isEqualTo(made.difficulty());
        assertThat(puzzle.clues()).noneMatch(clue -> puzzle.isGiven(clue.number()));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void upToHardEveryGivenButTheEndsIsNeeded(Variant variant) {
    for (Difficulty grade : List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)) {
      TrailPuzzle puzzle = TrailGenerator.of(variant, 9).withDifficulty(grade).generate(3).puzzle();
      for (Cell cell : Looks.givens(puzzle)) {
        int number = puzzle.givens().numberAt(cell);
        if (number != 1 && number != puzzle.lastNumber()) {
          TrailAnalysis fewer = TrailSolver.analyze(AnyBoards.without(puzzle, cell));
          assertThat(fewer.difficulty().orElse(Difficulty.EXTREME)).isGreaterThan(grade);
        }
      }
    }
  }

  /** The figures are the median givens of Ascent's hardest setting. */
  @ParameterizedTest
  @CsvSource({"hidoku, 10, 37", "hidoku, 15, 84", "numbrix, 9, 13"})
  void anExpertPuzzleGivesFewerNumbersThanAscentsHardest(String variant, int size, int ascent) {
    TrailGenerator generator =
        TrailGenerator.of(Variant.parse(variant), size).withDifficulty(Difficulty.EXPERT);
    assertThat(
            LongStream.range(0, 20)
                .map(seed -> Looks.givens(generator.generate(seed).puzzle()).size())
                .average()
                .orElseThrow())
        .isLessThan(ascent);
  }

  @Test
  void randomOptionsAreKeptAndComeBackFromASave() {
    Random random = new Random(1);
    for (long seed = 0; seed < Rounds.of(60, 400); seed++) {
      Variant variant = List.of(Variant.values()).get(random.nextInt(4));
      boolean symmetric = random.nextBoolean();
      boolean hidden = random.nextBoolean();
      int holes = variant == Variant.EDGES ? 0 : 4 * random.nextInt(3);
      TrailGenerator board =
          TrailGenerator.of(variant, 7 + random.nextInt(5), 6 + 2 * random.nextInt(3));
      Cell start = board.grid().cells().get(random.nextInt(board.lastNumber()));
      TrailGenerator generator =
          board
              .withHoles(holes)
              .withSymmetricGivens(symmetric)
              .withHiddenEnds(hidden)
              .withStartCell(start);
      generator = random.nextBoolean() ? generator : generator.withLevel(1 + random.nextInt(6));

      SavedGame<TrailState, TrailMove> saved =
          SavedGame.parseAnyTrail(SavedGame.ofTrail(generator, seed).text());
      TrailPuzzle puzzle = saved.history().start().puzzle();
      TrailAnalysis analysis = TrailSolver.analyze(puzzle);

      String name = generator + " " + seed;
      TrailGenerator again = TrailGenerator.parse(saved.options().orElseThrow());
      assertThat(again).isEqualTo(generator).hasSameHashCodeAs(generator);
      assertThat(again.generate(seed).puzzle()).isEqualTo(puzzle);
      assertThat(TrailFormat.parseAny(TrailFormat.text(puzzle))).as(name).isEqualTo(puzzle);
      assertThat(analysis.difficulty()).as(name).isEqualTo(saved.difficulty());
      assertThat(puzzle.lastNumber()).isEqualTo(board.lastNumber() - holes);
      assertThat(puzzle.isGiven(1)).as(name).isEqualTo(!hidden);
      if (hidden || variant != Variant.EDGES) {
        assertThat(puzzle.isGiven(puzzle.lastNumber())).as(name).isEqualTo(!hidden);
      }
      if (puzzle.width() == board.grid().columns()) {
        assertThat(analysis.solutions().get(0).numberAt(start)).as(name).isEqualTo(1);
      }
      if (symmetric) {
        assertSymmetric(puzzle, Looks.givens(puzzle));
        assertSymmetric(puzzle, puzzle.givens().cells());
      }
    }
  }

  private static void assertSymmetric(TrailPuzzle puzzle, List<Cell> cells) {
    assertThat(cells)
        .map(cell -> new Cell(puzzle.height() - 1 - cell.row(), puzzle.width() - 1 - cell.column()))
        .containsExactlyInAnyOrderElementsOf(cells);
  }

  @Test
  void aSeedChoosesEachGradeAndGivesTheSamePuzzleWhenAskedForIt() {
    TrailGenerator generator = TrailGenerator.of(Variant.HEX, 7);
    Set<Difficulty> grades = new HashSet<>();
    for (long seed = 0; seed < 20; seed++) {
      Generated<TrailPuzzle> made = generator.generate(seed);
      grades.add(made.difficulty());
      assertThat(generator.withDifficulty(made.difficulty()).generate(seed)).isEqualTo(made);
      assertThat(TrailGenerator.of(Variant.NUMBRIX, 2).generate(seed).difficulty())
          .isEqualTo(Difficulty.EASY);
    }
    assertThat(grades).containsExactlyInAnyOrderElementsOf(Fixtures.GRADES);
  }

  @Test
  void withoutANewOptionItIsTheReleasedGenerator() {
    TrailGenerator released = TrailGenerator.standard().withSize(6);

    assertThat(TrailGenerator.of(Variant.EDGES, 6, 6)).isEqualTo(released);
    assertThat(released.withHiddenEnds(true).withHiddenEnds(false).withHoles(0))
        .isEqualTo(released);
    assertThat(TrailGenerator.standard().withHiddenEnds(true).withSize(6))
        .isEqualTo(released.withHiddenEnds(true));
    assertThatIllegalArgumentException().isThrownBy(() -> released.withSize(9));
    assertThatIllegalArgumentException().isThrownBy(() -> TrailGenerator.parse("size=9"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TrailGenerator.of(Variant.HEX, 9).withSize(5));
  }

  @Test
  void hexagonsTakeTheirTwoOutlines() {
    TrailPuzzle hexagon = TrailGenerator.of(Variant.HEX, 9).generate(1).puzzle();
    TrailPuzzle honeycomb = TrailGenerator.of(Variant.HEX, 7, 6).generate(1).puzzle();

    assertThat(TrailGenerator.parse("variant=hex size=9 start=2,1"))
        .isEqualTo(TrailGenerator.of(Variant.HEX, 9).withStartCell(new Cell(1, 3)));
    assertThat(hexagon.lastNumber()).isEqualTo(61);
    assertThat(TrailFormat.id(hexagon)).startsWith("9x9mH:");
    assertThat(honeycomb.lastNumber()).isEqualTo(42);
    assertThat(TrailFormat.id(honeycomb)).startsWith("7x6mC:");
  }

  @ParameterizedTest
  @EnumSource
  void eachShapeHasAPathInEachVariantAndGrowsWithItsSize(Shape shape) {
    for (Variant variant : List.of(Variant.HIDOKU, Variant.NUMBRIX, Variant.HEX)) {
      for (int size = 10; size <= 31; size += Rounds.of(21, 1)) {
        TrailGenerator generator = TrailGenerator.of(variant, shape, size, size);
        TrailPuzzle puzzle = generator.withDifficulty(Difficulty.EASY).generate(size).puzzle();

        assertThat(puzzle.givens().cells()).isEqualTo(generator.grid().cells());
        assertThat(puzzle.lastNumber()).isBetween(size * size * 2 / 5, size * size);
        assertThat(TrailGenerator.parse(generator.options())).isEqualTo(generator);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"HIDOKU", "NUMBRIX", "HEX"})
  void itFindsAPathIntoAndOutOfLongNarrowArms(Variant variant) {
    String comb = (".".repeat(22) + "/").repeat(2) + ("..XX".repeat(5) + "../").repeat(25);
    TrailGenerator generator =
        TrailGenerator.parse(
            "variant=" + variant.label() + " shape=" + comb + "..XX".repeat(5) + "..");
    for (long seed = 0; seed < 5; seed++) {
      assertThat(generator.withDifficulty(Difficulty.EASY).generate(seed).puzzle().lastNumber())
          .isEqualTo(2 * 22 + 26 * 12);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aPathOfOnesOwnBecomesTheOnlySolution(Variant variant) {
    Board path = AnyBoards.path(variant, 7, 6, variant == Variant.EDGES ? 0 : 2, new Random(4));
    TrailGenerator generator = TrailGenerator.of(variant, path);

    PathPuzzle level = generator.withLevel(5).withHiddenEnds(true).fromPath(path, 1);
    PathPuzzle grade = generator.withDifficulty(Difficulty.HARD).fromPath(path, 1);

    assertThat(List.of(level, grade))
        .allMatch(PathPuzzle::meetsRequest)
        .allSatisfy(made -> assertThat(onlySolution(made.puzzle())).isEqualTo(path));
    assertThat(level.level()).isEqualTo(5);
    assertThat(level.puzzle().startCell()).isEmpty();
    assertThat(grade.difficulty()).isEqualTo(Difficulty.HARD);
  }

  @Test
  void aPathThatAllowsNoSuchPuzzleGivesTheNearest() {
    Board path = Board.of(2, 3, 1, 2, 3, 6, 5, 4);

    PathPuzzle made = TrailGenerator.of(Variant.NUMBRIX, path).withLevel(9).fromPath(path, 1);

    assertThat(made.shortfall().orElseThrow().in(Language.english()))
        .isEqualTo("It is too easy or too hard for level 9.");
    assertThat(onlySolution(made.puzzle())).isEqualTo(path);
  }

  @Test
  void aPathOfOver400CellsSaysWhyItHasNoLevel() {
    Board path = AnyBoards.path(Variant.HIDOKU, 21, 20, 0, new Random(1));

    PathPuzzle made =
        TrailGenerator.of(Variant.HIDOKU, path).withDifficulty(Difficulty.EASY).fromPath(path, 1);

    assertThatThrownBy(made::level)
        .isInstanceOf(NoSuchElementException.class)
        .hasMessageContaining("400 cells");
    assertThatThrownBy(made::effort).hasMessageContaining("400 cells");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          variant=hidoku size=51x2                       | sides from 2 to 50
          variant=hex size=999999999                     | sides from 2 to 50
          variant=hex size=8                             | Choose 9, or 8x8
          variant=edges size=9x9 shape=ring              | choose the variant hidoku
          variant=edges size=9 holes=1                   | choose the variant hidoku
          variant=numbrix size=2x2 shape=ring            | Choose a larger size
          variant=hex size=2x2 shape=ring                | Choose a larger size
          variant=hidoku size=9 holes=28                 | from 0 to 27
          variant=hidoku size=11x11 shape=heart givens=symmetric | half turn
          variant=hidoku size=10 holes=3 givens=symmetric | even count
          variant=hidoku size=21 level=1                 | Levels end at 400 cells
          variant=hidoku size=8 level=8                  | ends at level 7
          variant=numbrix size=9 start=1,2               | Parity
          variant=hidoku size=11x11 shape=ring start=6,6 | in a hole
          variant=hidoku shape=..X../..X..               | separate parts
          variant=numbrix shape=X.X/.../X.X              | Parity
          variant=hidoku size=20 shape=.../.../...       | its own size
          variant=hidoku shape=../.                      | equal length
          variant=hidoku size=9 givens=few               | expected symmetric
          """)
  void whatPlainlyCannotBeIsRefusedAtOnce(String options, String advice) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TrailGenerator.parse(options))
        .withMessageContaining(advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          variant=hidoku shape=..X..X../..X..X../......../XXX.XXXX/XX...XXX/XX...XXX | Widen
          variant=numbrix shape=..XX/..../..XX start=1,1   | Choose another start
          variant=numbrix size=10 holes=2 givens=symmetric | a few more or fewer
          variant=numbrix size=2 difficulty=hard           | The nearest is easy
          variant=numbrix size=2x3 level=10                | Choose another level
          variant=hidoku size=2 ends=hidden                | Give the ends
          """)
  void aSearchInVainEndsAndSaysWhatToChange(String options, String advice) {
    TrailGenerator generator = TrailGenerator.parse(options);
    assertThatIllegalStateException()
        .isThrownBy(() -> generator.generate(1))
        .withMessageContaining(advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "size=5 difficulty=hard",
        "size=7 level=9",
        "variant=hex size=9",
        "variant=hidoku size=10 level=1",
        "variant=numbrix size=9 holes=4 level=8"
      })
  void aBudgetGivesTheSamePuzzleOrNone(String options) {
    TrailGenerator generator = TrailGenerator.parse(options);
    Generated<TrailPuzzle> unbounded = generator.generate(5);

    int steps = 1;
    while (generator.generate(5, Budget.ofSteps(steps)).isEmpty()) {
      steps += 1 + steps / 2;
    }

    assertThat(steps).isBetween(2, 200_000);
    assertThat(generator.generate(5, Budget.ofSteps(steps))).contains(unbounded);
  }
}
