package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Series;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PlayingIT extends InBrowser {
  @Test
  void aFirstVisitIsTaughtByTouch() {
    tab.open("");
    assertThat(tab.text("#messages")).contains("Tap the clue 2");
    tab.touch("[data-pointed]");
    assertThat(tab.count(".cell[data-light=LINE], .cell[data-light=OPEN]")).isEqualTo(4);
    tab.touch("[data-pointed]");
    tab.touch("[data-pointed]");
    assertThat(tab.text("#messages")).contains("Drag from the 3");
    tab.touch(
        cell(2, 2),
        cell(2, 1),
        cell(3, 0),
        cell(2, 0),
        cell(1, 1),
        cell(1, 0),
        cell(0, 0),
        cell(0, 1));
    assertThat(tab.find("#line").getDomAttribute("d"))
        .startsWith("M250 350L150 350L250 250L150 250");
    tab.touch(cell(1, 2), cell(0, 2), cell(0, 3), cell(1, 3), cell(2, 3));
    assertThat(tab.text("#result h2")).isEqualTo("Solved!");
    tab.click("#next");
    tab.awaitBoard();
    assertThat(tab.text("#details")).isEqualTo("5×5 · Level 2");
  }

  @Test
  @Tag("slow")
  void theMouseDragsRefusesMarksAndUndoes() {
    tab.resize(1280, 800);
    tab.open(SMALL);
    tab.dragMouse(cell(3, 2), cell(3, 1), cell(2, 2));
    assertThat(tab.text(cell(2, 2))).isEqualTo("3");
    tab.click("#numbers :nth-child(4)", cell(0, 0));
    assertThat(tab.text("#messages")).contains("4 must be on its clue's line");
    assertThat(tab.count("[data-light=FAULT]")).isPositive();
    tab.click("#pencil", "#numbers :nth-child(9)", cell(0, 0), "#pencil");
    assertThat(tab.text(cell(0, 0) + " small")).isEqualTo("9");
    tab.click(cell(2, 2), "#erase");
    assertThat(tab.text(cell(2, 2))).isEmpty();
    tab.click("#undo", "#check");
    assertThat(tab.text("#messages")).contains("can still be completed");
    assertThat(tab.count("#talk[data-kind=good]")).isOne();
    tab.click("#show-menu", ".solution", "#agree");
    assertThat(tab.count(".cell b")).isEqualTo(16);
    tab.click("#show-menu", ".restart", "#agree", "#redo");
    assertThat(tab.count(".cell b")).isEqualTo(4);
  }

  @Test
  void theKeysAlonePlayAndEveryStepIsAnnounced() {
    tab.open(SMALL);
    tab.keys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ENTER);
    assertThat(tab.driver.switchTo().activeElement().getAccessibleName())
        .isEqualTo("Clue 2, in row 4, chosen");
    tab.keys(Keys.HOME, Keys.ARROW_RIGHT, Keys.SPACE);
    assertThat(tab.text("#spoken")).startsWith("2 placed in row 4, column 2. 3 is chosen.");
    tab.keys(Keys.ARROW_UP, Keys.ARROW_UP, Keys.ARROW_UP, "10");
    assertThat(tab.text(cell(0, 1))).isEqualTo("10");
    tab.keys("u", "h");
    assertThat(tab.text("#spoken")).startsWith("Look at");
    tab.keys("h");
    assertThat(tab.count("[data-light=EVIDENCE]")).isPositive();
    tab.keys(Keys.ESCAPE, Keys.TAB, Keys.TAB, Keys.ARROW_RIGHT, Keys.ENTER);
    assertThat(tab.text("#numbers [aria-pressed=true]")).isEqualTo("4");
  }

  @Test
  @Tag("slow")
  void aNewTrailTakesItsSizeLettersAndStart() {
    tab.open(EASY);
    tab.click("header .new", "[name=size][value='4']", "[name=level][value='3']", "#in-letters");
    tab.click("#start-chosen", "[name=start][value='1,2']", "#start");
    tab.awaitBoard();
    assertThat(tab.text("#details")).isEqualTo("4×4 · Level 3");
    assertThat(tab.text(cell(0, 1))).isEqualTo("A");
    tab.keys("p");
    assertThat(tab.text("#messages")).contains("taken by A");
  }

  @Test
  @Tag("slow")
  void theDailyTrailIsTheCoresAndItsWinIsTimedAndShared() {
    Daily daily = new Daily(2026, 12, 21);
    TrailPuzzle puzzle =
        TrailGenerator.parse(Series.STANDARD.options(daily))
            .generate(Series.STANDARD.seed(daily))
            .puzzle();
    tab.open(Link.toDaily(daily).text());
    for (TrailMove move : TrailSolver.solve(TrailState.of(puzzle)).orElseThrow()) {
      TrailMove.Place place = (TrailMove.Place) move;
      tab.run(
          "const number = document.querySelector(arguments[0]); number.click(); document.querySelector(arguments[1]).click()",
          "#numbers :nth-child(" + place.number() + ")",
          cell(place.cell().row(), place.cell().column()));
    }
    assertThat(tab.text("#remark")).startsWith("Your best time");
    tab.click("#share-result");
    assertThat(tab.find("#share textarea").getDomProperty("value"))
        .matches(
            "Daily Trail · Mon, 21 Dec 2026 · Level 2\nSolved in \\d+:\\d\\d · no hints\n#d1=2026-12-21");
    tab.click("#share .close", "#show-menu", "#show-times");
    assertThat(tab.text("#time-lists")).matches("Border clues · 5×5Level 2\\d+:\\d\\d");
  }

  @Test
  void microSudokuOffersPassesAndReviews() {
    tab.open(DEAL);
    tab.click("#numbers button", cell(0, 0));
    assertThat(tab.text("#numbers")).isEqualTo("42");
    tab.click("#hint");
    assertThat(tab.text("#messages")).startsWith("Look at");
    tab.click("#pass", "#pass", "#pass");
    assertThat(tab.text("#messages")).contains("one more loses");
    tab.click("#pass");
    assertThat(tab.text("#facts")).isEqualTo("That was the fourth pass.");
    assertThat(tab.text("#messages"))
        .contains("The moves that cost you most", "could still have won");
  }

  @Test
  void pastedBoardsAreJudgedExplainedAndPlayed() {
    tab.open(SMALL);
    tab.paste("{\"id\":\"" + EASY_ID + "\"}\n{\"offers\":[[1,2],[3,4]]}\n{\"id\":}\n5x5mE:<b>\n");
    assertThat(tab.text("#found"))
        .contains("One solution", "No way of playing", "broken JSON", "<");
    assertThat(tab.count("#found b")).isZero();
    tab.click("#found .plain", "#found .warning button");
    tab.await("#found li:nth-child(24)");
    tab.click("#found .primary");
    assertThat(tab.driver.getCurrentUrl()).endsWith("#" + EASY);
  }

  @Test
  void aLevelInJsonIsReadByItsRows() {
    tab.open(EASY);
    tab.paste(
        """
        {"id": "level-one-of-the-garden-world", "grid": [[1,2,3,4],[8,7,6,5],[9,10,11,12],[16,15,14,0]]}
        {"id": "sudoku:334243", "offers": [[3,3],[4,2],[4,3]]}
        """);
    assertThat(tab.text("#found")).contains("One solution", "No way of playing");
  }

  @Test
  void marksOnAPhoneAreReadableAndAllOfTheCursorsAreListedDuringAHint() {
    TrailPuzzle puzzle = TrailGenerator.parse("size=7 level=8").generate(3).puzzle();
    tab.open("p1=" + TrailFormat.id(puzzle));
    tab.click("#show-menu", ".fill-marks", cell(2, 3), "#hint", "#hint");

    assertThat(tab.text("#marks"))
        .isEqualTo("Marks in r3c4: 4 5 6 9 12 16 22 24 28 30 32 35 41 42");
    assertThat(tab.text(cell(2, 3))).endsWith("+");
    assertThat(tab.text("#row-labels") + tab.text("#column-labels"))
        .isEqualTo("r1r2r3r4r5r6r7c1c2c3c4c5c6c7");
    assertThat(
            tab.run(
                """
                return [...document.querySelectorAll('#grid small')].filter(marks => {
                  const range = document.createRange();
                  range.selectNodeContents(marks);
                  const own = range.getBoundingClientRect(), cell = marks.parentNode.getBoundingClientRect();
                  const lines = marks.textContent.split('\\n').length, font = parseFloat(getComputedStyle(marks).fontSize);
                  return font < 11 || own.right > cell.right || lines * font > cell.height;
                }).length
                """))
        .isEqualTo(0L);
    assertThat(tab.run("return document.querySelector('#grid b').translate")).isEqualTo(false);
  }
}
