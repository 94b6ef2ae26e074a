package dev.gridpuzzle.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gridpuzzle.web.file.PageFile;
import dev.gridpuzzle.web.words.Words;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

class PageIT extends InBrowser {
  @Test
  void aSetIsNumberedAndItsTitleStaysText() {
    String title = "\"><img src=x></script><!--set--> & $1 Ü";
    List<String> ids = List.of(EASY_ID, DEAL.substring(3));
    tab.load(Tab.write("set.html", PageFile.html(ids, title, "es", true)));
    assertThat(tab.text("#name")).isEqualTo(title);
    assertThat(tab.count("img")).isZero();
    assertThat(tab.text("#details")).startsWith("1 de 2");
    assertThat(tab.text("[data-role=GIVEN]")).isEqualTo("A");
    tab.finishByHints();
    tab.click("#next", "#show-menu");
    assertThat(tab.text("#details")).startsWith("2 de 2");
    assertThat(tab.text("#set-list [data-standing=won]")).isEqualTo("1");
  }

  @Test
  @Tag("slow")
  void theLargestSetIsUnderAMegabyteAndRunsInASandboxedFrameWithoutRequests() {
    String large = Solved.of("variant=hidoku size=20 difficulty=easy").id();
    int most = PageFile.MOST_CHARACTERS / large.length();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PageFile.html(Collections.nCopies(most + 1, large), null, null, false));
    String html = PageFile.html(Collections.nCopies(most, large), null, null, false);
    assertThat(html.getBytes(UTF_8).length).isLessThan(1_000_000);
    Tab.write("large.html", html);
    tab.driver.get(
        Tab.write(
            "frame.html",
            "<iframe sandbox=allow-scripts width=340 height=620 src=large.html></iframe>"));
    tab.driver.switchTo().frame(0);
    tab.awaitBoard();
    tab.click("header .new", "#start");
    tab.awaitBoard();
    assertThat(tab.text("#details")).isEqualTo("5×5 · Level 2");
    assertThat(
            tab.run(
                "return performance.getEntriesByType('resource').filter(r => !r.name.startsWith('blob:')).length"))
        .isEqualTo(0L);
    tab.click("#show-menu", "#save-file");
    assertThat(tab.text("#share-note")).contains("allow-downloads");
    assertThat(tab.find("#share textarea").getDomProperty("value")).startsWith("gridpuzzle saved");
    tab.driver.switchTo().defaultContent();
  }

  @Test
  void anOldBrowserIsToldWhatItNeeds() {
    tab.withScriptFirst("WebAssembly.validate = () => false", () -> tab.driver.get(tab.address));
    assertThat(tab.find("#unsupported").getText()).contains("Firefox 131");
    assertThat(tab.find("#app").isDisplayed()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"'unsafe-inline', #forbidden, 'wasm-unsafe-eval'", "'none', #no-script, iPhone"})
  void aPolicyThatStopsTheGameIsNamed(String allowed, String shown, String advice) {
    String policy =
        "<meta http-equiv=Content-Security-Policy content=\"script-src '" + allowed + "'\">";
    String page =
        PageFile.html(List.of(), null, null, false).replaceFirst("<title>", policy + "<title>");
    tab.driver.get(Tab.write("policy.html", page));
    assertThat(tab.find(shown).getText()).contains("content security policy", advice);
    assertThat(tab.count(".sorry:not([hidden])")).isOne();
  }

  @ParameterizedTest
  @CsvSource({"640, 360, #result .actions", "320, 568, #result .actions", "1280, 800, #messages"})
  void theToolsAndTheVerdictAreInSight(int width, int height, String atTheEnd) {
    tab.resize(width, height);
    tab.speak("de");
    for (String link : List.of(EASY, DEAL)) {
      tab.open(link);
      tab.click("#hint");
      assertInSight(".tools");
    }
    tab.run("for (let i = 0; i < 4; i++) document.querySelector('#pass').click()");
    assertInSight("#result h2");
    assertInSight(atTheEnd);
  }

  @Test
  void theCellOfTheOneIsInSightAndOutlastsAChangeOfSize() {
    tab.open(EASY);
    tab.click("header .new", "[name=size][value='8']", "#start-chosen");
    assertInSight("#starts > :last-child");
    tab.click("[name=start][value='2,3']", "[name=size][value='6']");
    assertThat(tab.find("[name=start]:checked").getDomProperty("value")).isEqualTo("2,3");
  }

  private static void assertInSight(String selector) {
    assertThat(
            tab.run(
                """
                const part = document.querySelector(arguments[0]), box = part.getBoundingClientRect();
                const at = y => part.contains(document.elementFromPoint(box.x + box.width / 2, y));
                return at(box.top + 2) && at(box.bottom - 2) && part.scrollHeight <= part.clientHeight + 4;
                """,
                selector))
        .as(selector)
        .isEqualTo(true);
  }

  @Test
  void startsInTheBrowsersLanguageAndFitsAPhoneInEach() {
    tab.speak("fr,de-AT,en");
    tab.open(EASY);
    assertThat(tab.text("#hint")).isEqualTo("Tipp");
    for (String language : List.of("en", "de", "es")) {
      tab.click("#show-menu", "#language [value=" + language + "]", "#menu .close");
      assertThat(tab.text("#hint")).isEqualTo(Words.of(language).say("tool.hint"));
      assertThat(
              tab.run(
                  "const page = document.documentElement; return [page.scrollWidth, page.scrollHeight]"))
          .isEqualTo(List.of(360L, 640L));
    }
  }

  @Test
  @Tag("slow")
  void axeFindsNothingInEitherTheme() throws IOException {
    tab.open(EASY);
    tab.keys("hhhhhh");
    for (String scheme : List.of("light", "dark")) {
      tab.prefer(scheme);
      tab.keys(Keys.ESCAPE, "hh");
      tab.assertAccessible();
      tab.keys("25");
      tab.assertAccessible();
      tab.resize(1280, 800);
    }
    tab.click("header .new", "#start-chosen");
    tab.assertAccessible();
    tab.click("#new .close");
    for (String dialog :
        List.of(
            "#show-times", "#menu .calendar", ".solution", "#show-print", "#show-help", "#theme")) {
      tab.click("#show-menu", dialog);
      tab.assertAccessible();
      tab.run("document.querySelector('dialog[open]').close()");
    }
    tab.paste(DEAL.substring(3));
    tab.assertAccessible();
    tab.click("#found .primary", "#numbers button");
    tab.assertAccessible();
    tab.finishByHints();
    tab.assertAccessible();
  }
}
