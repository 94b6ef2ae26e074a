package dev.gridpuzzle.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.book.Recorder.Ink;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.trail.TrailGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The figures are those of KDP's help pages, in inches. */
class PaperbackTest {
  private static final PageStyle STYLE = PageStyle.of(PageSize.ofInches(6, 9));
  private static final TrailGenerator SMALL = TrailGenerator.standard().withSize(4);
  private static final String LONG_TITLE =
      "A rather long title for a small book of puzzles, in its second edition";

  private static Book book(int puzzles) {
    return Book.of("Trails", List.of(Chapter.generated("A", SMALL, puzzles).withPerPage(1)))
        .withAuthor("Gazette")
        .withTips(false);
  }

  private static List<Ink> texts(Pages cover) throws IOException {
    return Recorder.of(cover).get(0).stream().filter(ink -> !ink.text().isEmpty()).toList();
  }

  @ParameterizedTest
  @CsvSource({"WHITE, 0.002252", "CREAM, 0.0025"})
  void theCoverIsTwoPagesASpineAndTheBleed(Stock stock, double inchesForAPage) {
    Paperback made = book(150).withStock(stock).layOutWithCover(STYLE, Cover.standard());
    double spine = made.inside().count() * inchesForAPage;

    assertThat(made.cover().count()).isEqualTo(1);
    assertThat(made.cover().width() / 72).isCloseTo(0.125 + 6 + spine + 6 + 0.125, within(1e-9));
    assertThat(made.cover().height() / 72).isEqualTo(9.25);
    assertThat(made.inside().svg()).isEqualTo(book(150).layOut(STYLE).svg());
  }

  @ParameterizedTest
  @CsvSource({"55, 0.5, false", "75, 0.19, false", "75, 0.25, true"})
  void theSpineHasTextOnlyFromEightyPagesAndIfItFits(int puzzles, double spine, boolean lettered)
      throws IOException {
    Paperback made =
        book(puzzles).layOutWithCover(STYLE, Cover.standard().withSpineWidth(72 * spine));

    assertThat(made.inside().count() >= 80).isEqualTo(puzzles == 75);
    assertThat(made.hasSpineText()).isEqualTo(lettered);
    assertThat(texts(made.cover()))
        .filteredOn(ink -> ink.right() > 441 && ink.left() < 441 + 72 * spine)
        .map(Ink::text)
        .isEqualTo(lettered ? List.of("Trails", "Gazette") : List.of());
  }

  @Test
  void onAnyPaperOfKdpsTextKeepsClearOfCutsFoldsAndBarcode() throws IOException {
    Random random = new Random(1);
    List<String> boards =
        List.of(
            "size=4", "variant=hex size=7", "variant=numbrix size=10x3", "variant=hidoku size=11");
    int made = 0;
    int rounds = Rounds.of(24, 120);
    for (int round = 0; round < rounds; round++) {
      PageSize size =
          PageSize.ofInches(4 + 4.5 * random.nextDouble(), 6 + 5.69 * random.nextDouble());
      TrailGenerator generator = TrailGenerator.parse(boards.get(round % 4) + " difficulty=easy");
      String title = random.nextBoolean() ? LONG_TITLE : "Qué";
      Chapter chapter = Chapter.generated(title, generator, 10 + random.nextInt(50)).withPerPage(1);
      Book book =
          Book.of(title, List.of(chapter, chapter))
              .withSubtitle(random.nextBoolean() ? LONG_TITLE : "")
              .withAuthor(random.nextBoolean() ? LONG_TITLE : "Gazette")
              .withTips(round % 8 == 0)
              .withPrinter(Printer.KDP);
      Cover cover = Cover.standard().withBackText((LONG_TITLE + ". ").repeat(random.nextInt(8)));
      try {
        assertPrintable(
            book.layOutWithCover(PageStyle.of(size).withLargePrint(round % 5 == 0), cover), size);
        made++;
      } catch (IllegalArgumentException refused) {
        assertThat(refused).hasMessageStartingWith("The page is too small for ");
      }
    }
    assertThat(made).isGreaterThan(rounds * 2 / 3);
  }

