package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.file.PageFile;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** Large boards, shapes and lines. */
class AnyBoardIT extends InBrowser {
  private static final Solved LARGE = Solved.of("variant=hidoku size=15 level=4");
  private static final Solved HEART =
      Solved.of("variant=hex size=11x11 shape=heart holes=2 level=3");

  private static double cellWidth() {
    return ((Number)
            tab.run("return document.querySelector('.cell').getBoundingClientRect().width"))
        .doubleValue();
  }

  private static String view() {
    return tab.find("#plane").getDomAttribute("style").split(" scale", -1)[0];
  }

  private static void assertAllInSight(String selector) {
    assertThat(tab.count(selector)).isPositive();
    assertThat(
            tab.run(
                """
                const frame = document.querySelector('#window').getBoundingClientRect();
                return [...document.querySelectorAll(arguments[0])].map(cell => cell.getBoundingClientRect()).every(box =>
                  box.left > frame.left - 1 && box.right < frame.right + 1 && box.top > frame.top - 1 && box.bottom < frame.bottom + 1);
                """,
                selector))
        .isEqualTo(true);
  }

  private static void pinch(double from, double to) {
    for (double apart : List.of(from, (from + to) / 2, to)) {
      tab.fingers(
          apart == from ? "touchStart" : "touchMove",
          List.of(
              Map.of("id", 0, "x", 180 - apart, "y", 230),
              Map.of("id", 1, "x", 180 + apart, "y", 230)));
    }
    tab.rest();
    tab.lift();
  }

  @ParameterizedTest
  @CsvSource({"HIDOKU, or a corner", "NUMBRIX, never diagonally", "HEX, six sides"})
  void eachRuleIsShownOnceByDoing(Variant variant, String rule) {
    Solved game = Solved.of("variant=" + variant.label() + " size=9 level=2");
    tab.open(game.link());
    assertThat(tab.text("#messages")).contains(rule, "Tap the");
    tab.touch("[data-pointed]");
    assertThat(tab.text("#messages")).startsWith("Rings mark");
    assertThat(tab.count("[data-goal]")).isEqualTo(2);
    tab.touch(".cell[data-light=OPEN]");
    tab.open(Solved.of("variant=" + variant.label() + " size=7 level=2").link());
    assertThat(tab.text("#messages")).contains(rule).doesNotContain("Tap the");
  }

  @Test
  void aPinchZoomsAndPlacesNothingAndOneTapShowsTheWholeBoard() {
    tab.open(LARGE.link());
    double whole = cellWidth();
    pinch(30, 75);
    assertThat(cellWidth()).isBetween(2.3 * whole, 2.7 * whole);
    assertThat(tab.count("#undo[aria-disabled=true]")).isOne();
    tab.touch("#zoom");
    assertAllInSight(".cell");
  }

  @Test
  void whileZoomedADragFromANumberDrawsAndFromAnEmptyCellPans() {
    int gap = LARGE.firstGap(2);
    tab.open(LARGE.link());
    tab.click(LARGE.cell(gap - 1), "#zoom");
    String before = view();
    tab.touch(LARGE.cell(gap), LARGE.cell(gap - 1));
    assertThat(view()).isNotEqualTo(before);
    assertThat(tab.text(LARGE.cell(gap))).isEmpty();
    tab.touch(LARGE.cell(gap - 1), LARGE.cell(gap), LARGE.cell(gap + 1));
    assertThat(tab.text(LARGE.cell(gap + 1))).isEqualTo("" + (gap + 1));
  }

  @Test
  void theWheelAndTheKeysZoomAndTheCursorAndHintsStayInSight() {
    tab.open(LARGE.link());
    double whole = cellWidth();
    new Actions(tab.driver)
        .scrollFromOrigin(ScrollOrigin.fromElement(tab.find("#window")), 0, -120)
        .perform();
    tab.await("[data-zoomed]");
    tab.keys("++");
    assertThat(cellWidth()).isGreaterThan(2 * whole);
    for (Keys key : List.of(Keys.HOME, Keys.END)) {
      tab.keys(key);
      assertAllInSight("[aria-selected=true]");
    }
    for (int press = 0; press < 25; press++) {
      tab.run("document.querySelector('#hint').click()");
      if (!tab.text("#hint").equals("Hint")) {
        assertAllInSight(".cell:not([data-light=NONE])");
      }
    }
  }

  @Test
  @Tag("slow")
  void aZoomedBoardIsWonByTapsAloneSinceTheViewFollowsThePath() {
    tab.open(LARGE.link());
    tab.click(LARGE.cell(1), "#zoom");
    for (int number = 2; number <= 225; number++) {
      if (!LARGE.puzzle().isGiven(number)) {
        tab.touch(LARGE.cell(number));
        assertThat(tab.text(LARGE.cell(number))).isEqualTo("" + number);
      }
    }
    assertAllInSight(".cell");
  }

  @Test
  void theCluesOfAZoomedBoardStayInSight() {
    tab.open(Solved.of("variant=edges size=15 level=3").link());
    tab.click(cell(7, 7));
    tab.keys(Keys.ESCAPE, "z");
    String clues = String.join(",", cell(7, -1), cell(7, 15), cell(-1, 7), cell(15, 7));
    assertAllInSight(clues);
    tab.click("#show-menu", "#language [value=de]", "#menu .close");
    assertAllInSight(clues);
  }

