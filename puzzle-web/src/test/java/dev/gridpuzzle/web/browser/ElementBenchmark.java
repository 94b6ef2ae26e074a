package dev.gridpuzzle.web.browser;

import dev.gridpuzzle.web.file.SiteFiles;
import dev.gridpuzzle.web.model.Series;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Prints how soon the element is playable with the CPU slowed four times. Its name keeps it out of
 * every build; docs/website.md has the command.
 */
class ElementBenchmark extends OnAHost {
  private static final String WATCH =
      """
      <script>
      window.shift = 0;
      new PerformanceObserver(list => list.getEntries().forEach(each => shift += each.value)).observe({type: 'layout-shift'});
      document.addEventListener('puzzle-ready', () => requestAnimationFrame(() => setTimeout(() => {
        if (heard.length == document.querySelectorAll('grid-puzzle').length) window.playable = performance.now();
      })));
      </script>
      """;

  private void time(String what, String body) {
    List<Object> times = new ArrayList<>();
    List<Object> shifts = new ArrayList<>();
    for (int day = 21; day <= 27; day++) {
      tab.reset();
      tab.resize(360, 900);
      tab.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
      guest.open(WATCH + WebHost.SCRIPT + body.replace("DAY", "" + day) + "<p>The text below");
      times.add(guest.run("await until(() => window.playable); return playable"));
      shifts.add(guest.run("await pause(1000); localStorage.clear(); return shift"));
    }
    SpeedBenchmark.report(what, times);
    System.out.println("  layout shifts " + shifts);
  }

  @Test
  void opening() {
    // Chromium does not slow a worker, so the page does the work.
    host.headers.put("Content-Security-Policy", "worker-src 'none'");
    tab.withScriptFirst(
        "addEventListener('securitypolicyviolation', event => event.stopImmediatePropagation())",
        () -> {
          time("5x5 by its id", element(EASY_ID, ""));
          time(
              "with the style sheet",
              "<link rel=stylesheet href=puzzles/grid-puzzle.css>" + element(EASY_ID, ""));
          time("15x15 by its id", element(Solved.of("variant=hidoku size=15 level=10").id(), ""));
          time("the daily trail", element("daily:2026-12-DAY", ""));
          time(
              "three elements",
              element(EASY_ID, "")
                  + element(DEAL.substring(3), "")
                  + element("daily:2026-12-DAY", ""));
          for (String options :
              List.of("variant=hidoku size=10 level=10", "variant=hidoku size=15 level=10")) {
            Series series = new Series(1, Collections.nCopies(7, options));
            host.publish("puzzles", new SiteFiles("", "", series, List.of()));
            time(options, element("daily:2026-12-DAY", ""));
          }
        });
  }
}
