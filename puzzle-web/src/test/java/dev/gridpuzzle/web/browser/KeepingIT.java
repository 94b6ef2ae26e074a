package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.PlayedStorageTest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.WindowType;

class KeepingIT extends InBrowser {
  private static final String PLAYED = "[data-role=PLACED], [data-role=LAST_MOVE]";

  @Test
  void everyGameSurvivesAReloadWithItsUndo() {
    tab.open(DEAL);
    tab.click("#pass");
    tab.open(SMALL);
    tab.dragMouse(cell(3, 2), cell(3, 1), cell(2, 2));
    tab.click("#undo");
    tab.reload();
    tab.click("#redo");
    assertThat(tab.text(cell(2, 2))).isEqualTo("3");
    tab.click("#show-menu", "#games button");
    assertThat(tab.text("#pass small")).isEqualTo("2 left");
    tab.open(EASY);
    tab.click("#show-menu", "#games button + button", "#agree");
    assertThat(tab.text("#games")).isEmpty();
  }

  @Test
  void goesOnWhereTheReleasedPageLeftOff() throws IOException {
    tab.run("Object.assign(localStorage, arguments[0])", PlayedStorageTest.stored());
    tab.open("");
    assertThat(tab.driver.getCurrentUrl()).endsWith("#d1=2026-12-25");
    tab.click("#redo");
    assertThat(tab.text(cell(0, 3))).isEqualTo("D");
    assertThat(tab.text(cell(4, 0))).isEqualTo("L M");
    tab.click("#show-menu");
    assertThat(tab.count("#games > div")).isOne();
    assertThat(tab.count("#language [value=de]:checked, #theme [value=dark]:checked")).isEqualTo(2);
    assertThat(tab.count("#show-timer:checked")).isZero();
    tab.click("#show-times");
    assertThat(tab.text("#time-lists")).contains("5×5", "Stufe 2" + "0:01");
    tab.click("#times .close", "#show-menu", "#show-print");
    assertThat(tab.count("#print-paper [value=a5]:checked")).isOne();
    tab.click("#print .close", "header .new");
    assertThat(
            tab.run(
                "return [...document.querySelectorAll('#new :checked')].map(choice => choice.id || choice.value).join(' ')"))
        .isEqualTo("new-trail edges plain 4 3 in-letters start-chosen 1,2 hard");
  }

  @Test
  @Tag("slow")
  void twoTabsOnOneGameKeepEachOthersMovesAndAHiddenOneStopsItsClock() throws InterruptedException {
    tab.open(SMALL);
    String first = tab.driver.getWindowHandle();
    tab.click(cell(3, 4), cell(3, 1), "#pencil");
    tab.driver.switchTo().newWindow(WindowType.TAB);
    tab.open(SMALL);
    tab.click(cell(4, 4), cell(2, 2));
    tab.driver.close();
    tab.driver.switchTo().window(first);
    tab.await(cell(2, 2) + " b");
    assertThat(tab.count("#pencil[aria-pressed=true]")).isOne();
    tab.click("#pencil", cell(4, -1), cell(2, 1));
    tab.reload();
    assertThat(tab.count(PLAYED)).isEqualTo(3);

    String hide =
        "Object.defineProperty(document, 'hidden', {value: true, configurable: true}); document.dispatchEvent(new Event('visibilitychange', {bubbles: true})); return localStorage.getItem(arguments[0]).split('\\n').slice(1).join()";
    Object stored = tab.run(hide, "gridpuzzle/1/game/" + SMALL);
    Thread.sleep(30);
    assertThat(tab.run(hide, "gridpuzzle/1/game/" + SMALL)).isEqualTo(stored);
  }

  @Test
  void savesGoToAndFromFiles(@TempDir Path folder) throws Exception {
    Path given =
        Files.writeString(
            folder.resolve("given.txt"),
            Games.parse(Tutorial.ID).place(2, new Cell(3, 1)).saved().text());
    tab.open(EASY);
    tab.click("#show-menu", "#show-open");
    tab.find("#file").sendKeys(given.toString());
    tab.await("#found .primary");
    tab.click("#found .primary", cell(4, 4), cell(2, 2));
    Path saved = tab.download(folder.resolve("trail.txt"), "#show-menu", "#save-file");
    assertThat(SavedGame.parseTrail(Files.readString(saved)).history().moves()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252", "UTF-16", "UTF-16LE"})
  @Tag("slow")
  void opensAFileInTheEncodingItWasSavedIn(String charset, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("board.txt");
    Files.writeString(file, "Größe für 5 €\r\n" + EASY_ID + "\r\n", Charset.forName(charset));
    tab.open(SMALL);
    tab.click("#show-menu", "#show-open");
    tab.find("#file").sendKeys(file.toString());
    tab.await("#found .primary");
    assertThat(tab.text("#found")).contains("Größe für 5 €", "One solution");
  }

  @Test
  @Tag("slow")
  void playsAndSaysSoWithoutStorageOrAWorker() {
    tab.withScriptFirst(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked') }}); Worker = undefined",
        () -> tab.open(""));
    tab.click(cell(3, 4), cell(3, 1));
    assertThat(tab.count(PLAYED)).isEqualTo(1);
    assertThat(tab.text("#unsaved")).contains("blocked or full");
    tab.click("#skip");
    tab.awaitBoard();
    assertThat(tab.text("#name")).isEqualTo("Daily Trail");
  }

  @Test
  @Tag("slow")
  void playsAndSaysSoWithStorageDamagedOrFull() {
    tab.run("localStorage.setItem(arguments[0], '1 playing\\n<b>')", "gridpuzzle/1/game/" + SMALL);
    tab.open(SMALL);
    assertThat(tab.text("#warning")).contains("damaged");
    tab.run(
        "for (let size = 1 << 22, i = 0; size; i++) try { localStorage.setItem(i, 'x'.repeat(size)) } catch (full) { size >>= 1 }");
    tab.click(cell(3, 4), cell(3, 1));
    assertThat(tab.count(PLAYED)).isEqualTo(1);
    assertThat(tab.text("#unsaved")).contains("blocked or full");
  }

  @Test
  @Tag("slow")
  void aBadLinkSaysWhyAndLeavesAGameToPlay() {
    tab.speak("de");
    tab.open("p1=sudoku:19");
    assertThat(tab.text("#warning")).contains("1 bis 4");
    tab.speak("en");
    tab.open("p1=sudoku:19");
    assertThat(tab.text("#warning")).contains("link cannot be read", "a number from 1 to 4");
    tab.click("#warning button");
    tab.run("location.hash = 'p2=new'");
    tab.await("#warning:not([hidden])");
    assertThat(tab.text("#warning")).contains("newer version");
    assertThat(tab.driver.getCurrentUrl()).endsWith(SMALL);
  }
}
