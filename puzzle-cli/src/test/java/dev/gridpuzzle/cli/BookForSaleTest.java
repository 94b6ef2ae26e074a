package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.cli.io.AtomicFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BookForSaleTest {
  private static final String BOOK =
      "book --seed 987654 --paper 6x9in --size 4 --count 20 --per-page 1 --no-tips";

  @TempDir Path folder;

  private Run run(String options) {
    return Run.of(
        BOOK + " --output %s --cover %s " + options,
        folder.resolve("book.pdf"),
        folder.resolve("cover.pdf"));
  }

  @Test
  void bothFilesForKdpHaveEmbeddedFontsAndNoSeedBookmarkOrMetadata() throws IOException {
    run("--printer kdp --stock cream --title Trails --subtitle Second --author Zoë --isbn 9780306406157 --back-text Enjoy --cover-colour #c00")
        .ok();
    try (Pdf inside = new Pdf(folder.resolve("book.pdf"));
        Pdf cover = new Pdf(folder.resolve("cover.pdf"))) {
      for (Pdf pdf : List.of(inside, cover)) {
        assertThat(pdf.fonts).containsExactly("LiberationSans", "LiberationSans-Bold");
        assertThat(pdf.document.getDocumentInformation().getMetadataKeys()).isEmpty();
        assertThat(pdf.document.getDocumentCatalog().getDocumentOutline()).isNull();
        assertThat(pdf.document.getDocumentCatalog().getMetadata()).isNull();
        assertThat(pdf.text()).contains("Trails", "Second", "Zoë").doesNotContain("9876");
      }
      assertThat(inside.text(2)).contains("ISBN 9780306406157");
      assertThat(cover.text()).contains("Enjoy");
      assertThat(cover.document.getPage(0).getMediaBox().getWidth() / 72.0)
          .isCloseTo(12.25 + 0.0025 * inside.count(), within(1e-4));

      BufferedImage picture = new PDFRenderer(cover.document).renderImageWithDPI(0, 40);
      assertThat(picture.getRGB(0, 0) & 0xFFFFFF).isEqualTo(0xCC0000);
      // The barcode's 2 by 1.2 inches, a quarter of an inch from the spine and the foot.
      assertThat(picture.getRGB(155, 307, 80, 48, null, 0, 80)).containsOnly(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
  void aPrefaceReadsTheSameInAnyEncoding(String charset) throws IOException {
    String text = (charset.equals("UTF-8") ? "\uFEFF" : "") + "“Für”\r\nZoë – 5 €.\r\n";
    Path preface = Files.writeString(folder.resolve("preface.txt"), text, Charset.forName(charset));
    try (Pdf pdf = Pdf.of(folder, BOOK + " --preface %s", preface)) {
      assertThat(pdf.text(5)).isEqualTo("Preface “Für” Zoë – 5 €. 5");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --isbn 9780306406158         | check digit would be 7
      --back-text pom.xml          | not the name of a file
      --cover-colour mauve         | is not one of black
      --spine-width 5in            | from 0 to 4 inches
      --printer kdp --spine-width 5mm | leave it unset
      --printer lulu               | is not one of kdp
      --format svg                 | --cover needs --format pdf
      --preface no-such-file       | no such file
      --back-text 数               | in --back-text
      """)
  void aRefusalNamesItsCauseAndLeavesBothFiles(String options, String cause) throws IOException {
    Files.writeString(folder.resolve("book.pdf"), "%PDF old");
    assertThat(run(options).refusal()).contains(cause);
    assertThat(folder.toFile().list()).containsExactly("book.pdf");
    assertThat(folder.resolve("book.pdf")).hasContent("%PDF old");
  }

  @Test
  void noInsideIsWrittenIfTheCoverCannotBe() throws IOException {
    Path book = folder.resolve("book.pdf");
    Path art = Files.writeString(folder.resolve("art.ai"), "<svg/>");
    String command = BOOK + " --output %s --cover %s";

    assertThat(Run.of(command, book, folder.resolve("no/cover.pdf")).refusal())
        .contains("no such file");
    assertThat(Run.of(command, book, folder.resolve("./book.pdf")).refusal())
        .contains("the same file");
    assertThat(Run.of(command, book, art).refusal()).contains("it is no PDF");
    assertThat(Run.of(BOOK + " --preface %s --output %s", art, art).refusal())
        .contains("would replace");
    assertThat(Run.of(BOOK + " --cover %s", book).refusal()).contains("two files");
    assertThat(run("--back-text " + "W".repeat(2000)).refusal()).contains("a shorter text");
    assertThat(folder.toFile().list()).containsExactly("art.ai");
    assertThat(art).hasContent("<svg/>");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theCoverIsPutBackIfTheInsideFailsAtTheLastMoment(boolean existed) throws IOException {
    Path cover = folder.resolve("cover.pdf");
    if (existed) {
      Files.writeString(cover, "old");
    }
    try (AtomicFile first = new AtomicFile(cover, any -> {});
        AtomicFile second = new AtomicFile(folder.resolve("book.pdf"), any -> {})) {
      first.stream().write("new".getBytes(UTF_8));
      Files.createDirectory(folder.resolve("book.pdf"));
      assertThatIOException().isThrownBy(() -> first.commitWith(second));
    }
    assertThat(Files.exists(cover) ? Files.readString(cover) : "none")
        .isEqualTo(existed ? "old" : "none");
    assertThat(folder.toFile().list()).hasSize(existed ? 2 : 1);
  }
}
