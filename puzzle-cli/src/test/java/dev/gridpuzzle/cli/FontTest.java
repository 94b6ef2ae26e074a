package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The fonts under fonts/ were made for these tests. They draw a box for each of 数字迷宫 and for W,
 * which is two font sizes wide, and have no other character.
 */
class FontTest {
  private static final String SHEET = "generate trail --seed 7 --format pdf --title %s";
  private static final Path FONTS = Path.of("src/test/resources/fonts");

  @TempDir Path folder;

  /**
   * Returns the characters of the first page that are larger than any others, as they were drawn.
   */
  private static List<TextPosition> heading(Pdf pdf) throws IOException {
    List<TextPosition> letters = new ArrayList<>();
    PDFTextStripper stripper =
        new PDFTextStripper() {
          @Override
          protected void processTextPosition(TextPosition letter) {
            letters.add(letter);
          }
        };
    stripper.setEndPage(1);
    stripper.getText(pdf.document);
    return letters.stream()
        .takeWhile(letter -> letter.getFontSize() == letters.get(0).getFontSize())
        .toList();
  }

  private static String joined(List<TextPosition> letters) {
    return String.join("", letters.stream().map(TextPosition::getUnicode).toList());
  }

  // Letters stand for the Hebrew alphabet here, so that an editor shows both orders as they are.
  @ParameterizedTest
  @CsvSource({
    "abc de!, !ed cba",
    "abc (de 12), (12 ed) cba",
    "12 abc, cba 12",
    "abc XY Z de, ed XY Z cba",
    "XY abc de!, XY ed cba!"
  })
  void hebrewStandsFromRightToLeft(String typed, String fromLeft) throws IOException {
    try (Pdf pdf = Pdf.of(folder, SHEET, hebrew(typed))) {
      assertThat(joined(heading(pdf))).isEqualTo(hebrew(fromLeft));
      assertThat(heading(pdf).stream().map(TextPosition::getX).toList()).isSorted();
    }
  }

  private static String hebrew(String text) {
    StringBuilder letters = new StringBuilder();
    text.chars().forEach(c -> letters.appendCodePoint(c >= 'a' && c <= 'e' ? c - 'a' + 0x5D0 : c));
    return letters.toString();
  }

  @ParameterizedTest
  @ValueSource(strings = {"boxes.ttf", "boxes.ttc"})
  void aFontIsEmbeddedAndWhatItLacksIsSetInTheUsualOne(String font) throws IOException {
    try (Pdf pdf = Pdf.of(folder, SHEET + " --font %s", "数字迷宫 2", FONTS.resolve(font))) {
      assertThat(joined(heading(pdf))).isEqualTo("数字迷宫 2");
      assertThat(pdf.fonts).containsExactly("Boxes", "LiberationSans", "LiberationSans-Bold");
    }
  }

  @Test
  void aWideFontKeepsToTheMargins() throws IOException {
    String book = "book --seed 1 --count 1 --no-tips --paper a5 --title %s --chapter %s --font %s";
    String title = "WWWW ".repeat(8);
    try (Pdf pdf = Pdf.of(folder, book, title, title, FONTS.resolve("boxes.ttf"))) {
      assertThat(pdf.text(1)).startsWith(title);
      for (int page = 1; page <= pdf.count(); page++) {
        assertThat(pdf.margins(page)).allMatch(margin -> margin >= 36);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "数字, --font FILE",
    "مسارات, Arabic needs joined",
    "पहेली, Devanagari needs joined",
    "שָׁלוֹם, vowel point",
    "q\u0323, separate accent",
    "א ∑ ב, Cannot mirror"
  })
  void whatWouldBeMisprintedIsRefused(String title, String cause) {
    assertThat(Run.of(SHEET + " --output %s", title, folder.resolve("a.pdf")).refusal())
        .contains(cause, "in --title");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aSeparateAccentThatClearsItsLetterIsStillPrinted() throws IOException {
    try (Pdf pdf = Pdf.of(folder, SHEET, "тропа\u0301")) {
      assertThat(joined(heading(pdf))).isEqualTo("тропа\u0301");
    }
  }

  @Test
  void aWordProcessorsOwnSignsBecomeOnesThatFontsHave() throws IOException {
    try (Pdf pdf = Pdf.of(folder, SHEET, "\uF0B7 A\u2011Z♥\uFE0F")) {
      assertThat(joined(heading(pdf))).isEqualTo("• A-Z♥");
    }
  }

  @Test
  void aFontThatCannotServeIsRefused() throws IOException {
    String command = SHEET + " --output %s --font %s";
    Path out = folder.resolve("a.pdf");
    byte[] font = Files.readAllBytes(FONTS.resolve("boxes.ttf"));
    for (int length : new int[] {0, 3, 40, font.length / 2}) {
      Path cut = Files.write(folder.resolve("cut.ttf"), Arrays.copyOf(font, length));
      assertThat(Run.of(command, "A", out, cut).refusal())
          .contains(length < 4 ? "no TrueType font" : "damaged");
    }
    assertThat(Run.of(command, "A", out, FONTS.resolve("no-embedding.ttf")).refusal())
        .contains("does not allow");
    assertThat(Run.of(command, "题", out, FONTS.resolve("boxes.ttf")).refusal())
        .contains("--font lacks the character 题");
    assertThat(out).doesNotExist();
  }
}
