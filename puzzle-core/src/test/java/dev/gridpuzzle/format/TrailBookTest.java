package dev.gridpuzzle.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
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
  void aTitleIsOnlyEverText() throws Exception {
    String svg = svg(FIVE.withTitle("</text><script>a & b</script>\u0001数"));
    assertThat(elements(svg, "script").getLength()).isZero();
    assertThat(texts(svg)).contains("</text><script>a & b</script> 数");
  }
}
