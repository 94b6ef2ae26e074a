package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a site can tell the element, and what the element tells the site. */
class ElementIT extends OnAHost {
  private static final Solved TRAIL = Solved.ofId(EASY_ID);
  private static final String DEAL_ID = DEAL.substring(3);

  private static String saveWithATwo() {
    return Session.ofTrail(SavedGame.of(TRAIL.puzzle()))
        .place(2, TRAIL.path().get(1))
        .saved()
        .text();
  }

  /** The fields that the type file declares for an event's detail. */
  private static List<String> declared(String... interfaces) throws IOException {
    String types = Files.readString(Path.of("src/main/site/grid-puzzle.d.ts"));
    StringBuilder fields = new StringBuilder("readonly type:");
    for (String name : interfaces) {
      int start = types.indexOf("interface Puzzle" + name + "Detail");
      fields.append(types, start, types.indexOf("}", start));
    }
    return Pattern.compile("readonly (\\w+):")
        .matcher(fields)
        .results()
        .map(field -> field.group(1))
        .toList();
  }

  @Test
  void tellsOfAWinThatAServerCanCheck() throws IOException {
    host.beStrict();
    guest.visit(element(EASY_ID, ""));
    assertThat(guest.run("await pause(1100); return $('#timer').textContent")).isEqualTo("0:00");
    assertThat(guest.heard("start")).isEmpty();
    guest.run("$('#hint').click(); await pause(50); $('#dismiss').click();");
    guest.run(TRAIL.script().replace("document.querySelector", "$"));
    Map<String, Object> end = guest.heard("end").get(0);
    assertThat(end)
        .containsAllEntriesOf(
            Map.of("id", EASY_ID, "result", "won", "hints", 1L, "sawSolution", false));
    assertThat((Long) end.get("millis")).isGreaterThanOrEqualTo(50);
    assertThat(Verifier.isWin((String) end.get("save"), TRAIL.puzzle())).isTrue();
    assertThat(guest.run("return element.save")).isEqualTo(end.get("save"));
    assertThat(guest.run("return heard.map(event => event.type).join(' ')"))
        .asString()
        .matches("ready start (change )+end");

    guest.run("element.theme = 'pink'");
    assertThat(end).containsOnlyKeys(declared("", "Change", "End"));
    assertThat(guest.heard("ready").get(0)).containsOnlyKeys(declared("", "Ready"));
    assertThat(guest.heard("start").get(0)).containsOnlyKeys(declared(""));
    assertThat(guest.heard("change").get(0)).containsOnlyKeys(declared("", "Change"));
    assertThat(guest.heard("error").get(0)).containsOnlyKeys(declared("Error"));

    guest.visit(element(EASY_ID, ""));
    assertThat(guest.heard("ready").get(0)).containsEntry("result", "won");
    assertThat(guest.heard("end")).isEmpty();
  }

  @Test
  void tellsOfALostDealAndOfItsReplay() {
    guest.visit(element(DEAL_ID, ""));
    guest.run("for (let i = 0; i < 4; i++) $('#pass').click(); $('#again').click(); followHints()");
    assertThat(guest.heard("end")).extracting("result").containsExactly("lost", "won");
    assertThat(guest.heard("end")).extracting("replay").containsExactly(false, true);
  }

  @Test
  void theDailyIsThePagesAndOnlyTodaysHasACalendar() {
    guest.visit(element("daily", "") + element("daily:2026-12-25", ""));
    assertThat(guest.heard("ready"))
        .extracting("date")
        .containsExactlyInAnyOrder(LocalDate.now(ZoneId.systemDefault()).toString(), "2026-12-25");
    assertThat(
            guest.run("return [shown('.calendar', 0), shown('.calendar', 1), shown('#offer', 1)]"))
        .isEqualTo(List.of(true, false, false));
    assertThat(guest.run("return all()[1].save")).asString().contains("20261225");
  }

  @Test
  void aDatedDailyInvitesToNoStreak() {
    guest.visit(element("daily:2025-12-22", "storage=off"));
    guest.run("followHints()");
    assertThat(guest.text("#result h2")).isEqualTo("Solved!");
    assertThat(guest.text("#result-streak")).isEmpty();
  }

