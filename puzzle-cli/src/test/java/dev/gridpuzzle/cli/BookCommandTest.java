package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookCommandTest {
  private static final String SMALL =
      "book --seed 1 --paper 6x9in --chapter One --count 5 --chapter Two --size 6 --count 3";

  @TempDir Path folder;

  private static List<MatchResult> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  private static String solution(TrailPuzzle puzzle) {
    Board grid = TrailSolver.complete(TrailState.of(puzzle)).orElseThrow();
    return grid.cells().stream()
        .map(cell -> "" + grid.numberAt(cell))
        .collect(Collectors.joining(" "));
  }

  @Test
  void contentsBookmarksAndReferencesLeadToTheRightPages() throws IOException {
    Path mine =
        Files.writeString(
            folder.resolve("mine.txt"),
            Run.of("generate trail --seed 900 --count 3 --size 7").ok());
    try (Pdf pdf =
        Pdf.of(
            folder,
            "book --title Trails --author Zoë --paper 6x9in --seed 1 --chapter Warm-up --level 2 --count 21 --chapter Uphill --level 3 --size 6 --count 4 --chapter Editor --board %s",
            mine)) {
      assertThat(pdf.count()).isEven();
      assertThat(pdf.text(1)).startsWith("Trails 28 puzzles").endsWith("Zoë");
      assertThat(pdf.fonts).containsExactly("LiberationSans", "LiberationSans-Bold");

      Map<String, Integer> bookmarks = new LinkedHashMap<>();
      for (var item : pdf.document.getDocumentCatalog().getDocumentOutline().children()) {
        bookmarks.put(
            item.getTitle(),
            pdf.document.getPages().indexOf(item.findDestinationPage(pdf.document)) + 1);
      }
      assertThat(bookmarks.keySet())
          .containsExactly(
              "Contents", "How to play", "Solving tips", "Warm-up", "Uphill", "Editor", "Answers");
      String contents = pdf.text(bookmarks.remove("Contents"));
      bookmarks.forEach(
          (title, page) -> {
            assertThat(contents).contains(title + " " + page + " ");
            assertThat(pdf.text(page)).contains(title).endsWith(" " + page);
            assertThat(page % 2 == 1 || title.matches("How to play|Solving tips"))
                .as(title)
                .isTrue();
          });
      assertThat(pdf.text(bookmarks.get("Uphill") + 1)).startsWith("Trails ");
      assertThat(pdf.text(bookmarks.get("Uphill") + 2)).startsWith("Uphill ");

      int number = 0;
      for (int page = 1; page <= pdf.count(); page++) {
        for (MatchResult puzzle :
            find(
                "(\\d+) (?:Seed|Level \\d+ \\(ref\\.) (\\d+)[,)] .*?Answer on page (\\d+)",
                pdf.text(page))) {
          assertThat(Integer.parseInt(puzzle.group(1))).isEqualTo(++number);
          String options = number <= 21 ? "level=2" : number <= 25 ? "size=6 level=3" : "size=7";
          TrailPuzzle again =
              TrailGenerator.parse(options).generate(Long.parseLong(puzzle.group(2))).puzzle();
          assertThat(pdf.text(Integer.parseInt(puzzle.group(3))))
              .contains(number + " page " + page + " " + solution(again));
        }
      }
      assertThat(number).isEqualTo(28);
    }
  }

  @Test
  void inkKeepsToMirroredMargins() throws IOException {
    try (Pdf pdf = Pdf.of(folder, SMALL + " --gutter 1in --no-tips")) {
      for (int page = 1; page <= pdf.count(); page++) {
        assertThat(pdf.margins(page)).allMatch(margin -> margin >= 36);
        assertThat(pdf.margins(page).get(page % 2 == 1 ? 0 : 1)).isGreaterThanOrEqualTo(71);
      }
      assertThat(pdf.margins(8).subList(0, 2))
          .containsExactlyElementsOf(List.of(pdf.margins(9).get(1), pdf.margins(9).get(0)));
    }
  }

  @Test
  void theSameCommandGivesTheSameBytes() throws IOException {
    Run.of(SMALL + " --output %s", folder.resolve("a")).ok();
    Run.of(SMALL + " --output %s", folder.resolve("b")).ok();
    assertThat(folder.resolve("a")).isNotEmptyFile().hasSameBinaryContentAs(folder.resolve("b"));
  }

  @Test
  void largePrintIsSixteenPointsThroughout() throws IOException {
    try (Pdf pdf = Pdf.of(folder, SMALL + " --large-print")) {
      assertThat(pdf.smallestText).isEqualTo(16);
    }
  }

  @ParameterizedTest
  @CsvSource({"de, Lösung auf Seite", "es, Solución en la página"})
  void noEnglishWordIsLeftInAnotherLanguage(String tag, String reference) throws IOException {
    String command =
        "book --seed 1 --title 7 --count 3 --chapter 8 --level 1 --chapter 9 --letters --chapter 10 --variant hex --chapter 11 --variant numbrix --shape ring --size 14 --level 1 --chapter 12 --size 6x4";
    try (Pdf english = Pdf.of(folder, command);
        Pdf other = Pdf.of(folder, command + " --lang " + tag)) {
      assertThat(other.text()).contains(reference);
      assertThat(find("\\p{L}{3,}", other.text()).stream().map(MatchResult::group))
          .filteredOn(word -> !word.matches("diagonal|ref|plus"))
          .doesNotContainAnyElementsOf(
              find("\\p{L}{3,}", english.text()).stream().map(MatchResult::group).toList());
    }
  }

  @Test
  void optionsBelongToTheirChapterAndEarlierOnesToAll() throws IOException {
    try (Pdf pdf =
        Pdf.of(
            folder,
            "book --seed 10 --level 1 --count 1 --chapter A --chapter B --no-labels --letters --chapter C --no-labels=false --difficulty hard --chapter D --seed 70 --level 2")) {
      assertThat(
              find("Seed \\d+, level \\d|ref. \\d+", pdf.text()).stream().map(MatchResult::group))
          .containsExactly("Seed 10, level 1", "ref. 12", "Seed 70, level 2");
      assertThat(pdf.text()).contains("A is 1, B is 2");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --chapter A                                     | Chapter 1: Say what to print
      --count 0                                       | --count is out of range
      --count 2 --paper b5                            | 'b5' is no page size
      --count 2 --paper 2x2in                         | too small
      --count 9 --paper a5 --size 8 --per-page 6      | 6 puzzles of 8x8
      --count 9 --paper 6x9in --large-print --per-page 2 | in large print
      --count 2 --gutter 0.4in                        | half an inch
      --count 2 --gutter 9in                          | between its margins
      --count 2 --gutter 1                            | not a length
      --chapter A --count 2 --count 3                 | given twice
      --title A --count 2 --title B                   | only once
      --chapter 数 --count 2                          | lacks the character
      --size 6 --letters --count 2                    | --letters ends at Y
      --board 4x4mE:Gd --count 2                      | --board contradicts
      --level 3 --chapter A --board mine.txt          | has no use
      --board no-such-file                            | no such file
      --board sudoku:334243241131132422324224         | only trails with one solution
      """)
  void aRefusalNamesItsCauseAndWritesNothing(String options, String cause) {
    assertThat(Run.of("book " + options + " --output %s", folder.resolve("book.pdf")).refusal())
        .contains(cause);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aCountThatCannotBeMetIsSaid() {
    Run run = Run.of("book --size 4 --count 50000 --output %s", folder.resolve("book.pdf"));
    assertThat(run.code()).isEqualTo(1);
    assertThat(run.err()).contains("cannot be met", "42898");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void tellsWhatEachChapterGotAndTheNextSeed() {
    Run run = Run.of(SMALL + " --level 1 --format svg");
    assertThat(run.ok()).contains("<svg");
    assertThat(run.err())
        .contains(
            "One: 5 generated, 5x5, any grade.",
            "Two: 3 generated, 6x6, level 1.",
            "Next unused seed: 9");
  }

  @Test
  void tellsTheShapeOfAnyChapter() {
    Run run =
        Run.of(
            "book --seed 1 --count 1 --level 1 --format svg --chapter A --size 7x4 --chapter B --variant hex --size 5");
    assertThat(run.err())
        .contains("A: 1 generated, 7x4, level 1.", "B: 1 generated, 19 cells of hex, level 1.");
  }

  @Test
  void aChapterCanTurnOffAFlagThatWasGivenForAll() {
    String svg =
        Run.of(
                "book --seed 1 --count 1 --no-labels --letters --format svg --chapter A --chapter B --no-labels=false --letters=false --size 6")
            .ok();
    assertThat(svg).contains("(ref. 2)").doesNotContain("(ref. 1)");
  }
}
