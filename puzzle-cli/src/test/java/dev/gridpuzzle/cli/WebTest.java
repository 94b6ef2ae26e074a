package dev.gridpuzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebTest {
  private static String set(String page) {
    int start = page.indexOf("<div id=\"set\"");
    return page.substring(start, page.indexOf("</div>", start));
  }

  @Test
  void writesThePageAsOneFile(@TempDir Path folder) throws IOException {
    Path page = folder.resolve("game.html");
    assertThat(Run.of("web --output %s", page).ok()).isEmpty();
    assertThat(Files.size(page)).isBetween(100_000L, 1_000_000L);
    assertThat(set(Files.readString(page))).isEqualTo("<div id=\"set\" hidden>");
    assertThat(set(Run.of("web --lang es").ok())).contains("data-lang=\"es\"");
  }

  @Test
  void aSetHoldsThePuzzlesInOrderAndItsTitleAsText() {
    for (String game : new String[] {"trail", "sudoku"}) {
      String generate = "generate " + game + " --seed 7 --count 3 --format ";
      String ids = Run.of(generate + "line").ok().strip().replace('\n', ' ');
      assertThat(set(Run.of(generate + "html --lang de --title %s", "<b>\"4a\" & Ü").ok()))
          .isEqualTo(
              "<div id=\"set\" hidden data-title=\"&lt;b&gt;&quot;4a&quot; &amp; Ü\" data-lang=\"de\">"
                  + ids);
    }
  }

  @Test
  void convertMixesBothGames() {
    String trail = Run.of("generate trail --seed 7 --format line").ok().strip();
    assertThat(set(Run.typing(trail + "\n" + Run.DEAL, "convert --format html --letters").ok()))
        .endsWith("data-letters>" + trail + " " + Run.DEAL);
  }

  @Test
  void refusesWhatAPageCannotBe() {
    assertThat(Run.on(Run.TERMINAL, "", "web").refusal()).contains("--output FILE");
    assertThat(Run.on(Run.TERMINAL, "", "generate sudoku --format html").refusal())
        .contains("--output FILE");
    assertThat(Run.of("generate trail --format html --count 501").refusal())
        .contains("at most 500");
    assertThat(Run.of("generate trail --format html --solution").refusal()).contains("--solution");
    assertThat(Run.of("generate sudoku --title x").refusal()).contains("--format html");
  }
}
