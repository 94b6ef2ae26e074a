package dev.gridpuzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.NodeList;

class TrailBookTest {
  private static final TrailBook FIVE =
      TrailBook.of(
          LongStream.range(0, 5)
              .mapToObj(seed -> TrailBook.Item.of(TrailGenerator.standard().generate(seed)))
              .toList());

  private static NodeList elements(String svg, String name) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)))
        .getElementsByTagName(name);
  }

  private static List<String> texts(String svg) throws Exception {
    NodeList nodes = elements(svg, "text");
    return IntStream.range(0, nodes.getLength())
        .mapToObj(i -> nodes.item(i).getTextContent())
        .toList();
  }

  private static String svg(TrailBook book) throws IOException {
    StringBuilder svg = new StringBuilder();
    book.writeSvg(svg);
    return svg.toString();
  }

  @Test
  void aLonePuzzleShowsEachNumberOnce() throws Exception {
    assertThat(texts(TrailFormat.svg(Fixtures.TRAIL, Notation.NUMBERS)))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.rangeClosed(1, 25).mapToObj(Integer::toString).toList());
  }

  @ParameterizedTest
  @CsvSource({"1, false, 5", "2, true, 6", "4, false, 2", "6, true, 2"})
  void fillsPagesAndStatesTheRulesOnce(int perPage, boolean answers, int pages) throws Exception {
    String svg = svg(FIVE.withPerPage(perPage).withAnswers(answers));
    assertThat(elements(svg, "g").getLength()).isEqualTo(pages);
    assertThat(texts(svg)).filteredOn(text -> text.startsWith("Write the numbers")).hasSize(1);
    assertThat(texts(svg)).filteredOn(text -> text.startsWith("Seed 3, ")).hasSize(answers ? 2 : 1);
  }

  @Test
  void takesABoardThatNeedsAPageToItself() throws Exception {
    TrailPuzzle wide = TrailGenerator.of(Variant.EDGES, 18, 14).withLevel(1).generate(1).puzzle();
    TrailBook book = TrailBook.of(Collections.nCopies(3, new TrailBook.Item(wide, "")));

    assertThat(elements(svg(book), "g").getLength()).isEqualTo(3);
    assertThat(TrailFormat.svg(wide, Notation.NUMBERS)).contains("viewBox=\"0 0 964 772\"");
  }

  @Test
  void aTitleIsOnlyEverText() throws Exception {
    String svg = svg(FIVE.withTitle("</text><script>a & b</script>\u0001数"));
    assertThat(elements(svg, "script").getLength()).isZero();
    assertThat(texts(svg)).contains("</text><script>a & b</script> 数");
  }

  @Test
  void everyLineOfWordsIsHeldToItsWidth() throws Exception {
    NodeList texts = elements(svg(FIVE), "text");
    assertThat(IntStream.range(0, texts.getLength()).mapToObj(texts::item))
        .filteredOn(text -> text.getTextContent().length() > 2)
        .isNotEmpty()
        .allMatch(text -> text.getAttributes().getNamedItem("textLength") != null);
  }

  /** Release 1.0.0 refused no book, so this one may not find its page too small. */
  @Test
  void theFullestPageIsStillPrinted() throws Exception {
    TrailBook.Item item =
        new TrailBook.Item(
            TrailGenerator.standard().withSize(8).generate(1).puzzle(), "long ".repeat(99));
    TrailBook book =
        TrailBook.of(List.of(item))
            .withPerPage(6)
            .withPaper(TrailBook.Paper.LETTER)
            .withAnswers(true);
    for (String letter : List.of("W", "数", "@")) {
      assertThat(String.join("", texts(svg(book.withTitle(letter.repeat(100))))))
          .contains(letter.repeat(100));
    }
  }
}
