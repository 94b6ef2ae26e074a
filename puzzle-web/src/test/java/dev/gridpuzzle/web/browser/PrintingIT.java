package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.book.Sheets;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.web.file.PageFile;
import dev.gridpuzzle.web.model.Tutorial;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PrintingIT extends InBrowser {
  /**
   * Has Chromium print the page, and returns the text of each sheet, in rows or as it was drawn.
   */
  private static List<String> printed(double width, boolean inRows) throws IOException {
    String data =
        (String) tab.devTools("Page.printToPDF", Map.of("preferCSSPageSize", true)).get("data");
    byte[] bytes = Base64.getDecoder().decode(data);
    Files.write(Tab.BUILT.resolve("printed.pdf"), bytes);
    try (PDDocument pdf = Loader.loadPDF(bytes)) {
      assertThat((double) pdf.getPage(0).getMediaBox().getWidth()).isBetween(width - 1, width + 1);
      List<String> sheets = new ArrayList<>();
      PDFTextStripper stripper = new PDFTextStripper();
      stripper.setSortByPosition(inRows);
      for (int page = 1; page <= pdf.getNumberOfPages(); page++) {
        stripper.setStartPage(page);
        stripper.setEndPage(page);
        sheets.add(stripper.getText(pdf).replaceAll("\\s", ""));
      }
      return sheets;
    }
  }

  private static void enter(String selector, String value) {
    tab.run("document.querySelector(arguments[0]).value = arguments[1]", selector, value);
  }

  private static void openDialog() {
    tab.run("window.print = () => document.body.classList.add('asked')");
    tab.click("#show-menu", "#show-print");
  }

  @Test
  void theBrowsersOwnCommandPrintsTheTrailInPlay() throws IOException {
    tab.prefer("dark");
    tab.open(EASY);
    assertThat(printed(595, true))
        .singleElement()
        .asString()
        .contains("NameDate", "2524111218179")
        .doesNotContain("Hint");
  }

  @Test
  @Tag("slow")
  void aClassGetsTheLibrarysWorksheetsAndAKey() throws IOException {
    String heading = "</text><img src=x> & 5b";
    tab.speak("en-US");
    tab.open(DEAL);
    openDialog();
    enter("#print-heading", heading);
    tab.click("#print-now");
    tab.await("body.asked");
    assertThat(tab.count("img")).isZero();

    long seed = Long.parseLong(tab.find("#print-seed").getDomProperty("value"));
    TrailGenerator generator = TrailGenerator.standard().withLevel(2);
    Pages expected =
        Sheets.worksheets(
                LongStream.range(seed, seed + 28)
                    .mapToObj(generator::generate)
                    .map(made -> LabelledTrail.of(made.puzzle(), made.label()))
                    .toList())
            .withTitle(heading)
            .withAnswers(true)
            .layOut(PageStyle.of(PageSize.LETTER));
    List<String> sheets = printed(612, false);
    assertThat(sheets).hasSize(expected.count());
    for (int i = 0; i < sheets.size(); i++) {
      String words = expected.page(i).svg().replaceAll("<[^>]*>|\\s", "");
      assertThat(sheets.get(i))
          .isEqualTo(words.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"));
    }
  }

  @Test
  @Tag("slow")
  void aSetThatWasHandedOutPrintsInItsLanguageAndLetters() throws IOException {
    tab.load(
        Tab.write(
            "set.html",
            PageFile.html(List.of(EASY_ID, DEAL.substring(3), EASY_ID), "Klasse", "de", true)));
    openDialog();
    tab.click("#print-set", "#print-key", "#print-paper [value=a5]", "#print-now");
    assertThat(tab.text("#print-note")).startsWith("1 Micro Sudoku fehlt");
    List<String> sheets = printed(420, false);
    assertThat(sheets).hasSize(3).allMatch(sheet -> sheet.startsWith("Klasse"));
    assertThat(sheets.get(1)).contains("vonAbisY", "Rätsel3");
  }

  @Test
  void whatCannotBePrintedIsSaid() {
    tab.open(EASY);
    openDialog();
    tab.click("#print-new");
    enter("#print-count", "0");
    tab.click("#print-now");
    assertThat(tab.text("#print-status")).contains("from 1 to 100");
    tab.click("#print-this", "#print-paper [value=a5]", "#print-large", "#print-now");
    assertThat(tab.text("#print-status")).contains("does not fit");
    assertThat(tab.count("body.asked, #paper svg")).isZero();
  }

  @Test
  void aPuzzleOfASetKeepsItsNumberAndALaterCtrlPHasNoAnswers() throws IOException {
    String set = PageFile.html(List.of(Tutorial.ID, EASY_ID), "4b", null, false);
    tab.load(Tab.write("set.html", set) + "#" + EASY);
    openDialog();
    tab.click("#print-key", "#print-now");
    assertThat(printed(595, false)).hasSize(2);
    assertThat(printed(595, false)).singleElement().asString().startsWith("4b").contains("Puzzle2");
  }

  @Test
  void theLatestOrderPrintsAndComesAgainWithAKey() throws IOException {
    tab.open(EASY);
    openDialog();
    tab.click(
        "#print-new", "#print-size [value='size=8']", "#print-level :last-child", "#print-now");
    assertThat(tab.text("#print-status")).containsPattern("Making puzzle \\d of 28");
    tab.click("#print-cancel", "#print-now", "#print-size [value='size=4']", "#print-key");
    enter("#print-count", "2");
    enter("#print-seed", "41");
    tab.click("#print-now");
    tab.await("body.asked");
    List<String> sheets = printed(595, false);
    assertThat(sheets).hasSize(2).last().asString().contains("1to16", "Seed42,level10");

    tab.click("#print .close", "#show-menu", "#show-print", "#print-key", "#print-now");
    assertThat(printed(595, false)).hasSize(3).startsWith(sheets.toArray(String[]::new));
  }

  @Test
  void aSmallBoardIsOfferedOnlyThePickersLevels() {
    tab.open(EASY);
    tab.run("localStorage['gridpuzzle/1/setting/trail'] = 'variant=hidoku size=5 level=2'");
    tab.reload();
    openDialog();
    tab.click("#print-new", "#print-level :last-child", "#print-picked");
    assertThat(tab.find("#print-level").getDomProperty("value")).isEqualTo("6");
    assertThat(tab.count("#print-level :disabled")).isEqualTo(4);

    tab.click("#print-size [value='size=4']");
    assertThat(tab.count("#print-level :disabled")).isZero();
  }
}
