package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.web.file.SiteFiles;
import dev.gridpuzzle.web.model.Series;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The site's own page: an app with the owner's name and daily trails. */
class SiteIT extends OnAHost {
  private static final String MONDAY = "#d1=2026-12-21";

  private static SiteFiles site(String title, long seed, String options) {
    return new SiteFiles(title, "", new Series(seed, Collections.nCopies(7, options)), List.of());
  }

  private void awaitCacheOtherThan(Object names) {
    guest.run(
        """
        const app = await navigator.serviceWorker.ready;
        await app.update();
        await until(async () => !app.installing && !app.waiting && app.active.state == 'activated' && (await caches.keys()).join() != arguments[0]);
        """,
        names);
  }

  @Test
  void isTheOwnersAndCanBeInstalled() throws IOException {
    String title = "\"></title><img src=x> \\ `${1}` %%version%% $1 Ü";
    host.beStrict();
    tab.load(
        host.publish("a b/c", new SiteFiles(title, "de", Series.STANDARD, List.of())) + MONDAY);
    assertThat(tab.text("#name")).isEqualTo(title);
    assertThat(tab.driver.getTitle()).startsWith(title);
    assertThat(tab.text("#hint")).isEqualTo("Tipp");
    assertThat(tab.count("img")).isZero();
    assertThat(guest.run("return (await (await fetch('grid-puzzle/manifest.json')).json()).name"))
        .isEqualTo(title);
    assertThat(
            (List<?>)
                tab.devTools("Page.getInstallabilityErrors", Map.of()).get("installabilityErrors"))
        .isEmpty();

    tab.run(
        "addEventListener('securitypolicyviolation', event => errors.push(event.violatedDirective)); window.print = () => {}");
    tab.click("header .new", "#new .close", "#show-menu", "#show-print", "#print-now");
    assertThat(tab.count("#paper svg")).isOne();
  }

  @Test
  void worksOfflineAfterOneVisitAndANewVersionKeepsTheGame() {
    Solved trail = Solved.ofId(EASY_ID);
    String address = host.origin() + "/puzzles/";
    tab.load(address + "#" + EASY);
    tab.click("#numbers :nth-child(2)", trail.cell(2));
    awaitCacheOtherThan("");
    Object first = guest.run("return (await caches.keys()).join()");

    host.publish("puzzles", new SiteFiles("Second", "", Series.STANDARD, List.of()));
    tab.load(address);
    assertThat(tab.driver.getTitle()).startsWith("Second");
    awaitCacheOtherThan(first);
    assertThat(guest.run("await caches.open('the owner'); return (await caches.keys()).length"))
        .isEqualTo(2L);
    host.put("puzzles/own.txt", "the owner's");
    assertThat(guest.run("return (await fetch('own.txt')).text()")).isEqualTo("the owner's");

    host.goOffline();
    tab.load(address + "?from=mail");
    assertThat(tab.driver.getTitle()).startsWith("Second");
    assertThat(tab.text(trail.cell(2))).isEqualTo("2");
    tab.load(address + "index.html" + MONDAY);
    assertThat(tab.text("#details")).endsWith("Level 2");
  }

  @Test
  void twoSeriesKeepTheirRecordsApartAndANewScheduleKeepsThem() {
    String easy = host.publish("easy", site("", 7, "size=4 level=1"));
    String hard = host.publish("hard", site("", 7, "variant=numbrix size=5 level=2"));
    tab.load(easy + MONDAY);
    tab.finishByHints();
    tab.load(easy + "#d1=2026-12-22");
    tab.run("document.querySelector('.fill-marks').click()");

    tab.load(hard);
    assertThat(tab.driver.getCurrentUrl()).contains("#d1=");
    assertThat(tab.text("#name")).isEqualTo("Sides only");
    tab.load(hard + MONDAY);
    assertThat(tab.find("#result").isDisplayed()).isFalse();
    String expected =
        TrailFormat.id(
            TrailGenerator.parse("variant=numbrix size=5 level=2").generate(720261221).puzzle());
    assertThat(tab.run("return Object.keys(localStorage).join()")).asString().contains(expected);
    tab.click("#show-menu");
    assertThat(tab.count("#games button")).isZero();

    host.publish("easy", site("", 7, "size=6 level=1"));
    tab.load(easy + MONDAY);
    assertThat(tab.find("#result").isDisplayed()).isTrue();
    tab.load(easy);
    assertThat(tab.driver.getCurrentUrl()).endsWith("#d1=2026-12-22");
    tab.load(easy + "#d1=2026-12-23");
    assertThat(tab.count(".cell")).isEqualTo(36);
  }

  @Test
  void inAFrameItSendsTheEvents() {
    guest.open(
        "<script>addEventListener('message', ({data}) => heard.push(data))</script><iframe src='puzzles/#"
            + EASY
            + "'></iframe>");
    assertThat(
            guest.run(
                "await until(() => heard.length); return [heard[0].type, heard[0].detail.id]"))
        .isEqualTo(List.of("puzzle-ready", EASY_ID));
  }
}
