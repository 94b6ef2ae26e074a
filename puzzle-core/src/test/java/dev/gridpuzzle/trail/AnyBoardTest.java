package dev.gridpuzzle.trail;

import static dev.gridpuzzle.testing.AnyBoards.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Look;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.testing.AnyBoards;
import dev.gridpuzzle.testing.ChocoOracle;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.LiteralGrader;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.verify.Verifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.FutureTask;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules, the solver and the verdicts on boards of every variant and shape. */
class AnyBoardTest {
  private static TrailPuzzle blank(Variant variant, int width, int height) {
    return TrailPuzzle.ofGivens(variant, Board.of(height, width, new int[width * height]));
  }

  /** OEIS counts each path once in A003685 and A308129, and in both directions in A096969. */
  @ParameterizedTest
  @CsvSource({
    "NUMBRIX, 2, 2, 8",
    "NUMBRIX, 3, 3, 40",
    "NUMBRIX, 4, 4, 552",
    "NUMBRIX, 5, 5, 8648",
    "NUMBRIX, 3, 4, 124",
    "NUMBRIX, 5, 3, 264",
    "NUMBRIX, 3, 6, 672",
    "HIDOKU, 2, 2, 24",
    "HIDOKU, 3, 3, 784"
  })
  void aBlankBoardHasThePublishedCountOfPaths(Variant variant, int width, int height, int paths) {
    assertThat(TrailSolver.countSolutions(blank(variant, width, height), 100_000)).hasValue(paths);
  }

  /** A ladder of n rungs has n * n - n + 2 paths (OEIS A003682). This one takes several words. */
  @Test
  void aLongLadderHasThePublishedCountOfPaths() {
    assertThat(TrailSolver.countSolutions(blank(Variant.NUMBRIX, 2, 20), 100_000))
        .hasValue(2 * 382);
    assertThat(TrailSolver.countSolutions(blank(Variant.NUMBRIX, 20, 2), 100_000))
        .hasValue(2 * 382);
  }

  @Property(seed = "21", tries = 300)
  void theCountOfSolutionsIsChocos(@ForAll long seed) {
    Random random = new Random(seed);
    TrailPuzzle puzzle = AnyBoards.unique(random.nextInt(8) == 0 ? 10 : 6, seed);
    Board givens = puzzle.givens();
    List<Cell> given = givens.cells().stream().filter(cell -> givens.numberAt(cell) > 0).toList();
    if (!given.isEmpty() && random.nextInt(3) > 0) {
      Cell from = given.get(random.nextInt(given.size()));
      Cell to = givens.cells().get(random.nextInt(puzzle.lastNumber()));
      puzzle = AnyBoards.without(puzzle, from);
      MoveResult<TrailState> moved =
          TrailState.of(puzzle).play(new TrailMove.Place(givens.numberAt(from), to));
      if (moved.rejection().isEmpty() && !puzzle.hasClues()) {
        puzzle = TrailPuzzle.ofGivens(puzzle.variant(), moved.orElseThrow().board());
      }
    }
    List<Board> expected = ChocoOracle.solutions(puzzle.variant(), puzzle.picture(), 5);

    assertThat(TrailSolver.countSolutions(puzzle, 5)).as("%s", puzzle).hasValue(expected.size());
    if (expected.size() == 1) {
      assertThat(TrailSolver.analyze(puzzle).solutions()).isEqualTo(expected);
    }
  }

  @Test
  void theGradeIsThatOfItsDefinition() {
    Set<Difficulty> grades = new HashSet<>();
    for (long seed = 0; seed < Rounds.of(120, 600); seed++) {
      TrailPuzzle puzzle = AnyBoards.unique(5, seed);
      Difficulty grade = LiteralGrader.grade(puzzle.variant(), puzzle.picture());
      assertThat(TrailSolver.analyze(puzzle).difficulty()).as("%s", puzzle).contains(grade);
      assertThat(
              TrailSolver.explain(TrailState.of(puzzle)).stream()
                  .map(step -> step.technique().difficulty())
                  .max(Comparator.naturalOrder()))
          .contains(grade);
      grades.add(grade);
    }
    assertThat(grades).containsAll(Fixtures.GRADES);
  }

