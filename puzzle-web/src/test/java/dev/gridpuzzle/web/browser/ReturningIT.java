package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.format.SudokuFormat;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.file.PageFile;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Series;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.PlayedStorageTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a player finds on coming back: the daily trails, a set, and a backup. */
class ReturningIT extends InBrowser {
  private static final String MONDAY = "d1=2026-12-21";

  /** Opens a link at noon on a day of December 2026, which the page can change as {@code day}. */
  private static void openOn(int day, String link) {
    tab.withScriptFirst(
        "window.day = %d; Date = class extends Date { constructor(...given) { given.length ? super(...given) : super(2026, 11, day, 12) } }"
            .formatted(day),
        () -> tab.open(link));
  }

  private static Session<TrailState, TrailMove> monday(int moves) {
    Daily daily = new Daily(2026, 12, 21);
    Session<TrailState, TrailMove> game =
        Session.ofTrail(
            SavedGame.ofTrail(
                TrailGenerator.parse(Series.STANDARD.options(daily)), Series.STANDARD.seed(daily)));
    for (TrailMove move :
        TrailSolver.solve(game.state()).orElseThrow().stream().limit(moves).toList()) {
      game = game.play(move);
    }
    return game;
  }

  @Test
  void todaysTrailIsOfferedOvernightAndTheCalendarKeepsTheStreak() {
    openOn(22, "d1=2026-12-22");
    assertThat(tab.find("#offer").isDisplayed()).isFalse();
    tab.finishByHints();
    tab.run("day = 23");
    tab.await("#offer:not([hidden])");
    tab.click("#offer .daily");
    tab.awaitBoard();
    assertThat(tab.text("#details")).isEqualTo("Wed, 23 Dec 2026 · Level 4");
    tab.finishByHints();
    tab.click("#show-menu", ".restart", "#agree", "header .calendar");
    assertThat(tab.text("#streak")).isEqualTo("Streak: 2 days");
    assertThat(tab.count("#days [data-standing=won]")).isEqualTo(2);
    assertThat(tab.count("#days :disabled")).isEqualTo(8);
    tab.click("#days button:nth-of-type(19)");
    tab.awaitBoard();
    assertThat(tab.find("#offer").isDisplayed()).isFalse();
    tab.finishByHints();
    tab.click("#next");
    tab.awaitBoard();
    assertThat(tab.text("#details")).isEqualTo("5×5 · Level 7");
    openOn(24, MONDAY);
    assertThat(tab.find("#offer").isDisplayed()).isTrue();
  }

  @Test
  void aDailyWonInTheTerminalIsTickedAndAnOlderSaveIsAskedAbout() {
    openOn(22, EASY);
    tab.paste(monday(99).saved().text());
    tab.click("#found .primary");
    tab.await("#result-streak:not(:empty)");
    assertThat(tab.text("#result-streak")).isEqualTo("Streak: 1 day");
    assertThat(tab.driver.getCurrentUrl()).endsWith(MONDAY);
    tab.paste(monday(0).saved().text());
    assertThat(tab.text("#found")).contains("no moves, so your own game");
    tab.click("#open .close");
    tab.paste(monday(3).saved().text());
    assertThat(tab.text("#found")).contains("already finished", "Keep my game", "Switch");
    tab.click("#found .primary");
    assertThat(tab.text("#result h2")).isEqualTo("Solved!");
  }

  @Test
  void anExplainedSolutionIsInTheResult() {
    tab.open(SMALL);
    tab.paste(EASY_ID);
    tab.click("#found .plain", "#found .warning button", "#found .primary");
    tab.finishByHints();
    assertThat(tab.text("#facts")).endsWith("solution seen");
  }

  @Test
  void whatIsSharedFromAFileSaysWhyItIsNoLinkAndOpensAgain() {
    tab.open(EASY + ".");
    tab.finishByHints();
    tab.click("#share-result");
    assertThat(tab.text("#share-note")).contains("a file on your device");
    String shared = tab.find("#share textarea").getDomProperty("value");
    assertThat(shared).endsWith("\n#" + EASY).doesNotContain("file:");
    tab.open(SMALL);
    tab.submit(shared);
    assertThat(tab.text("#result h2")).isEqualTo("Solved!");
    tab.submit("Solved!\nhttps://example.org/puzzles.html#" + MONDAY + ".");
    tab.awaitBoard();
    assertThat(tab.text("#name")).isEqualTo("Daily Trail");
  }

  @Test
  void aSetResumesWhereItWasLeftAndSaysWhenItIsDone() {
    String expert =
        SudokuFormat.id(SudokuGenerator.parse("difficulty=expert").generate(1).puzzle());
    String set =
        Tab.write(
            "set.html", PageFile.html(List.of(EASY_ID, expert, Tutorial.ID), "4b", null, false));
    tab.load(set);
    tab.click("#show-menu", "#set-list :nth-child(2)");
    tab.load(set);
    assertThat(tab.text("#details")).isEqualTo("2 of 3 · 3×3 · expert");
    tab.run("for (let i = 0; i < 4; i++) document.querySelector('#pass').click()");
    tab.click("#next", cell(3, 4), cell(3, 1), "#show-menu");
    assertThat(
            tab.run(
                "return [...document.querySelectorAll('#set-list button')].map(each => each.ariaLabel)"))
        .isEqualTo(List.of("1", "2, lost", "3, begun"));
    tab.click("#menu .close");
    tab.finishByHints();
    tab.click("#next");
    tab.finishByHints();
    assertThat(tab.text("#remark")).isEqualTo("The set is done: you solved 2 of 3.");
    assertThat(tab.find("#next").isDisplayed()).isFalse();
    tab.click("#show-menu", "#set-list :nth-child(2)", "#again");
    assertThat(tab.text("#details")).endsWith("expert · played again");
    assertThat(tab.text("#pass small")).isEqualTo("3 left");
  }

  @Test
  void oneFileMovesEverythingToAnotherPhone(@TempDir Path folder) throws Exception {
    tab.run(
        "Object.assign(localStorage, arguments[0])",
        PlayedStorageTest.stored("stored-1-two-links.tsv"));
    openOn(25, EASY);
    Path backup = tab.download(folder.resolve("puzzles-2026-12-25.txt"), "#show-menu", "#back-up");
    Path cut =
        Files.writeString(folder.resolve("cut.txt"), Files.readString(backup).substring(0, 900));
    tab.reset();
    openOn(25, EASY);
    for (Path file : List.of(cut, backup)) {
      tab.click("#show-menu");
      assertThat(tab.count("#games > div")).isZero();
      tab.find("#restore").sendKeys(file.toString());
      tab.await("#restored[open]");
      assertThat(tab.text("#restored p"))
          .startsWith(file.getFileName().toString())
          .contains(file.equals(cut) ? "cut short" : "restored");
      tab.click("#restored .close");
    }
    tab.click("header .calendar");
    assertThat(tab.count("#days [data-standing=won]")).isEqualTo(2);
    tab.click("#calendar .close", "#show-menu");
    assertThat(tab.count("#games .picture svg")).isEqualTo(3);
    tab.click("#games > :last-child button");
    assertThat(tab.text(cell(0, 0))).isEqualTo("20");
  }

  @Test
  void aBackupOfVersionOneCanAlsoBePasted() throws IOException {
    tab.open(EASY);
    tab.submit(Files.readString(Path.of("src/test/resources/backup-1.txt")));
    assertThat(tab.text("#restored p")).contains("wiederhergestellt");
  }
}
