package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.book.Sheets;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.file.PageFile;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Series;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.print.PrintOptions;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Each of the three engines starts the page, plays a game to its end, reloads, zooms and prints.
 */
@Tag("slow")
class EnginesIT {
  private static final String ADDRESS =
      Tab.write("engines.html", PageFile.html(List.of(), null, "en", false)) + "#d1=2026-12-21";

  private static final String TOOLS =
      """
      const $ = selector => document.querySelector(selector);
      const until = async selector => { while (!$(selector)) await new Promise(done => setTimeout(done, 20)); };
      await until('#app:not([hidden]) [aria-busy=false] [role=gridcell]');
      """;

  private static final String LAY_OUT_A_SHEET_AND_ITS_KEY =
      TOOLS
          + """
          window.print = () => {};
          $('#show-print').click();
          $('#print-paper').value = 'a4';
          $('#print-key').click();
          $('#print-now').click();
          """;

  private static Object run(RemoteWebDriver driver, String body) {
    return driver.executeScript("return (async () => {" + body + "})()");
  }

  private static void playAndReload(RemoteWebDriver driver) {
    Daily daily = new Daily(2026, 12, 21);
    TrailPuzzle puzzle =
        TrailGenerator.parse(Series.STANDARD.options(daily))
            .generate(Series.STANDARD.seed(daily))
            .puzzle();
    driver.get(ADDRESS);
    run(driver, TOOLS);
    for (TrailMove move : TrailSolver.solve(TrailState.of(puzzle)).orElseThrow()) {
      Cell cell = ((TrailMove.Place) move).cell();
      // The first move is made with the pointer, and the rest faster by script.
      List<String> taps =
          List.of(
              "#numbers :nth-child(" + move.number() + ")", Tab.cell(cell.row(), cell.column()));
      for (String selector : taps) {
        if (move.number() == 2) {
          driver.findElement(By.cssSelector(selector)).click();
        } else {
          driver.executeScript("document.querySelector(arguments[0]).click()", selector);
        }
      }
    }
    driver.navigate().refresh();
    assertThat(run(driver, TOOLS + "return $('#result').hidden + $('#result').textContent"))
        .asString()
        .startsWith("false")
        .contains("Solved!", "no hints");
    zoomAndDrawOnHexagons(driver);
    driver.get(ADDRESS);
    run(driver, TOOLS + "await until('#board[data-border]')");
  }

  private static void zoomAndDrawOnHexagons(RemoteWebDriver driver) {
    Solved heart = Solved.of("variant=hex size=15x15 shape=heart level=3");
    int gap = heart.firstGap(2);
    run(driver, TOOLS + "location.hash = '" + heart.link() + "'; await until('[data-hexagons]')");
    driver.findElement(By.cssSelector(heart.cell(gap - 1))).click();
    driver.findElement(By.id("zoom")).click();
    run(driver, TOOLS + "await until('#plane[style*=\"scale(1)\"][style*=none]')");
    Actions drag = new Actions(driver);
    drag.clickAndHold(driver.findElement(By.cssSelector(heart.cell(gap - 1))));
    drag.moveToElement(driver.findElement(By.cssSelector(heart.cell(gap)))).release().perform();
    assertThat(driver.findElement(By.cssSelector(heart.cell(gap))).getText()).isEqualTo("" + gap);
    assertThat(
            run(
                driver,
                TOOLS + "$('#undo').click();" + heart.script() + "return $('#result').hidden"))
        .isEqualTo(false);
  }

  /** The oracle is the core's own layout: "Date" must begin where its SVG puts it. */
  private static void assertFullSize(byte[] printed) throws IOException {
    LabelledTrail any = LabelledTrail.of(TrailGenerator.standard().generate(1));
    String svg = Sheets.worksheets(List.of(any)).layOut(PageStyle.of(PageSize.A4)).svg();
    double left = Double.parseDouble(svg.replaceAll("(?s).* x=\"([\\d.]+)\"[^>]*>Date<.*", "$1"));
    List<TextPosition> letters = new ArrayList<>();
    try (PDDocument pdf = Loader.loadPDF(printed)) {
      String text =
          new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition letter) {
              letters.add(letter);
              super.processTextPosition(letter);
            }
          }.getText(pdf);
      assertThat(pdf.getNumberOfPages()).isEqualTo(2);
      assertThat(text.replaceAll("\\s", "")).contains("Answers").doesNotContain("Solved");
    }
    TextPosition date =
        letters.stream()
            .filter(letter -> letter.getUnicode().equals("D"))
            .findFirst()
            .orElseThrow();
    assertThat((double) date.getX()).isCloseTo(left, within(2.0));
  }

  private static byte[] printThroughTheDriver(RemoteWebDriver driver) {
    run(driver, LAY_OUT_A_SHEET_AND_ITS_KEY);
    PrintOptions a4 = new PrintOptions();
    a4.setPageSize(new org.openqa.selenium.print.PageSize(29.7, 21.0));
    return Base64.getDecoder().decode(driver.print(a4).getContent());
  }

  @Test
  void chromium() throws IOException {
    try (Tab tab = new Tab()) {
      playAndReload(tab.driver);
      assertFullSize(printThroughTheDriver(tab.driver));
    }
  }

  @Test
  void firefox() throws Exception {
    try (Engine firefox = Engine.firefox()) {
      playAndReload(firefox.driver());
      assertFullSize(printThroughTheDriver(firefox.driver()));
    }
  }

  @Test
  void webKit(@TempDir Path folder) throws Exception {
    try (Engine webKit = Engine.webKit()) {
      playAndReload(webKit.driver());
    }
    Path pdf = folder.resolve("printed.pdf");
    Process printer =
        Engine.launch(
            Engine.onADisplay(
                "/usr/bin/python3",
                "src/test/resources/print-in-webkit.py",
                ADDRESS,
                LAY_OUT_A_SHEET_AND_ITS_KEY,
                pdf.toString()));
    try {
      assertThat(printer.waitFor(90, TimeUnit.SECONDS)).as("see engines.log").isTrue();
    } finally {
      Engine.stop(printer);
    }
    assertFullSize(Files.readAllBytes(pdf));
  }
}
