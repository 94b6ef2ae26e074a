package dev.gridpuzzle.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.verify.Verifier;
import dev.gridpuzzle.web.file.SiteFiles;
import dev.gridpuzzle.web.model.Series;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs each HTML snippet of docs/website.md, and the example page. */
class ManualIT extends OnAHost {
  private static final String SMALL_ID = "4x4mO:1a9k16a";

  @Test
  void hasNoSnippetBeyondThoseBelow() throws IOException {
    assertThat(WebHost.snippets("html")).hasSize(6);
  }

  @Test
  void twoLinesAreEnoughUnderThePolicy() throws IOException {
    host.beStrict();
    guest.open(WebHost.snippet("grid-puzzle.js"));
    guest.run("await until(() => heard.length); followHints()");
    assertThat(guest.heard("end")).extracting("result").containsExactly("won");
    assertThat(host.requests).contains("/puzzles/grid-puzzle/worker.js");
  }

  @Test
  void attributes() throws IOException {
    guest.visit(WebHost.snippet("hints=\"off\""));
    assertThat(guest.text("#erase")).isEqualTo("Löschen");
    assertThat(guest.find("#hint").isDisplayed()).isFalse();
  }

  @Test
  void events() throws IOException {
    guest.visit(WebHost.snippet("praise"));
    guest.run("followHints(); await until(async () => (await fetch('results')).ok)");
    assertThat(tab.text("#praise")).isEqualTo("You won with 13 hints.");
    String save = new String(host.files.get("/results"), UTF_8);
    assertThat(Verifier.isWin(save, Solved.ofId(SMALL_ID).puzzle())).isTrue();
  }

  @Test
  void accounts() throws IOException {
    String two = Solved.ofId(SMALL_ID).cell(2);
    guest.visit(WebHost.snippet("addressOf"));
    guest.run(
        "await until(() => performance.getEntries().some(each => each.name.includes('games/')))");
    guest.run("$('#numbers :nth-child(2)').click(); $(arguments[0]).click()", two);
    guest.run("await until(async () => (await fetch('games/' + element.puzzle)).ok)");
    guest.visit(WebHost.snippet("addressOf"));
    guest.run("await until(() => $(arguments[0]).textContent == '2')", two);
    assertThat(guest.run("return localStorage.length")).isEqualTo(0L);
  }

  @Test
  void look() throws IOException {
    guest.visit(WebHost.snippet("--puzzle-accent"));
    assertThat(
            guest.run(
                "const of = part => getComputedStyle($(part)); return [of('#top').backgroundColor, of('#name').color, of('#hint').color, of('#name').fontFamily, of('.cell').fontFamily]"))
        .isEqualTo(
            List.of(
                "rgb(255, 255, 255)",
                "rgb(34, 34, 34)",
                "rgb(163, 36, 27)",
                "Georgia, serif",
                "Georgia, serif"));
  }

  private void winInTheFrame() {
    tab.driver.switchTo().frame(0);
    guest.run(
        "await until(() => element.shadowRoot?.querySelector('[aria-busy=false] .cell')); followHints(); await pause(100)");
    tab.driver.switchTo().defaultContent();
  }

  @Test
  void aFrameTellsOnlyAnOriginThatTheOwnerNamed() throws IOException {
    try (WebHost other = new WebHost()) {
      other.beStrict();
      String frame = WebHost.snippet("<iframe").replace("puzzles/", other.origin() + "/puzzles/");
      guest.open(frame);
      winInTheFrame();
      assertThat(tab.driver.getTitle()).isEqualTo("Host");
      assertThat(tab.find("iframe").getDomAttribute("height")).isEqualTo("760");

      List<String> origins = List.of("https://news.example", host.origin());
      other.publish("puzzles", new SiteFiles("", "", Series.STANDARD, origins));
      guest.open(frame.replace("=daily", "=" + SMALL_ID) + "<div style='height: 900px'></div>");
      winInTheFrame();
      guest.run("await until(() => document.title == 'You won')");
      assertThat(
              guest.run(
                  "const frame = document.querySelector('iframe'); return frame.height - frame.clientWidth"))
          .isEqualTo(280L);
    }
  }

  @Test
  void theExamplePage() throws IOException {
    tab.driver.get(host.put("newspaper.html", Files.readString(Path.of("../docs/newspaper.html"))));
    for (int i = 1; i <= 3; i++) {
      tab.click("button:nth-of-type(" + i + ")");
      guest.run("await until(() => all()[1].shadowRoot?.querySelector('.cell')); followHints(1)");
      assertThat(tab.text("#coffee + p")).startsWith("Well done");
    }
    guest.run("await until(() => $('#name').textContent == 'Daily Trail')");
  }
}