  @Test
  void threeDigitsAreTypedAndTheTrayOffersBothDirections() {
    int number = LARGE.firstGap(1, 120);
    tab.open(LARGE.link());
    tab.click(LARGE.cell(number));
    assertThat(tab.count("#numbers button:not([hidden])")).isBetween(1, 42);
    tab.keys("" + number);
    assertThat(tab.text(LARGE.cell(number))).isEqualTo("" + number);
    assertThat(tab.count("#numbers button:not([hidden])")).isEqualTo(21);
    int chosen = Integer.parseInt(tab.text("#numbers [aria-pressed=true]"));
    assertThat(tab.text("#numbers :has(+ [aria-pressed=true])")).endsWith("" + (chosen - 1));
    assertThat(Integer.parseInt(tab.text("#numbers :has(+ * + [aria-pressed=true])")))
        .isLessThan(number);
  }

  @Test
  void aLineIsDrawnKeptAndFilledInByOneTap() {
    int gap = HEART.firstGap(3);
    tab.open(HEART.link());
    tab.click("#pencil");
    tab.touch(HEART.cell(gap), HEART.cell(gap + 1), HEART.cell(gap + 2));
    assertThat(tab.count("#fill-lines[hidden]")).isOne();
    tab.reload();
    assertThat(tab.find(HEART.cell(gap + 1)).getAccessibleName())
        .matches("Empty, row \\d+, position \\d+(, line to row \\d+, position \\d+){2}");
    tab.click(HEART.cell(gap));
    tab.keys("" + gap, Keys.ENTER);
    tab.click("#fill-lines");
    assertThat(tab.text(HEART.cell(gap + 2))).isEqualTo("" + (gap + 2));
    tab.click("#undo");
    assertThat(tab.text(HEART.cell(gap + 1))).isEmpty();
  }

  @Test
  void aSetMixesBoardsAndNamesTheLevelOfEach() {
    List<String> ids = List.of(HEART.id(), Solved.of("variant=edges size=7x4 level=2").id());
    tab.load(Tab.write("mixed.html", PageFile.html(ids, null, "en", false)));
    tab.finishByHints();
    tab.click("#next");
    tab.awaitText("#details", "2 of 2 · 7×4 · Level 2");
    tab.finishByHints();
    tab.open(HEART.link());
    tab.awaitText("#details", "84 cells · Level 3");
    tab.click("#next");
    tab.awaitBoard();
    assertThat(tab.text("#details")).isEqualTo("84 cells · Level 3");
    tab.open("p1=" + ids.get(1));
    assertThat(tab.find(cell(4, 7)).getAccessibleName()).endsWith("from the bottom right");
  }

  @Test
  @Tag("slow")
  void thePickerMakesAShapeWhoseBestTimeIsItsOwnAndASlowOrderIsCancelled() {
    tab.open(EASY);
    tab.click(
        "header .new",
        "#variants [value=hex]",
        "[value=ring]",
        "[name=level][value='3']",
        "#start");
    tab.awaitBoard();
    assertThat(tab.text("#name") + tab.text("#details")).isEqualTo("Hexagons88 cells · Level 3");
    String id = tab.driver.getCurrentUrl().split("#p1=", -1)[1];

    tab.click(
        "header .new", "#variants [value=hidoku]", "[value=plain]", "[name=size][value='20']");
    tab.run(
        "for (const part of ['[name=level][value=\"10\"]', '#start', '#busy button']) document.querySelector(part).click()");
    tab.awaitBoard();
    assertThat(tab.driver.getCurrentUrl()).endsWith(id);

    tab.run(Solved.ofId(id).script());
    tab.click("#next");
    tab.awaitBoard();
    assertThat(tab.text("#details")).isEqualTo("88 cells · Level 3");
    tab.click("#show-menu", "#show-times");
    assertThat(tab.text("#time-lists")).matches("Hexagons · 88 cellsLevel 3\\d+:\\d\\d");
  }

  @Test
  @Tag("slow")
  void aTapOnCellsTooSmallForAFingerZoomsIn() {
    Solved huge = Solved.of("variant=hidoku size=31 difficulty=easy");
    int gap = huge.firstGap(1);
    tab.open(huge.link());
    tab.touch(huge.cell(gap - 1));
    assertThat(cellWidth()).isGreaterThan(40);
    tab.touch(huge.cell(gap - 1), huge.cell(gap));
    assertThat(tab.text(huge.cell(gap))).isEqualTo("" + gap);
  }

  @Test
  @Tag("slow")
  void axeFindsNothingOnHexagonsOrHolesOrInThePicker() throws IOException {
    for (Solved game : List.of(HEART, Solved.of("variant=numbrix size=10 holes=6 level=3"))) {
      tab.prefer(game.equals(HEART) ? "dark" : "light");
      tab.open(game.link());
      tab.touch("[data-pointed]");
      tab.assertAccessible();
      tab.keys("zm", Keys.ESCAPE, "hhh");
      tab.assertAccessible();
    }
    tab.click("header .new", "#variants [value=hex]");
    tab.assertAccessible();
  }
}