  private static void assertPrintable(Paperback book, PageSize size) throws IOException {
    Pages cover = book.cover();
    double backFold = 9 + size.width();
    double frontFold = backFold + book.spineWidth();
    double foot = cover.height() - 9;
    Ink barcode = new Ink("", 0, backFold - 18 - 144, foot - 18 - 86.4, backFold - 18, foot - 18);
    List<Ink> texts = texts(cover);
    // The badge may cover a number of the board.
    List<Ink> words = texts.stream().filter(text -> !text.text().matches("\\d+")).toList();
    assertThat(texts)
        .noneMatch(barcode::overlaps)
        .noneMatch(
            text -> words.contains(text) && words.stream().filter(text::overlaps).count() > 1)
        .allMatch(text -> text.left() > 27 && text.right() < cover.width() - 27)
        .allMatch(text -> text.top() > 27 && text.bottom() < cover.height() - 27)
        .allMatch(
            text ->
                text.right() < backFold - 18
                    || text.left() > frontFold + 18
                    || (text.left() > backFold + 4.49 && text.right() < frontFold - 4.49));
    assertThat(Recorder.of(cover).get(0))
        .allMatch(ink -> ink.left() >= 0 && ink.top() >= 0)
        .allMatch(ink -> ink.right() <= cover.width() && ink.bottom() <= cover.height());
    for (Pages pages : List.of(cover, book.inside())) {
      assertThat(Recorder.of(pages).stream().flatMap(List::stream))
          .allMatch(
              ink ->
                  ink.text().isEmpty() ? ink.size() == 0 || ink.size() > 0.749 : ink.size() >= 7);
    }
  }

  @ParameterizedTest
  @CsvSource({"0x102040, #ffffff", "0xFFE080, #14161f"})
  void theTitleIsLightOnADarkColourAndDarkOnALightOne(int colour, String ink) {
    String svg = book(9).layOutWithCover(STYLE, Cover.standard().withColour(colour)).cover().svg();
    assertThat(svg)
        .contains("fill=\"#" + Integer.toHexString(colour) + "\"")
        .contains(" fill=\"" + ink + "\" font-weight=\"bold\">Trails<");
  }

  @ParameterizedTest
  @CsvSource({
    "6x9in, WHITE, 3, 0, needs at least 24",
    "6x9in, WHITE, 900, 0, at most 828",
    "8x10in, CREAM, 900, 0, at most 776",
    "8.25x8.25in, WHITE, 900, 0, at most 800",
    "a4, CREAM, 900, 0, at most 730",
    "letter, WHITE, 900, 0, at most 590",
    "6x9in, WHITE, 350, 0.6, gutter of 0.625 in",
    "6x9in, WHITE, 700, 0.8, gutter of 0.875 in",
    "legal, WHITE, 30, 0, 11.69 in high",
    "8x11.7in, WHITE, 30, 0, 11.69 in high",
    "9x11in, WHITE, 30, 0, 8.5 in wide"
  })
  void kdpsRefusalsComeBeforeAnyPuzzleIsMade(
      String paper, Stock stock, int puzzles, double gutter, String cause) {
    Book book = book(puzzles).withPrinter(Printer.KDP).withStock(stock);
    List<Object> made = new ArrayList<>();
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                (gutter == 0 ? book : book.withGutter(72 * gutter))
                    .layOut(PageStyle.of(PageSize.parse(paper)), made::add))
        .withMessageContaining(cause);
    assertThat(made).isEmpty();
  }

  @Test
  void kdpTakesExactlyTheBooksOfTwentyFourPagesOrMore() {
    List<Integer> counts = new ArrayList<>();
    for (int puzzles = 8; puzzles < 18; puzzles++) {
      Book book = book(puzzles).withPrinter(Printer.KDP);
      int count = book(puzzles).withStars(true).layOut(STYLE).count();
      counts.add(count);
      if (count < 24) {
        assertThatIllegalArgumentException()
            .isThrownBy(() -> book.layOut(STYLE))
            .withMessageContaining("has " + count + " pages");
      } else {
        assertThat(book.layOut(STYLE).count()).isEqualTo(count);
      }
    }
    assertThat(counts).contains(22, 24);
  }

  @Test
  void kdpsA4IsWithinItsHeight() {
    Pages pages = book(30).withPrinter(Printer.KDP).layOut(PageStyle.of(PageSize.A4));
    assertThat(List.of(pages.width(), pages.height())).containsExactly(595.44, 841.68);
  }
}
