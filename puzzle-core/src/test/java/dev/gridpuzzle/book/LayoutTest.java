package dev.gridpuzzle.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.Recorder.Ink;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
  private static final PageStyle A4 = PageStyle.of(PageSize.A4);
  private static final List<Language> LANGUAGES =
      List.of(Language.english(), Language.german(), Language.spanish());
  private static final List<String> TITLES =
      List.of(
          "Trails",
          "",
          "W".repeat(100),
          "A rather long title for a small book of puzzles, second edition");

  private static final List<LabelledTrail> OTHER_BOARDS =
      Stream.of(
              "edges size=9x3",
              "edges size=11x10",
              "hidoku size=10 holes=9",
              "hidoku size=2x2",
              "numbrix size=3x14",
              "numbrix size=12",
              "hex size=7",
              "hex size=13x11 shape=ring")
          .map(board -> LabelledTrail.of(easy(board), "Mine"))
          .toList();

  private static TrailPuzzle easy(String board) {
    return TrailGenerator.parse("variant=" + board + " difficulty=easy").generate(1).puzzle();
  }

  private static String words(Sheets sheets) throws IOException {
    return String.join(" ", Recorder.texts(Recorder.of(sheets.layOut(A4)).get(0)));
  }

  private static List<LabelledTrail> unlabelled(String... boards) {
    return Stream.of(boards).map(board -> LabelledTrail.of(easy(board), "")).toList();
  }

  private static List<LabelledTrail> trails(int size, int count) {
    TrailGenerator generator = TrailGenerator.standard().withSize(size);
    return LongStream.range(0, count).mapToObj(generator::generate).map(LabelledTrail::of).toList();
  }

  private static void assertClean(Pages pages, double margin, double smallestText)
      throws IOException {
    for (List<Ink> page : Recorder.of(pages)) {
      double edge = margin - 0.001;
      assertThat(page)
          .noneMatch(ink -> ink.left() < edge || ink.top() < edge)
          .noneMatch(
              ink -> ink.right() > pages.width() - edge || ink.bottom() > pages.height() - edge);
      List<Ink> texts = page.stream().filter(ink -> !ink.text().isEmpty()).toList();
      assertThat(texts)
          .noneMatch(text -> text.size() < smallestText)
          .noneMatch(text -> text.text().matches("\\d{3}") && text.size() < 7)
          .noneMatch(text -> texts.stream().filter(text::overlaps).count() > 1);
    }
  }

  @Test
  void onAnyPaperALayoutIsCleanOrIsRefused() throws IOException {
    Random random = new Random(1);
    List<LabelledTrail> others = new ArrayList<>(OTHER_BOARDS);
    int laidOut = 0;
    int rounds = Rounds.of(150, 600);
    for (int round = 0; round < rounds; round++) {
      PageStyle style =
          PageStyle.of(PageSize.ofInches(2 + 9 * random.nextDouble(), 2 + 12 * random.nextDouble()))
              .withLanguage(LANGUAGES.get(random.nextInt(3)))
              .withLargePrint(random.nextInt(3) == 0);
      List<LabelledTrail> trails =
          new ArrayList<>(trails(4 + random.nextInt(5), 1 + random.nextInt(5)));
      if (random.nextInt(4) == 0) {
        trails.add(LabelledTrail.of(TrailGenerator.standard().generate(99)));
      }
      if (round % 2 == 1) {
        Collections.shuffle(others, random);
        trails.addAll(random.nextInt(trails.size()), others.subList(0, 1 + random.nextInt(3)));
      }
      String title = TITLES.get(random.nextInt(TITLES.size()));
      int perPage = List.of(0, 0, 0, 1, 2, 4, 6).get(random.nextInt(7));
      boolean book = round % 3 == 0;
      Pages pages;
      try {
        if (book) {
          Chapter chapter = Chapter.of(title, trails);
          pages =
              Book.of(title, List.of(perPage == 0 ? chapter : chapter.withPerPage(perPage)))
                  .withAuthor(title)
                  .withSubtitle(round % 4 == 0 ? title : "")
                  .withCopyright(title)
                  .withPreface(title + "\n\n" + title)
                  .withStars(round % 2 == 0)
                  .layOut(style);
        } else {
          Sheets sheets = round % 3 == 1 ? Sheets.of(trails) : Sheets.worksheets(trails);
          pages =
              (perPage == 0 ? sheets : sheets.withPerPage(perPage))
                  .withTitle(title)
                  .withAnswers(true)
                  .layOut(style);
        }
      } catch (IllegalArgumentException refused) {
        assertThat(refused).hasMessageStartingWith("The page is too small for ");
        continue;
      }
      laidOut++;
      assertClean(pages, book ? 36 : 5, style.isLargePrint() ? 16 : 0);
    }
    assertThat(laidOut).isBetween(rounds / 3, rounds * 5 / 6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a4", "a5", "letter", "legal", "6x9in"})
  void usualPaperTakesEverySizeAndAKeyForAClassIsThreePagesAtMost(String paper) {
    PageStyle style = PageStyle.of(PageSize.parse(paper)).withLanguage(Language.german());
    for (int size = 4; size <= 8; size++) {
      assertThat(Sheets.worksheets(trails(size, 28)).withAnswers(true).layOut(style).count())
          .isBetween(29, 31);
      Book book = Book.of("Groß", List.of(Chapter.of("", trails(size, 2))));
      assertThat(book.layOut(style.withLargePrint(size < 8)).count()).isEven();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "A4, 595.28, 841.89",
    "a5, 419.53, 595.28",
    "legal, 612, 1008",
    "5.5x8.5in, 396, 612",
    "254 × 127 mm, 720, 360"
  })
  void readsAPageSize(String text, double width, double height) {
    assertThat(PageSize.parse(text).width()).isEqualTo(width);
    assertThat(PageSize.parse(text).height()).isEqualTo(height);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "in",
        "xin",
        "6xin",
        "6x9",
        "6x9cm",
        "0x9in",
        "-6x9in",
        "NaNx9in",
        "1e1x9in",
        "6..1x9in",
        "6x9x9in",
        "201x9in",
        "6x9mm"
      })
  void refusesABadPageSize(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PageSize.parse(text))
        .withMessageContaining("page");
  }

  @Test
  void theLargestSquareAndItsAnswerFitA4AndAreRefusedOnA5() throws IOException {
    List<LabelledTrail> largest = unlabelled("hidoku size=31");
    for (Sheets sheets : List.of(Sheets.of(largest), Sheets.worksheets(largest))) {
      Pages pages = sheets.withAnswers(true).layOut(A4);
      assertClean(pages, 5, 7);
      assertThat(Recorder.texts(Recorder.of(pages).get(1)))
          .containsAll(IntStream.rangeClosed(1, 961).mapToObj(Integer::toString).toList());
      assertThatIllegalArgumentException()
          .isThrownBy(() -> sheets.layOut(PageStyle.of(PageSize.A5)))
          .withMessageContainingAll("31x31", "170 by 170 mm", "larger paper");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "hidoku size=10, 3",
    "hidoku size=20x4, 3",
    "hidoku size=4x20, 4",
    "hidoku size=15, 12",
    "numbrix size=12x42, 13"
  })
  void twelveBoardsTakeAsFewPagesAsTheirShapeAllows(String board, int pages) {
    Sheets sheets = Sheets.of(Collections.nCopies(12, unlabelled(board).get(0)));
    assertThat(sheets.layOut(A4).count()).isEqualTo(pages);
  }

  @Test
  void theRulesSpeakOnlyOfWhatIsThere() throws IOException {
    assertThat(words(Sheets.of(unlabelled("numbrix size=6"))))
        .contains("from 1 to 36", "never diagonally", "A circle")
        .doesNotContain("or diagonally", "Dark", "border", "Sides only");
    assertThat(words(Sheets.of(unlabelled("hidoku size=9x9 shape=ring ends=hidden"))))
        .contains("or diagonally", "Dark")
        .doesNotContain("circle");
    assertThat(words(Sheets.of(unlabelled("edges size=6x4")))).contains("45 degrees");
    assertThat(words(Sheets.of(unlabelled("edges size=9")))).doesNotContain("45 degrees");
    assertThat(words(Sheets.of(unlabelled("numbrix size=6", "hidoku size=6"))))
        .containsSubsequence("Sides only: ", "never", " 1 Sides only ", " 2 Sides and corners ");
  }

  @Test
  void aStripOfNumbersIsLeftOutWhereItWouldCrowdTheBoard() throws IOException {
    assertThat(words(Sheets.worksheets(unlabelled("hidoku size=10"))))
        .contains("Cross off")
        .endsWith("97 98 99 100");
    assertThat(words(Sheets.worksheets(unlabelled("hidoku size=15"))))
        .doesNotContain("Cross off", "221 222 223 224 225");
  }

  @Test
  void aPictureKeepsToTheMiddleOfItsRectangle() throws IOException {
    for (TrailPuzzle puzzle : List.of(Fixtures.TRAIL, Fixtures.hidoku(6, 1))) {
      Recorder surface = new Recorder();
      surface.newPage(0, 0);
      TrailPicture.ofAnswer(puzzle).orElseThrow().draw(surface, 10, 20, 300, 100);
      List<Ink> inks = surface.pages.get(0);
      assertThat(inks.stream().mapToDouble(Ink::left).min().orElseThrow())
          .isBetween(109.999, 110.001);
      assertThat(inks.stream().mapToDouble(Ink::right).max().orElseThrow())
          .isBetween(209.999, 210.001);
      assertThat(inks).allMatch(ink -> ink.top() > 19.999 && ink.bottom() < 120.001);
    }
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> TrailPicture.of(Fixtures.TRAIL).draw(new Recorder(), 0, 0, Double.NaN, 9));
  }

  @Test
  void aPositionShowsItsMovesInTheirCells() throws IOException {
    TrailState state =
        Fixtures.play(
                TrailState.of(TrailGenerator.standard().generate(7).puzzle()),
                List.of(Fixtures.place(6, 2, 4)))
            .state();
    assertThat(Recorder.of(TrailPicture.of(state).layOut()).get(0))
        .filteredOn(ink -> ink.text().equals("6"))
        .map(ink -> new Cell((int) (ink.top() / 48) - 1, (int) (ink.left() / 48) - 1))
        .containsExactlyInAnyOrder(new Cell(2, -1), new Cell(2, 4));
  }

  @Test
  void aWorksheetShowsOnlyALabelOfOnesOwn() throws IOException {
    List<LabelledTrail> trails =
        List.of(trails(5, 1).get(0), LabelledTrail.of(Fixtures.TRAIL, "For Mia"));
    List<List<Ink>> pages = Recorder.of(Sheets.worksheets(trails).layOut(A4));
    assertThat(Recorder.texts(pages.get(0))).noneMatch(text -> text.contains("Seed"));
    assertThat(Recorder.texts(pages.get(1))).contains("For Mia");
  }

  @Test
  void aLongLabelIsWrappedAndASoftHyphenIsNotPrinted() throws IOException {
    String label =
        "For the pupils of the second class who have finished the first sheet early, and want another one";
    List<LabelledTrail> four = Collections.nCopies(4, LabelledTrail.of(Fixtures.TRAIL, label));
    Pages pages = Sheets.of(four).withTitle("Zahlen\u00ADwege").layOut(A4);

    assertClean(pages, 0, 7);
    assertThat(String.join(" ", Recorder.texts(Recorder.of(pages).get(0))))
        .contains("Zahlenwege", label);
  }

  @Test
  void aKeyKeepsThePuzzlesNumbersAndSaysIfAnAnswerIsOneOfSeveral() throws IOException {
    List<LabelledTrail> two =
        List.of(
            LabelledTrail.of(Fixtures.TRAIL, "").withNumber(117),
            LabelledTrail.of(TrailFormat.parseId("4x4mE:G1cBdBdBdG"), "").withNumber(119));
    for (Sheets sheets : List.of(Sheets.of(two), Sheets.worksheets(two))) {
      List<List<Ink>> pages = Recorder.of(sheets.withAnswers(true).layOut(A4));

      assertThat(String.join(" ", Recorder.texts(pages.get(0)))).contains("117");
      assertThat(Recorder.texts(pages.get(pages.size() - 1)))
          .containsSubsequence("117", "119", "One of several solutions")
          .containsOnlyOnce("One of several solutions");
    }
  }
}
