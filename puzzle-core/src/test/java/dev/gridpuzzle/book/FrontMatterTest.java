package dev.gridpuzzle.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.Recorder.Ink;
import dev.gridpuzzle.book.layout.Tip;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FrontMatterTest {
  private static final PageStyle STYLE = PageStyle.of(PageSize.ofInches(6, 9));
  private static final TrailGenerator SMALL = TrailGenerator.standard().withSize(4);
  private static final Book BOOK =
      Book.of("Test", List.of(Chapter.generated("A", SMALL, 2))).withTips(false);

  private static List<String> page(Book book, int number) throws IOException {
    return Recorder.texts(Recorder.of(book.layOut(STYLE).page(number - 1)).get(0));
  }

  @Test
  void theTitlePageHasTheSubtitleAndItsBackTheNoticeAndIsbn() throws IOException {
    Book book =
        BOOK.withSubtitle("Volume 2")
            .withCopyright("© 2027 X\r\nAll rights reserved.")
            .withIsbn("9780306406157");
    assertThat(page(book, 1)).startsWith("Test", "Volume 2", "2 puzzles");
    assertThat(page(book, 2))
        .containsExactly("Test", "© 2027 X", "All rights reserved.", "ISBN 9780306406157");
    assertThat(page(BOOK, 2)).isEmpty();
  }

  // These are the ISBNs of published books, one of them with the check digit 0.
  @ParameterizedTest
  @CsvSource({
    "978-0-306-40615-7, 978-0-306-40615-7",
    "ISBN-13: 978 0 13 468599 1, 978-0-13-468599-1",
    "isbn 978–3–16–148410–0, 978-3-16-148410-0",
    "979-10-90636-07-1, 979-10-90636-07-1"
  })
  void anIsbnIsTakenAsPeopleTypeIt(String typed, String printed) throws IOException {
    assertThat(page(BOOK.withIsbn(typed), 2)).endsWith("ISBN " + printed);
  }

  @Test
  void everyMistypedDigitOfAnIsbnIsCaught() {
    String right = "9780306406157";
    for (int place = 0; place < right.length(); place++) {
      for (int shift = 1; shift < 10; shift++) {
        char[] digits = right.toCharArray();
        digits[place] = (char) ('0' + (digits[place] - '0' + shift) % 10);
        assertThatIllegalArgumentException().isThrownBy(() -> BOOK.withIsbn(new String(digits)));
      }
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> BOOK.withIsbn("0-306-40615-2"))
        .withMessageContaining("13 digits");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "One two three.\n\nFour.",
        "\n  One two\r\n\tthree.  \r\n \r\n\r\nFour.\r\n",
        "One  two three.\rFour.",
        "PREFACE\nOne\ntwo three.\nFour.\n"
      })
  void aPrefaceHasTheSameParagraphsHoweverItIsTyped(String typed) throws IOException {
    assertThat(page(BOOK.withPreface(typed), 5))
        .containsExactly("Preface", "One two three.", "Four.", "5");
  }

  @Test
  void aPrefaceKeepsItsHeadingsListsAndSignatureAndJoinsWrappedLines() throws IOException {
    String typed =
        """
        About this book
        These puzzles began in a village paper, in
        May.

        - use a pencil
        2. take your time

        The Editor
        Springfield, 2027
        """;
    assertThat(page(BOOK.withPreface(typed), 5))
        .containsExactly(
            "Preface",
            "About this book",
            "These puzzles began in a village paper, in May.",
            "- use a pencil",
            "2. take your time",
            "The Editor",
            "Springfield, 2027",
            "5");
  }

  @Test
  void aLongPrefaceLosesNoWordAndTheContentsFollowIt() throws IOException {
    List<String> words = IntStream.range(0, 2000).mapToObj(i -> "w" + i).toList();
    List<List<Ink>> pages = Recorder.of(BOOK.withPreface(String.join(" ", words)).layOut(STYLE));
    List<String> lines = pages.stream().flatMap(page -> Recorder.texts(page).stream()).toList();

    assertThat(
            lines.stream()
                .filter(line -> line.matches("w\\d.*"))
                .flatMap(line -> Pattern.compile(" ").splitAsStream(line)))
        .isEqualTo(words);
    List<String> contents = Recorder.texts(pages.get(2));
    int rules = Integer.parseInt(contents.get(contents.indexOf("How to play") + 1));
    assertThat(rules).isGreaterThan(8);
    assertThat(Recorder.texts(pages.get(rules - 1))).startsWith("How to play");
  }

  @Test
  void chineseBreaksAnywhereButBeforeItsPunctuation() throws IOException {
    String text = "数字迷宫，入门。".repeat(12);
    List<String> lines = page(BOOK.withPreface("a " + text.replaceAll(".{21}", "$0\n")), 5);
    List<String> own = lines.subList(1, lines.size() - 1);

    assertThat(String.join("", own)).isEqualTo("a " + text);
    assertThat(own).hasSize(4).noneMatch(line -> line.matches("[，。].*"));
  }

  @Test
  void everyLineOfAHebrewParagraphIsMarkedAndFlushRight() throws IOException {
    Book book = BOOK.withPreface("שלום " + "Latin ".repeat(20));
    assertThat(Recorder.of(book.layOut(STYLE).page(4)).get(0))
        .filteredOn(ink -> ink.text().contains("Latin"))
        .hasSize(2)
        .allMatch(
            ink -> ink.text().charAt(0) == 0x202B && Math.abs(ink.right() - (432 - 38)) < 0.01);
  }

  @Test
  void linesAreBrokenByTheWidthsThatAreGiven() throws IOException {
    // A line is 340 points long, and holds 32 characters of 10.5 points.
    PageStyle wide = STYLE.withTextWidths((text, bold) -> text.length());
    Pages pages = BOOK.withPreface("iiiiiiiiii ".repeat(4)).layOut(wide);
    assertThat(Recorder.texts(Recorder.of(pages.page(4)).get(0)))
        .containsExactly("Preface", "iiiiiiiiii iiiiiiiiii iiiiiiiiii", "iiiiiiiiii", "5");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 7})
  void eachLevelIsHalfAStarAndNoSeedIsShown(int level) {
    Chapter chapter = Chapter.generated("A", TrailGenerator.standard().withLevel(level), 1, 987654);
    String svg = Book.of("Test", List.of(chapter)).withStars(true).layOut(STYLE).svg();

    assertThat(svg).contains("half a star").doesNotContain("987654", "Seed", "Level");
    assertThat(blackShapes(svg, 10)).isEqualTo(level / 2);
    assertThat(blackShapes(svg, 6)).isEqualTo(level % 2);
  }

  private static long blackShapes(String svg, int corners) {
    return Pattern.compile("\"([ML][\\d. ]+){" + corners + "}Z\" fill=\"#000000\"")
        .matcher(svg)
        .results()
        .count();
  }

  @ParameterizedTest
  @EnumSource(Variant.class)
  void tipsAreHintsForPuzzlesThatTheBookDoesNotHold(Variant variant) {
    List<Board> inBook = new ArrayList<>();
    for (int round = 0; round < 2; round++) {
      List<Tip> tips = Tips.find(variant, inBook::contains);
      assertThat(tips).hasSize(5);
      for (Tip tip : tips) {
        Board solution = TrailSolver.complete(TrailState.of(tip.position().puzzle())).orElseThrow();
        assertThat(solution).isNotIn(inBook);
        assertThat(solution.numberAt(tip.step().move().cell()))
            .isEqualTo(tip.step().move().number());
        assertThat(tip.position().board().numberAt(tip.step().move().cell())).isZero();
        assertThat(tip.step().reasons().get(0).code()).isEqualTo("trail." + tip.name());
        inBook.add(solution);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Variant.class)
  void aVariantsTipsTakeOneOrTwoPagesEvenInLargePrint(Variant variant) throws IOException {
    Book book = Book.of("Test", List.of(Chapter.generated("A", TrailGenerator.of(variant, 5), 1)));
    String hint =
        Tips.find(variant, solution -> false).get(0).step().reasons().get(0).in(Language.english());
    for (PageStyle style : List.of(STYLE, STYLE.withLargePrint(true))) {
      List<String> tipPages =
          Recorder.of(book.withSeed(500).layOut(style)).stream()
              .map(page -> String.join(" ", Recorder.texts(page)))
              .filter(page -> page.contains("in the shaded cell"))
              .toList();
      assertThat(tipPages).hasSizeBetween(1, 2).first().asString().contains("Solving tips", hint);
    }
  }
}
