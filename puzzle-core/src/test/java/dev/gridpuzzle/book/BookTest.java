package dev.gridpuzzle.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {
  private static final PageStyle A4 = PageStyle.of(PageSize.A4);
  private static final TrailGenerator SMALL = TrailGenerator.standard().withSize(4);

  private static Book book(Chapter... chapters) {
    return Book.of("Test", List.of(chapters)).withTips(false);
  }

  private static List<String> texts(Book book) throws IOException {
    return Recorder.of(book.layOut(A4)).stream()
        .flatMap(page -> Recorder.texts(page).stream())
        .toList();
  }

  private static List<Long> seeds(Book book) throws IOException {
    return texts(book).stream()
        .filter(text -> text.matches("Level \\d+ \\(ref\\. \\d+\\)"))
        .map(text -> Long.parseLong(text.replaceAll(".* |\\)", "")))
        .toList();
  }

  /** Moving a grid keeps the distances between its cells, and nothing else keeps them all. */
  private static List<Integer> distances(TrailPuzzle puzzle) {
    Board solution = TrailSolver.complete(TrailState.of(puzzle)).orElseThrow();
    List<Cell> path =
        solution.cells().stream().sorted(Comparator.comparing(solution::numberAt)).toList();
    // Skewed rows of hexagons meet their columns at 60 degrees.
    int skew = puzzle.variant() == Variant.HEX ? 1 : 0;
    List<Integer> distances = new ArrayList<>();
    for (Cell a : path) {
      for (Cell b : path) {
        int down = a.row() - b.row();
        int across = a.column() - b.column();
        distances.add(down * down + across * across + skew * down * across);
      }
    }
    return distances;
  }

  private static TrailPuzzle mirrored(TrailPuzzle puzzle) {
    Board picture = puzzle.picture();
    int side = picture.rows();
    return TrailPuzzle.of(
        Board.of(
            side,
            side,
            picture.cells().stream()
                .mapToInt(cell -> picture.numberAt(cell.column(), side - 1 - cell.row()))
                .toArray()));
  }

  @Test
  void takesTheFirstSeedOfEachSolutionAndSortsAChapterByEffort() throws IOException {
    Set<List<Integer>> seen = new HashSet<>();
    List<Long> firsts =
        LongStream.iterate(5, seed -> seed + 1)
            .filter(seed -> seen.add(distances(SMALL.generate(seed).puzzle())))
            .limit(1200)
            .boxed()
            .toList();
    assertThat(firsts.get(1199)).as("some seeds are passed over").isGreaterThan(1210);
    Comparator<Long> byEffort =
        Comparator.comparing(
            seed -> TrailSolver.analyze(SMALL.generate(seed).puzzle()).effort().orElseThrow());

    assertThat(
            seeds(
                book(Chapter.generated("A", SMALL, 700), Chapter.generated("B", SMALL, 500))
                    .withSeed(5)))
        .isEqualTo(
            Stream.concat(
                    firsts.subList(0, 700).stream().sorted(byEffort),
                    firsts.subList(700, 1200).stream().sorted(byEffort))
                .toList());
  }

  @ParameterizedTest
  @CsvSource({
    "variant=hex size=3, 6",
    "variant=hex size=3x3, 20",
    "variant=numbrix size=4x3, 20",
    "variant=hidoku size=3x2, 15",
    "variant=hidoku size=3x3 holes=2, 60"
  })
  void onAnyBoardASeedIsPassedOverExactlyIfItsPathWasTaken(String options, int count) {
    TrailGenerator generator = TrailGenerator.parse(options + " difficulty=easy");
    Set<List<Integer>> seen = new HashSet<>();
    List<Long> firsts =
        LongStream.range(0, 500)
            .filter(seed -> seen.add(distances(generator.generate(seed).puzzle())))
            .limit(count)
            .boxed()
            .toList();
    List<Long> taken = new ArrayList<>();
    book(Chapter.generated("A", generator, count)).layOut(A4, made -> taken.add(made.seed()));

    assertThat(taken).isEqualTo(firsts).last().isNotEqualTo(count - 1L);
  }

  @Test
  void aReaderSeesALevelIfThereIsOneAndNeverAGrade() throws IOException {
    Generated<TrailPuzzle> hard =
        TrailGenerator.of(Variant.HEX, 7).withDifficulty(Difficulty.HARD).generate(50);
    TrailGenerator large = TrailGenerator.of(Variant.NUMBRIX, 21).withDifficulty(Difficulty.EASY);
    int level = TrailSolver.analyze(hard.puzzle()).level().orElseThrow();

    assertThat(
            texts(
                book(
                    Chapter.generated("A", SMALL.withLevel(3), 1, 7),
                    Chapter.generated("B", large, 2),
                    Chapter.of("C", List.of(LabelledTrail.of(hard))))))
        .containsSubsequence("Seed 7, level 3", "Ref. 8", "Ref. 9", "Level " + level + " (ref. 50)")
        .noneMatch(text -> text.matches(".*(easy|hard|effort).*"));
  }

  @Test
  void eachVariantOfABookHasItsRuleItsExampleAndItsNameAboveEveryGrid() throws IOException {
    Chapter[] chapters =
        Stream.of(Variant.values())
            .map(
                variant ->
                    Chapter.generated("A", TrailGenerator.of(variant, 7), 3).withLabels(false))
            .toArray(Chapter[]::new);
    List<String> texts = texts(book(chapters));

    assertThat(String.join(" ", texts))
        .containsSubsequence(
            "Border clues Cells touch across, down or diagonally. A number in the grey border",
            "Step 3",
            "Sides and corners Cells touch across, down or diagonally. A worked example",
            "Step 3",
            "Sides only Cells touch only across or down, never diagonally.",
            "Step 3",
            "Hexagons Cells touch where they share a side.",
            "Step 3")
        .doesNotContainPattern("(?i)hidoku|hidato|numbrix");
    for (String name : List.of("Border clues", "Sides and corners", "Sides only", "Hexagons")) {
      assertThat(texts).filteredOn(name::equals).hasSize(1 + 3);
    }
  }

  @ParameterizedTest
  @EnumSource(Variant.class)
  void everyExampleThatABookCanFallBackOnHasThreeSteps(Variant variant) {
    List<Board> taken = new ArrayList<>();
    Examples.find(variant, taken::add);
    for (int skipped = 0; skipped < taken.size(); skipped += Rounds.of(10, 1)) {
      TrailPuzzle example = Examples.find(variant, taken.subList(0, skipped)::contains);
      assertThat(example.variant()).isEqualTo(variant);
      assertThat(TrailSolver.explain(TrailState.of(example))).hasSizeGreaterThan(3);
    }
  }

  @Test
  void aGeneratedChapterLeavesASolutionToALaterChapterOfGivenPuzzles() throws IOException {
    LabelledTrail own = LabelledTrail.of(mirrored(SMALL.generate(1).puzzle()), "Mine");
    assertThat(seeds(book(Chapter.generated("A", SMALL, 3), Chapter.of("B", List.of(own)))))
        .containsExactlyInAnyOrder(0L, 2L, 3L);
  }

  @Test
  void refusesGivenPuzzlesThatShareASolutionOrHaveSeveral() {
    Chapter first = Chapter.of("A", List.of(LabelledTrail.of(Fixtures.TRAIL, "")));
    Chapter twin = Chapter.of("B", List.of(LabelledTrail.of(mirrored(Fixtures.TRAIL), "")));
    Chapter open =
        Chapter.of(
            "C", List.of(LabelledTrail.of(TrailPuzzle.ofGivens(Board.of(4, 4, new int[16])), "")));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> book(first, twin).layOut(A4))
        .withMessageContainingAll("puzzle 1 of \"B\"", "solution of puzzle 1 of \"A\"");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> book(open).layOut(A4))
        .withMessageContaining("Two solutions");
  }

  @Test
  void saysSoWhenSeedsKeepRepeatingSolutions() {
    Book book = book(Chapter.generated("A", SMALL, 300, 1), Chapter.generated("B", SMALL, 5, 1));
    assertThatThrownBy(() -> book.layOut(A4))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("count of 5 cannot be met in \"B\"");
  }

  @Test
  void anOverfullPageIsRefusedBeforeAnyPuzzleIsMade() {
    Book book =
        book(Chapter.generated("A", TrailGenerator.standard().withSize(8), 5000).withPerPage(6));
    List<Generated<TrailPuzzle>> made = new ArrayList<>();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> book.layOut(PageStyle.of(PageSize.A5), made::add))
        .withMessageContaining("6 puzzles of 8x8");
    assertThat(made).isEmpty();
  }

  @Test
  void theExampleIsTheAdvisorsAndGivesNoAnswerAway() throws IOException {
    TrailPuzzle usual = Examples.find(Variant.EDGES, solution -> false);
    String firstReason =
        TrailAdvisor.hint(TrailState.of(usual))
            .step()
            .orElseThrow()
            .reasons()
            .get(0)
            .in(Language.english());
    assertThat(String.join(" ", texts(book(Chapter.generated("A", TrailGenerator.standard(), 1)))))
        .contains("Step 1 " + firstReason);
    assertThat(
            String.join(
                " ", texts(book(Chapter.of("A", List.of(LabelledTrail.of(mirrored(usual), "")))))))
        .doesNotContain("Step 1 " + firstReason);
  }

  @Test
  void aBookWithoutCluesNeverSpeaksOfThem() throws IOException {
    List<LabelledTrail> hidoku = List.of(LabelledTrail.of(Fixtures.hidoku(6, 1), ""));
    assertThat(String.join(" ", texts(book(Chapter.of("A", hidoku)))))
        .contains("Step 3")
        .doesNotContain("border", "clue");
  }

  @ParameterizedTest
  @CsvSource({"10, 54", "160, 63", "320, 72", "520, 81", "720, 90"})
  void theGutterGrowsWithThePageCount(int puzzles, double gutter) throws IOException {
    Pages pages = book(Chapter.generated("A", SMALL, puzzles).withPerPage(1)).layOut(A4);
    List<Recorder.Ink> right = Recorder.of(pages.page(8)).get(0);
    List<Recorder.Ink> left = Recorder.of(pages.page(9)).get(0);
    assertThat(right.stream().mapToDouble(Recorder.Ink::left).min().orElseThrow())
        .isBetween(gutter - 0.01, gutter + 0.01);
    assertThat(pages.width() - left.stream().mapToDouble(Recorder.Ink::right).max().orElseThrow())
        .isBetween(gutter - 0.01, gutter + 0.01);
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 7, 8})
  void noLineOrDigitOfAPaperbackIsTooFineToPrint(int size) throws IOException {
    Book book = book(Chapter.generated("A", TrailGenerator.standard().withSize(size), 14));
    assertThat(
            Recorder.of(book.layOut(PageStyle.of(PageSize.ofPoints(432, 648)))).stream()
                .flatMap(List::stream))
        .allMatch(
            ink -> ink.text().isEmpty() ? ink.size() == 0 || ink.size() > 0.749 : ink.size() >= 7);
  }
}
