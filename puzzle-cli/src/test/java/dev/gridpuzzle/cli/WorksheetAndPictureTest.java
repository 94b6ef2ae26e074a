package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.book.TrailPicture;
import dev.gridpuzzle.book.draw.TextWidth;
import dev.gridpuzzle.trail.TrailGenerator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorksheetAndPictureTest {
  @TempDir Path folder;

  @Test
  void eachWorksheetStandsAloneAndTheKeyIsShort() throws IOException {
    try (Pdf pdf =
        Pdf.of(folder, "generate trail --seed 7 --count 28 --worksheet --solution --format pdf")) {
      assertThat(pdf.count()).isBetween(29, 31);
      String strip =
          IntStream.rangeClosed(1, 25).mapToObj(Integer::toString).collect(Collectors.joining(" "));
      for (int page = 1; page <= 28; page++) {
        assertThat(pdf.text(page))
            .contains("Name Date", "Write the numbers from 1 to 25", "Puzzle " + page + " ")
            .endsWith(strip);
      }
      assertThat(pdf.text(29)).contains("Answers", "15 13 12 8 9", "20 21 22 23 25");
      assertThat(pdf.text()).doesNotContain("Seed", "easy", "medium", "hard", "expert", "evel");
    }
  }

  @Test
  void aConvertedWorksheetHasTheRulesOfItsOwnPuzzle() throws IOException {
    String small = Run.of("generate trail --seed 1 --size 4 --format line").ok().trim();
    String large = Run.of("generate trail --seed 1 --size 6 --format line").ok().trim();
    try (Pdf pdf =
        Pdf.of(
            folder,
            "convert %s %s --worksheet --large-print --lang de --paper legal --format pdf",
            small,
            large)) {
      assertThat(pdf.text(1)).contains("Datum", "von 1 bis 16", "Streiche");
      assertThat(pdf.text(2)).contains("von 1 bis 36");
      assertThat(pdf.smallestText).isEqualTo(16);
      assertThat(pdf.document.getPage(0).getMediaBox().getHeight()).isEqualTo(14 * 72);
    }
  }

  @Test
  void labelsCanBeLeftOut() {
    assertThat(Run.of("generate trail --seed 7 --count 2 --format svg --no-labels").ok())
        .contains("Write")
        .doesNotContain("Seed");
  }

  @Test
  void aPngIsTheBarePdfInPixels() throws IOException {
    Path file = folder.resolve("trail.png");
    Run.of(
            "generate trail --seed 7 --solution --paper 4x5in --format png --dpi 150 --output %s",
            file)
        .ok();
    BufferedImage png = ImageIO.read(file.toFile());
    assertThat(List.of(png.getWidth(), png.getHeight())).containsExactly(600, 600);
    byte[] bytes = Files.readAllBytes(file);
    int resolution = new String(bytes, ISO_8859_1).indexOf("pHYs") + 4;
    assertThat(ByteBuffer.wrap(bytes).getInt(resolution)).as("pixels to the metre").isEqualTo(5906);

    try (Pdf pdf =
        Pdf.of(folder, "generate trail --seed 7 --solution --paper 4x5in --format pdf --bare")) {
      assertThat(pdf.margins(1)).containsOnly(0);
      assertThat(pdf.text()).contains("15 13 12 8 9").doesNotContainPattern("\\p{L}");
      BufferedImage rendered = pdf.picture(1, 150);
      long different =
          IntStream.range(0, 599 * 599)
              .filter(
                  i ->
                      Math.abs(
                              png.getRaster().getSample(i % 599, i / 599, 0)
                                  - rendered.getRaster().getSample(i % 599, i / 599, 0))
                          > 128)
              .count();
      assertThat(different).isLessThan(600);
    }
  }

  @Test
  void aBareSvgIsTheLibrarysPicture() {
    assertThat(Run.of("generate trail --seed 7 --format svg --bare").ok())
        .contains("width=\"336pt\" height=\"336pt\"")
        .isEqualTo(TrailPicture.of(TrailGenerator.standard().generate(7).puzzle()).layOut().svg());
  }

  /** Release 1.0.0 printed such a title, in the regular face. */
  @Test
  void aTitleMayHaveASignThatOnlyTheRegularFaceHas() throws IOException {
    try (Pdf pdf = Pdf.of(folder, "generate trail --seed 7 --format pdf --title H₂O")) {
      assertThat(pdf.text()).startsWith("H₂O");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "false, /org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf",
    "true, /liberation/LiberationSans-Bold.ttf"
  })
  void theCoreKnowsTheWidthsOfTheFont(boolean bold, String file) throws IOException {
    try (InputStream in = getClass().getResourceAsStream(file);
        TrueTypeFont face = new TTFParser().parse(new RandomAccessReadBuffer(in))) {
      for (String range : List.of(" ~", "®ſ", "ΣΫ", "άώ", "Ѐџ")) {
        for (int c = range.charAt(0); c <= range.charAt(1); c++) {
          double width =
              face.getAdvanceWidth(face.getUnicodeCmapLookup().getGlyphId(c))
                  / (double) face.getUnitsPerEm();
          assertThat(TextWidth.of(Character.toString(c), 1, bold))
              .as(Character.toString(c))
              .isBetween(width, width + 0.01);
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --worksheet                                  | --worksheet needs --format svg or pdf
      --format png --count 2                       | draws one puzzle
      --format svg --bare --worksheet              | --worksheet contradicts --bare
      --format png --title A                       | --title contradicts --format png
      --format pdf --dpi 300                       | --dpi needs --format png
      --format png --dpi 0                         | --dpi is from
      --format png --dpi 2400                      | pixels across
      --format png --paper 2x2in --large-print     | in large print
      --format pdf --paper 6x9                     | is no page size
      --format svg --paper 2x2in                   | too small
      --format pdf --large-print --size 8 --per-page 6 --count 9999999 | 6 puzzles of 8x8
      """)
  void aRefusalNamesItsCauseAndWritesNothing(String options, String cause) {
    assertThat(
            Run.of("generate trail --seed 1 " + options + " --output %s", folder.resolve("out"))
                .refusal())
        .contains(cause);
    assertThat(folder).isEmptyDirectory();
  }
}
