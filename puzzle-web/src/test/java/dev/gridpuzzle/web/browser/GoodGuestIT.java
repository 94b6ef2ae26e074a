package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;

/** The element leaves its host's address, title, keys, scrolling, styles and layout alone. */
class GoodGuestIT extends OnAHost {
  private static final Solved TRAIL = Solved.ofId(EASY_ID);
  private static final String ARTICLE = "<div style='height: 3000px'></div>";

  @Test
  void aWholeGameChangesNothingRoundIt() {
    guest.open("<input autofocus>" + ARTICLE + element("daily:2026-12-21", ""));
    String state =
        """
        return [location.href, history.length, document.title, scrollY, document.adoptedStyleSheets.length,
          document.styleSheets.length, document.documentElement.outerHTML, Object.keys(window).filter(key => !/^(cdc_|ret_)/.test(key)).join()];
        """;
    Object before = guest.run(state);
    guest.run(
        "await until(() => document.activeElement.matches('input')); await import('./puzzles/grid-puzzle.js'); await until(() => heard.length)");
    assertThat(guest.run("return document.activeElement.tagName")).isEqualTo("INPUT");
    guest.run("followHints()");
    assertThat(guest.heard("end")).hasSize(1);
    assertThat(guest.run(state)).isEqualTo(before);
  }

  @Test
  void keysGoToWhoeverHasTheFocus() {
    guest.visit("<input>" + element(EASY_ID, ""));
    guest.run("window.keys = ''; addEventListener('keydown', event => keys += event.key)");
    tab.keys("h");
    tab.find("input").sendKeys("hu2");
    assertThat(tab.find("input").getDomProperty("value")).isEqualTo("hu2");
    assertThat(guest.heard("start")).isEmpty();

    guest.find(TRAIL.cell(2)).click();
    guest.find("#numbers :nth-child(2)").click();
    guest.run("await until(() => element.shadowRoot.activeElement?.matches('.cell'))");
    tab.keys("u");
    assertThat(guest.text(TRAIL.cell(2))).isEmpty();
    assertThat(guest.run("return keys")).isEqualTo("hhu2");
  }

  @Test
  void anEscapeWithNothingToCancelClosesTheHostsDialog() {
    guest.visit("<dialog>" + element(EASY_ID, "") + "</dialog>");
    guest.run(
        "document.querySelector('dialog').showModal(); await until(() => $('.cell').offsetWidth > 30)");
    guest.find(TRAIL.cell(1)).click();
    tab.keys(Keys.ESCAPE);
    assertThat(tab.count("dialog[open]")).isOne();
    tab.keys(Keys.ESCAPE);
    assertThat(tab.count("dialog[open]")).isZero();
  }

  @Test
  void anInertOrInvisibleElementTakesNoInput() {
    guest.visit(element(EASY_ID, "inert") + element(EASY_ID, "style='visibility: hidden'"));
    assertThat(
            guest.run(
                "$('#hint', 0).focus(); $('#hint', 1).focus(); return document.activeElement.tagName"))
        .isEqualTo("BODY");
  }

  @Test
  void aDialogBlocksOnlyTheGame() {
    guest.visit("<input>" + element(EASY_ID, ""));
    guest.find("#show-menu").click();
    tab.keys(Keys.ESCAPE);
    assertThat(guest.run("return [shown('#menu'), element.shadowRoot.activeElement.id]"))
        .isEqualTo(List.of(false, "show-menu"));
    tab.keys(Keys.ENTER);
    tab.driver.findElement(By.tagName("input")).click();
    tab.keys("free");
    assertThat(tab.find("input").getDomProperty("value")).isEqualTo("free");
    assertThat(guest.run("return shown('#menu') && $('#app').inert")).isEqualTo(true);
  }

  private Map<String, Object> middleOf(String selector, int higher) {
    Rectangle box = guest.find(selector).getRect();
    return Map.of("x", box.x + box.width / 2, "y", box.y + box.height / 2 - higher);
  }