  @Property(seed = "22", tries = 60)
  void aBoardThatIsFlippedOverItsDiagonalKeepsItsEffort(@ForAll long seed) {
    TrailPuzzle puzzle = AnyBoards.unique(11, seed);
    Board board = puzzle.hasClues() ? puzzle.picture() : puzzle.givens();
    int[] flipped = new int[board.rows() * board.columns()];
    Arrays.setAll(flipped, i -> board.numberAt(i % board.rows(), i / board.rows()));
    TrailPuzzle image =
        AnyBoards.of(
            puzzle.variant(),
            Board.ofPlaces(/* rows= */ board.columns(), /* columns= */ board.rows(), flipped));

    assertThat(TrailSolver.analyze(image).effort())
        .isPresent()
        .isEqualTo(TrailSolver.analyze(puzzle).effort());
  }

  @Property(seed = "23", tries = 60)
  void theLegalMovesAreThoseThatPlayAccepts(@ForAll long seed) {
    TrailState start = TrailState.of(AnyBoards.unique(9, seed));
    TrailState state = Fixtures.playAtRandom(start, 3, new Random(seed)).state();
    List<TrailMove> accepted = new ArrayList<>();
    for (int number = 1; number <= start.puzzle().lastNumber(); number++) {
      for (Cell place : state.picture().cells()) {
        TrailMove move = Fixtures.place(number, place.row() - 1, place.column() - 1);
        if (state.play(move).rejection().isEmpty()) {
          accepted.add(move);
        }
      }
    }
    assertThat(state.legalMoves())
        .filteredOn(TrailMove.Place.class::isInstance)
        .isEqualTo(accepted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          HIDOKU  ! 1 . X . . / . . X . .         ! 0 ! no path leads from row 1, column 1 to row 1, column 4
          NUMBRIX ! X . . . / . . . . / . . . . / . . . X ! 0 ! 8 cells of one colour and 6 of the other
          NUMBRIX ! . 1 . / . . . / . . .         ! 1 ! the given 1 in row 1, column 2 is on the wrong colour
          NUMBRIX ! 1 . . . / . . . . / . . 12 .  ! 2 ! and the given 12 in row 3, column 3 cannot both hold
          HIDOKU  ! . X X X . / X . . . X / X X . X X / X X . X X ! 0 ! three cells have only one neighbour
          HIDOKU  ! . . X . . / X X . X X / X X . X X / X . . . X ! 0 ! No path can visit every cell
          HEX     ! X 1 . . . / . . . . 4         ! 2 ! the given 4 in row 2, position 5
          """)
  void aBoardWithoutSolutionIsToldItsCause(Variant variant, String rows, int givens, String cause) {
    TrailPuzzle puzzle = drawn(variant, rows);
    TrailConflict conflict = TrailSolver.analyze(puzzle).conflict().orElseThrow();

    assertThat(ChocoOracle.solutions(variant, puzzle.picture(), 1)).isEmpty();
    assertThat(conflict.message()).contains(cause);
    assertThat(conflict.givens()).hasSize(givens);
    assertThat(conflict.in(Language.german()) + conflict.in(Language.spanish()))
        .doesNotContain(" the ");
  }

  @Test
  void aHexagonIsNamedByItsPositionAmongTheCellsOfItsRow() {
    TrailPuzzle puzzle = drawn(Variant.HEX, "X X 1 . . / X . . X . / . . . X X");
    assertThat(puzzle.nameOf(new Cell(0, 2)).in(Language.english())).isEqualTo("row 1, position 1");
    assertThat(puzzle.nameOf(new Cell(1, 4)).in(Language.english())).isEqualTo("row 2, position 3");
  }

  @Test
  void theCornersOfAnOblongPointAlongFourDiagonals() {
    TrailPuzzle puzzle =
        drawn(Variant.EDGES, "1 . . . . 2 / . . . . . . / . . . . . . / 3 . . . . 4");
    assertThat(puzzle.clue(4).orElseThrow().line()).containsExactly(new Cell(1, 3), new Cell(0, 2));
    assertThat(puzzle.clues())
        .map(clue -> clue.toString().replace(" on the diagonal from the", ""))
        .containsExactly("1 top left", "2 top right", "3 bottom left", "4 bottom right");
  }

  @ParameterizedTest
  @CsvSource({"1, 5", "51, 2", "40, 25", "32, 32"})
  void aBoardPastTheLimitsIsRefused(int width, int height) {
    assertThatThrownBy(() -> blank(Variant.HIDOKU, width, height)).hasMessageContaining("2 to 50");
  }

  @Test
  void theReleasedFactoriesTakeOnlySmallSquares() {
    Board holed = drawn(Variant.HIDOKU, "X . . . / . . . . / . . . . / . . . .").givens();
    for (Board grid :
        List.of(
            holed, blank(Variant.HIDOKU, 9, 9).givens(), blank(Variant.HIDOKU, 4, 5).givens())) {
      assertThatThrownBy(() -> TrailPuzzle.ofGivens(grid))
          .isInstanceOf(IllegalArgumentException.class);
      assertThatThrownBy(() -> TrailPuzzle.of(TrailPuzzle.ofGivens(Variant.HIDOKU, grid).picture()))
          .isInstanceOf(IllegalArgumentException.class);
    }
    assertThatThrownBy(() -> Board.of(1, 2, 1, Board.HOLE))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(blank(Variant.HIDOKU, 6, 6))
        .isEqualTo(TrailPuzzle.of(Fixtures.blankPicture(6)))
        .isNotEqualTo(blank(Variant.NUMBRIX, 6, 6));
  }

  @Test
  void levelsEndAt400Cells() {
    for (int holes = 20; holes >= 19; holes--) {
      Board path = AnyBoards.path(Variant.HIDOKU, 21, 20, holes, new Random(1));
      TrailAnalysis analysis =
          TrailSolver.analyze(
              TrailPuzzle.ofGivens(Variant.HIDOKU, path.with(path.cells().get(9), 0)));
      assertThat(analysis.difficulty()).contains(Difficulty.EASY);
      assertThat(analysis.message())
          .contains(holes == 20 ? "Level 1, effort 1" : "levels end at 400");
    }
  }

  @Test
  void aNearlyEmptyLargeBoardNeedsNoDeepStack() throws Exception {
    Board grid = blank(Variant.HIDOKU, 31, 31).givens().with(new Cell(0, 0), 1);
    FutureTask<TrailAnalysis> task =
        new FutureTask<>(() -> TrailSolver.analyze(TrailPuzzle.ofGivens(Variant.HIDOKU, grid)));
    new Thread(null, task, "small stack", 64 * 1024).start();

    assertThat(task.get().outcome()).isEqualTo(TrailAnalysis.Outcome.MULTIPLE);
    assertThat(
            TrailSolver.analyze(TrailPuzzle.ofGivens(Variant.HIDOKU, grid), Budget.ofSteps(50))
                .outcome())
        .isEqualTo(TrailAnalysis.Outcome.UNDECIDED);
  }

  @Property(seed = "24", tries = 40)
  void aSessionIsWonByItsHintsAndKeepsOnlyTrueEliminations(@ForAll long seed) {
    TrailPuzzle puzzle = AnyBoards.unique(8, seed);
    Board solution = TrailSolver.complete(TrailState.of(puzzle)).orElseThrow();
    var session = Session.ofTrail(SavedGame.of(puzzle)).fillMarks();
    while (session.ending().isEmpty()) {
      session = session.hint().keepEliminations().followHint();
      for (Cell cell : solution.cells()) {
        Look look = session.look(cell);
        assertThat(look.number() == Board.EMPTY ? look.marks() : List.of(look.number()))
            .contains(solution.numberAt(cell));
      }
    }
    assertThat(Verifier.isWin(session.saved().text(), puzzle)).isTrue();
  }

  @Test
  void eachFactoryInvertsItsAccessor() {
    Random random = new Random(1);
    for (int round = 0; round < 40; round++) {
      TrailPuzzle puzzle = AnyBoards.full(11, random);
      if (puzzle.hasClues()) {
        assertThat(TrailPuzzle.ofPicture(puzzle.picture())).isEqualTo(puzzle);
        assertThat(TrailPuzzle.violationsOfPicture(puzzle.picture())).isEmpty();
        assertThatThrownBy(() -> TrailPuzzle.ofGivens(puzzle.variant(), puzzle.givens()))
            .hasMessageContaining("ofPicture");
        assertThatThrownBy(() -> TrailPuzzle.violationsOfGivens(puzzle.variant(), puzzle.givens()))
            .hasMessageContaining("violationsOfPicture");
      } else {
        assertThat(TrailPuzzle.ofGivens(puzzle.variant(), puzzle.givens())).isEqualTo(puzzle);
        assertThat(TrailPuzzle.violationsOfGivens(puzzle.variant(), puzzle.givens())).isEmpty();
      }
    }
  }
}
