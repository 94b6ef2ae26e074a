package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** In each engine, under the manual's policy, the worst styles of a host change nothing inside. */
@Tag("slow")
class HostileHostIT {
  private static final String HOSTILE =
      """
      html { font-size: 62.5%; }
      body, body * {
        all: unset; display: revert; box-sizing: content-box !important; color: lime !important; background: red;
        font: italic 900 40px/3 cursive !important; letter-spacing: 9px !important; word-spacing: 30px; text-transform: uppercase !important;
        text-align: right; text-indent: 50px; text-shadow: 2px 2px blue; white-space: pre; direction: rtl; cursor: wait;
        fill: red; stroke: red; -webkit-text-fill-color: red; word-break: break-all; list-style: square;
      }
      button, dialog, svg, header, main, h1, p, b, #app, #board, #top, .cell, [role=gridcell] { display: none !important; }
      """;

  /** Where each part is, and how it looks. */
  private static final String LOOKS =
      """
      await until(() => !element.shadowRoot.getAnimations().length);
      const corner = $('#top').getBoundingClientRect();
      return [...element.shadowRoot.querySelectorAll('#top, #app *')].map(part => {
        const box = part.getBoundingClientRect(), style = getComputedStyle(part);
        const place = box.width ? [box.x - corner.x, box.y - corner.y, box.width, box.height].map(Math.round) : [];
        return [part.tagName, part.id, place, ...['color', 'background-color', 'font-family', 'font-size', 'font-style', 'fill', 'stroke',
          'text-transform', 'text-shadow', 'cursor', '-webkit-text-fill-color'].map(name => style.getPropertyValue(name))].join(' ');
      });
      """;

  /** The host also uses the name of every custom property that the game has. */
  private static String hostileStyles() throws IOException {
    StringBuilder own = new StringBuilder();
    for (String sheet : List.of("game", "board", "dialogs", "element")) {
      own.append(Files.readString(Path.of("src/main/page/" + sheet + ".css")));
    }
    return HOSTILE
        + Pattern.compile("--(?!puzzle-)[a-z-]+")
            .matcher(own)
            .results()
            .map(name -> name.group() + ": 77px !important;")
            .collect(Collectors.joining("", "* {", "}"));
  }

  private static void check(RemoteWebDriver driver) throws IOException {
    Solved trail = Solved.ofId(InBrowser.EASY_ID);
    try (WebHost host = new WebHost()) {
      host.beStrict();
      host.put("calm.css", "body { width: 640px }");
      host.put("hostile.css", hostileStyles() + "body { width: 640px }");
      Guest guest = new Guest(driver, host);
      String elements = OnAHost.element(trail.id(), "") + OnAHost.element("daily:2026-12-21", "");
      String measured = "await until(() => $('#details').textContent.includes('Level'));" + LOOKS;
      guest.visit("<link rel=stylesheet href=calm.css>" + elements);
      Object calm = guest.run(measured);
      guest.visit("<link rel=stylesheet href=hostile.css>" + elements);
      assertThat(guest.run(measured)).isEqualTo(calm);

      guest.run("element.scrollIntoView()");
      new Actions(driver)
          .clickAndHold(guest.find(trail.cell(1)))
          .moveToElement(guest.find(trail.cell(2)))
          .release()
          .perform();
      assertThat(guest.text(trail.cell(2))).isEqualTo("2");
      new Actions(driver).sendKeys("u").perform();
      assertThat(guest.text(trail.cell(2))).isEmpty();
      guest.find("#show-menu").click();
      assertThat(guest.run("return shown('.restart')")).isEqualTo(true);
      guest.run("$('#menu .close').click(); followHints(0); followHints(1)");
      assertThat(guest.heard("end")).extracting("result").containsExactly("won", "won");
      assertThat(Verifier.isWin((String) guest.heard("end").get(0).get("save"), trail.puzzle()))
          .isTrue();
      assertThat((List<?>) guest.run("return errors")).isEmpty();

      driver.get(host.origin() + "/puzzles/#d1=2026-12-21");
      guest.run(
          "const app = await navigator.serviceWorker.ready; await until(() => app.active.state == 'activated')");
      String app = driver.getCurrentUrl();
      driver.get("about:blank");
      host.goOffline();
      driver.get(app);
      guest.run("await until(() => document.querySelector('#result:not([hidden])'))");
    }
  }

  @Test
  void chromium() throws IOException {
    try (Tab tab = new Tab()) {
      check(tab.driver);
    }
  }

  @Test
  void firefox() throws Exception {
    try (Engine firefox = Engine.firefox()) {
      check(firefox.driver());
    }
  }

  @Test
  void webKit() throws Exception {
    try (Engine webKit = Engine.webKit()) {
      check(webKit.driver());
    }
  }
}