  /** Swipes upwards, and tells whether that scrolled the host. */
  private boolean swipeScrolls(String selector) {
    List<Map<String, Object>> way =
        List.of(middleOf(selector, 0), middleOf(selector, 30), middleOf(selector, 60));
    guest.run("await pause(100)");
    tab.fingers("touchStart", way.subList(0, 1));
    tab.fingers("touchMove", way.subList(1, 2));
    tab.fingers("touchMove", way.subList(2, 3));
    tab.rest();
    tab.lift();
    return (Boolean)
        guest.run("await pause(200); const moved = scrollY > 0; scrollTo(0, 0); return moved");
  }

  @Test
  @Tag("slow")
  void aSwipeScrollsTheHostUnlessItDraws() {
    guest.visit(element(EASY_ID, "") + ARTICLE);
    assertThat(swipeScrolls(TRAIL.cell(1))).isTrue();
    guest.find(TRAIL.cell(1)).click();
    assertThat(swipeScrolls(TRAIL.cell(20))).isTrue();
    assertThat(swipeScrolls(TRAIL.cell(1))).isFalse();
  }

  @Test
  void theWheelScrollsTheHostAndZoomsOnlyWithCtrl() {
    guest.visit(element(Solved.of("variant=hidoku size=12 difficulty=easy").id(), ""));
    String turn =
        """
        const scrolls = $('#window').dispatchEvent(new WheelEvent('wheel', {deltaY: -100, ctrlKey: arguments[0], cancelable: true}));
        return [scrolls, $('#board').hasAttribute('data-zoomed')];
        """;
    assertThat(guest.run(turn, false)).isEqualTo(List.of(true, false));
    assertThat(guest.run(turn, true)).isEqualTo(List.of(false, true));
  }

  @ParameterizedTest
  @ValueSource(ints = {316, 560, 676, 800, 1200})
  @Tag("slow")
  void itsHeightNeverChangesAndAllFitsInside(int width) {
    tab.resize(width, 900);
    tab.devTools("Emulation.setScrollbarsHidden", Map.of("hidden", true));
    List<String> ids =
        List.of(
            EASY_ID,
            Solved.of("size=8 level=3").id(),
            Solved.of("variant=numbrix size=6 level=3").id(),
            Solved.of("variant=hex size=11 level=3").id());
    guest.open(
        "<link rel=stylesheet href=puzzles/grid-puzzle.css>"
            + element(DEAL.substring(3), "lang=de"));
    Object sizes =
        guest.run(
            """
            const sizes = new Set(), note = () => sizes.add(element.offsetHeight + ' ' + document.documentElement.scrollWidth);
            note();
            await import('./puzzles/grid-puzzle.js');
            note();
            await until(() => heard.length);
            note();
            for (const id of arguments[0]) {
              element.puzzle = id;
              await pause(0);
              note();
              $('.fill-marks').click();
              for (let i = 0; i < 999 && !shown('#result'); i++) { $('#hint').click(); if (i < 9) note(); }
              note();
            }
            return [...sizes];
            """,
            ids);
    tab.devTools("Emulation.setScrollbarsHidden", Map.of("hidden", false));
    assertThat((List<?>) sizes).singleElement().asString().matches("[4-7]\\d\\d " + width);
  }

  @Test
  void itCanStartInAHiddenTabOrInARowThatGivesItNoWidth() {
    guest.visit("<div hidden><div style='display: flex'>" + element(EASY_ID, "") + "</div></div>");
    guest.run(
        "document.querySelector('[hidden]').hidden = false; await until(() => $('.cell').offsetWidth > 40)");
    guest.find("#numbers :nth-child(2)").click();
    guest.find(TRAIL.cell(2)).click();
    assertThat(guest.text(TRAIL.cell(2))).isEqualTo("2");
  }

  @Test
  @Tag("slow")
  void axeFindsNothingWithTwoOnAPage() throws IOException {
    guest.visit(
        "<main><h1>Puzzles</h1>"
            + element(EASY_ID, "")
            + element("daily", "theme=dark")
            + "</main>");
    tab.assertAccessible();
    guest.run("$('#show-menu').click(); $('#hint', 1).click()");
    tab.assertAccessible();
  }
}
