package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrintTest {
  @TempDir Path folder;

  private static String text(PDDocument pdf, int page) throws IOException {
    PDFTextStripper stripper = new PDFTextStripper();
    stripper.setStartPage(page);
    stripper.setEndPage(page);
    return stripper.getText(pdf);
  }

  @Test
  void aBookHasItsTitleRulesLabelsAnswersAndFont() throws IOException {
    Path file = folder.resolve("book.pdf");
    String title = "Année 5 (Δ) \\ Ж";
    Run.of(
            "generate trail --seed 7 --count 3 --per-page 2 --paper letter --solution --format pdf --title %s --output %s",
            title, file)
        .ok();
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(4);
      assertThat(pdf.getPage(0).getMediaBox().getWidth()).isEqualTo(612);
      assertThat(text(pdf, 1))
          .contains(title, "Write the numbers from 1 to 25", "Seed 7, medium", "Seed 8, ");
      assertThat(text(pdf, 2)).contains("Seed 9, ").doesNotContain("Write", "Answers");
      assertThat(text(pdf, 3)).contains("Answers", "15 13 12 8 9", "20 21 22 23 25");
      PDResources resources = pdf.getPage(0).getResources();
      assertThat(resources.getFontNames()).isNotEmpty();
      for (COSName font : resources.getFontNames()) {
        assertThat(resources.getFont(font).isEmbedded()).isTrue();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"svg", "pdf"})
  void convertPrintsTheSameBytesAsGenerate(String format) {
    Path generated = folder.resolve("a");
    Path converted = folder.resolve("b");
    Run.of("generate trail --seed 1 --count 5 --format " + format + " --output %s", generated).ok();
    Run.typing(
            Run.of("generate trail --seed 1 --count 5").ok(),
            "convert --format " + format + " --output %s",
            converted)
        .ok();
    assertThat(converted).hasSameBinaryContentAs(generated);
  }

  @Test
  void theManualsPageIsTheProducts() {
    assertThat(Path.of("../docs/page.svg"))
        .hasContent(Run.of("generate trail --seed 7 --count 4 --format svg").ok());
  }

  @Test
  void booksOfOneTitleHaveIdsOfTheirOwn() throws IOException {
    Set<String> ids = new HashSet<>();
    Path file = folder.resolve("book.pdf");
    for (String options : List.of("1", "2", "1 --letters", "1 --paper letter", "1")) {
      Run.of("generate trail --format pdf --title Same --output %s --seed " + options, file).ok();
      try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
        ids.add(((COSString) pdf.getDocument().getDocumentID().get(0)).toHexString());
      }
    }
    assertThat(ids).hasSize(4);
  }
}