  @Test
  void takesASaveAtAnyTimeButOnlyOfItsPuzzle() {
    host.put("early.js", "document.querySelector('grid-puzzle').save = `" + saveWithATwo() + "`");
    guest.visit("<grid-puzzle></grid-puzzle><script src=early.js></script>");
    assertThat(guest.text(TRAIL.cell(2))).isEqualTo("2");
    guest.run("element.save = arguments[0]", EASY_ID);
    assertThat(guest.text(TRAIL.cell(2))).isEmpty();
    assertThat(guest.heard("ready")).extracting("id").containsExactly(EASY_ID);

    guest.run(
        "element.puzzle = arguments[0]; element.save = arguments[1]", DEAL_ID, saveWithATwo());
    guest.run("element.save = '<b>no save'");
    assertThat(guest.heard("error")).extracting("id").containsExactly(DEAL_ID, DEAL_ID);
    assertThat(guest.heard("error").get(0).get("message")).asString().contains("another puzzle");
    assertThat(guest.text("#warning")).contains("cannot be read");
    assertThat(guest.text("#name")).isEqualTo("Micro Sudoku");
  }

  @Test
  void thePuzzleAttributeTakesNoOtherTextThanAnId() {
    guest.visit(element(EASY_ID, "storage=off"));
    for (String text : List.of("[[1,0,0],[0,5,4],[0,0,9]]", "1 2 3 4 1 2", saveWithATwo())) {
      guest.run("element.puzzle = arguments[0]; await pause(50)", text);
      assertThat(guest.text("#fault")).contains("expected an id");
    }
    assertThat(guest.heard("error"))
        .extracting("attribute")
        .containsExactly("puzzle", "puzzle", "puzzle");
  }

  @Test
  void aSaveWaitsForItsDailyTrail() {
    guest.visit(element("daily:2026-12-21", "storage=off"));
    Object save = guest.run("followHints(); return element.save");
    guest.run(
        """
        const other = Object.assign(document.createElement('grid-puzzle'), {storage: 'off', puzzle: element.puzzle, save: arguments[0]});
        element.replaceWith(other);
        await until(() => $('#result') && shown('#result'));
        """,
        save);
    assertThat(guest.heard("error")).isEmpty();
  }

  @Test
  void aHostMayHandEachSaveStraightBack() {
    guest.visit(element(EASY_ID, ""));
    guest.run(
        "element.addEventListener('puzzle-change', event => element.save = event.detail.save)");
    guest.run("$('#hint').click()");
    assertThat(guest.run("await pause(20); return $('#talk').dataset.kind")).isEqualTo("hint");
    assertThat(guest.heard("change")).hasSize(1);
  }

  @Test
  void aBadAttributeIsToldAsTextUntilItIsMended() {
    guest.visit(element(EASY_ID, "storage=off"));
    guest.run("element.save = arguments[0]", saveWithATwo());
    List<String> names =
        List.of("puzzle", "theme", "share-url", "hints", "solution", "menu", "storage");
    for (String name : names) {
      guest.run(
          "window.good = element.getAttribute(arguments[0]) ?? ''; element.setAttribute(arguments[0], 'a<img>')",
          name);
      assertThat(guest.text("#fault")).contains(name, "<img>");
      assertThat(guest.run("return [shown('#app'), $('img'), element.save].join()"))
          .isEqualTo("false,,");
      guest.run("element.setAttribute(arguments[0], good)", name);
      assertThat(guest.run("return shown('#app') && !shown('#fault')")).isEqualTo(true);
      assertThat(guest.text(TRAIL.cell(2))).isEqualTo("2");
    }
    assertThat(guest.heard("error")).extracting("attribute").containsExactlyElementsOf(names);
    guest.run("element.puzzle = 'daily:2026-02-30'");
    assertThat(guest.text("#fault")).contains("daily:2026-12-25");
  }

  @Test
  void whatIsTurnedOffHasNoButtonAndNoKey() {
    guest.visit(element(EASY_ID, "hints=OFF solution=off"));
    guest.find(TRAIL.cell(1)).click();
    tab.keys("h?c!");
    assertThat(guest.find("#talk").getDomAttribute("data-kind")).isEqualTo("guide");
    guest.find("#show-menu").click();
    String buttons =
        "return ['#hint', '#check', '.solution', '.restart', '#show-menu'].filter(each => shown(each)).join(' ')";
    assertThat(guest.run(buttons)).isEqualTo(".restart #show-menu");
    String switches = "return [element.hints, element.solution, element.menu, element.storage]";
    assertThat(guest.run(switches)).isEqualTo(List.of(false, false, true, true));
    guest.run("element.menu = !element.menu; element.hints = null");
    assertThat(guest.run(switches)).isEqualTo(List.of(true, false, false, true));
    assertThat(guest.run(buttons)).isEqualTo("#hint #check");
  }

