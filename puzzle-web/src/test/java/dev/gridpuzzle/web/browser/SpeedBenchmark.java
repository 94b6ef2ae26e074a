package dev.gridpuzzle.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * Prints the page's speed with the CPU slowed four times. Its name keeps it out of every build;
 * docs/browser.md has the command.
 */
class SpeedBenchmark extends InBrowser {
  private static final String TOOLS =
      """
      const $ = selector => document.querySelector(selector);
      const painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
      const ready = async () => { while (!$('[aria-busy=false] [role=gridcell]')) await painted(); };
      const timed = async selector => {
        await new Promise(done => setTimeout(done, 40));
        const start = performance.now();
        $(selector).click();
        await ready();
        await painted();
        return performance.now() - start;
      };
      const make = (size, level, variant = 'edges') => {
        $('header .new').click();
        $(`[name=variant][value=${variant}]`).click();
        $(`[name=size][value="${size}"]`).click();
        $(`[name=level][value="${level}"]`).click();
        return timed('#start');
      };
      """;

  private static final String WATCH_START =
      """
      window.playable = new Promise(done => (function look() {
        const shown = document.querySelector('#app:not([hidden]) [aria-busy=false] [role=gridcell]');
        requestAnimationFrame(shown ? () => setTimeout(() => done(performance.now())) : look);
      })());
      """;

  private static List<?> measure(String script) {
    return (List<?>) tab.run(TOOLS + "return (async () => {" + script + "})()");
  }

  static void report(String what, List<?> times) {
    double[] sorted =
        times.stream().mapToDouble(time -> ((Number) time).doubleValue()).sorted().toArray();
    assertThat(sorted).isNotEmpty();
    System.out.printf(
        "%-28s median %4.0f ms, 95%% %4.0f, most %4.0f, of %d%n",
        what,
        sorted[sorted.length / 2],
        sorted[sorted.length * 95 / 100],
        sorted[sorted.length - 1],
        sorted.length);
  }

  private static void opening(String what, String link) {
    List<Object> times = new ArrayList<>();
    for (int day = 21; day <= 27; day++) {
      String dated = link.replace("DAY", Integer.toString(day));
      tab.withScriptFirst(WATCH_START, () -> tab.open(dated));
      times.add(tab.run("return playable"));
    }
    report(what, times);
  }

  /** Follows the hints, and times each hint's first two stages, and each move. */
  private static void follow(String options, int moves, boolean marked) {
    tab.open(Solved.of(options).link());
    tab.run(marked ? "document.querySelector('.fill-marks').click()" : "");
    List<?> times =
        measure(
            """
            const hints = [], stages = [], moves = [];
            await new Promise(done => setTimeout(done, 2000));
            $('#zoom').click();
            while ($('#result').hidden && moves.length < MOST) {
              hints.push(await timed('#hint'));
              if ($('#hint').textContent.trim() == 'More') stages.push(await timed('#hint'));
              while ($('#hint').textContent.trim() == 'More') $('#hint').click();
              await new Promise(done => setTimeout(done, 300));
              moves.push(await timed('.cell[data-light=TARGET]'));
            }
            return [hints, stages, moves];
            """
                .replace("MOST", Integer.toString(moves)));
    System.out.println(options + (marked ? ", all marked" : ""));
    report("  Hint", (List<?>) times.get(0));
    report("  Its next stage", (List<?>) times.get(1));
    report("  Move", (List<?>) times.get(2));
  }

  @Test
  void largeBoards() {
    tab.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
    tab.driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(10));
    for (Variant variant : Variant.values()) {
      follow("variant=" + variant.label() + " size=15x15 level=10", 225, false);
    }
    follow("variant=hidoku size=15 difficulty=expert", 225, false);
    follow("variant=hidoku size=15 level=8", 60, true);
    follow("variant=hidoku size=31 difficulty=hard", 60, false);
  }

  @Test
  void newLargeBoards() {
    tab.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
    tab.driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(10));
    tab.withScriptFirst("Worker = undefined", () -> tab.open(EASY));
    for (Variant variant : Variant.values()) {
      int size = variant == Variant.HEX ? 13 : 10;
      for (int level = 1; level <= TrailGenerator.MAX_LEVEL; level++) {
        String order = size + ", " + level + ", '" + variant.label() + "'";
        report(
            "New " + order,
            measure(
                "const times = []; while (times.length < 7) times.push(await make("
                    + order
                    + ")); return times;"));
      }
    }
  }

  @Test
  void smallBoards() {
    tab.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
    opening("Open, first board", "");
    opening("Open, unplayed daily", "d1=2026-12-DAY");
    for (int size : List.of(5, 7, 8)) {
      List<?> times =
          measure(
              """
              const hints = [], moves = [];
              for (const level of SIZE == 5 ? [3, 7, 10] : [10]) {
                await make(SIZE, level);
                if (SIZE == 7) $('.fill-marks').click();
                while ($('#result').hidden) {
                  hints.push(await timed('#hint'));
                  while ($('#hint').textContent.trim() == 'More') $('#hint').click();
                  moves.push(await timed('.cell[data-light=TARGET]'));
                }
              }
              return [hints, moves];
              """
                  .replace("SIZE", Integer.toString(size)));
      String board = size + (size == 7 ? ", all marked" : "");
      report("Hint, size " + board, (List<?>) times.get(0));
      report("Move, size " + board, (List<?>) times.get(1));
    }
    // Chromium does not slow a worker, so the puzzles are made on the page's own thread here.
    tab.withScriptFirst("Worker = undefined", () -> tab.open(EASY));
    for (int level = 1; level <= TrailGenerator.MAX_LEVEL; level++) {
      report(
          "New 5x5, level " + level,
          measure(
              "const times = []; while (times.length < 9) times.push(await make(5, "
                  + level
                  + ")); return times;"));
    }
  }
}