  @Test
  void withoutStorageItIsNotEvenReadUntilTheSiteAllowsIt() {
    host.put(
        "spy.js",
        "const real = window.real = localStorage; window.uses = 0; Object.defineProperty(window, 'localStorage', {get: () => (uses++, real)})");
    guest.visit("<script src=spy.js></script>" + element("daily:2026-12-21", "storage=off"));
    assertThat(
            guest.run("followHints(); await pause(1200); return [uses, $('#unsaved').textContent]"))
        .isEqualTo(List.of(0L, ""));
    guest.run("element.storage = 'on'");
    assertThat(guest.heard("ready")).hasSize(1);
    tab.load(host.origin() + "/puzzles/#d1=2026-12-21");
    assertThat(tab.find("#result").getText()).contains("Solved!");
  }

  @Test
  void theSiteSetsLanguageThemeAndTheSharedAddress() {
    guest.visit("<div lang=es>" + element(EASY_ID, "lang=fr") + "</div>");
    tab.prefer("dark");
    String looks =
        "return [$('#hint').textContent.trim(), getComputedStyle($('#top')).backgroundColor]";
    assertThat(guest.run(looks)).isEqualTo(List.of("Ayuda", "rgb(247, 244, 237)"));
    guest.run("element.lang = 'de-AT'; element.theme = 'auto'; followHints()");
    assertThat(guest.run(looks)).isEqualTo(List.of("Tipp", "rgb(21, 25, 27)"));
    String share = "$('#share-result').click(); return $('#share textarea').value";
    assertThat(guest.run(share)).asString().endsWith("\n" + host.origin() + "/host.html");
    guest.run("element.shareUrl = 'https://news.example/p?a=1'");
    assertThat(guest.run(share)).asString().endsWith("\nhttps://news.example/p?a=1");
  }

  @Test
  void severalShareOneDownloadAndOneWorkerEvenIfOneChangesItsMind() {
    guest.visit(element(EASY_ID, "") + element(EASY_ID, "") + element(DEAL_ID, ""));
    guest.run("$('#numbers :nth-child(2)').click(); $(arguments[0]).click()", TRAIL.cell(2));
    guest.run("await until(() => $(arguments[0], 1).textContent == '2')", TRAIL.cell(2));
    guest.run(
        """
        all()[0].puzzle = 'daily:2026-12-21';
        all()[1].puzzle = 'daily:2026-12-22';
        await null; await null; await null;
        all()[0].puzzle = 'daily:2026-12-23';
        await until(() => events('ready').length == 5);
        """);
    assertThat(guest.heard("ready").subList(3, 5))
        .extracting("date")
        .containsExactly("2026-12-22", "2026-12-23");
    assertThat(host.requests).containsOnlyOnce("/puzzles/grid-puzzle/game.js");
  }

  @Test
  @Tag("slow")
  void canBeMovedAndIsFreedOnceRemoved() {
    guest.visit(element(EASY_ID, "storage=off"));
    Object clock =
        guest.run(
            """
            $('#hint').click();
            element.remove();
            await pause(1200);
            document.body.append(element);
            await pause(50);
            element.hidden = true;
            await pause(1200);
            element.hidden = false;
            await pause(260);
            const time = $('#timer').textContent;
            await until(() => $('#timer').textContent != time);
            followHints();
            window.removed = new WeakRef(element);
            element.remove();
            return time;
            """);
    assertThat(clock).isEqualTo("0:00");
    assertThat(guest.heard("ready")).hasSize(1);
    guest.run("await pause(1200)");
    tab.devTools("HeapProfiler.collectGarbage", Map.of());
    assertThat(guest.run("return !removed.deref()")).isEqualTo(true);
  }

  @Test
  void theFolderMayBeOnAnotherHost() {
    try (WebHost other = new WebHost()) {
      other.headers.put("Access-Control-Allow-Origin", "*");
      guest.open(
          WebHost.SCRIPT.replace("puzzles/", other.origin() + "/puzzles/") + element("daily", ""));
      guest.run("await until(() => heard.length); followHints()");
      assertThat(guest.heard("end")).extracting("result").containsExactly("won");
    }
  }

  @Test
  void aPolicyThatStopsTheGameIsTold() {
    host.headers.put("Content-Security-Policy", "script-src 'self'");
    guest.visit(element(EASY_ID, ""));
    assertThat(guest.heard("error").get(0).get("message")).asString().contains("CompileError");
    assertThat(guest.text("#top")).contains("could not start");
    assertThat(guest.run("return getComputedStyle($('#top')).textAlign")).isEqualTo("center");
    guest.run("errors.length = 0");
  }
}
