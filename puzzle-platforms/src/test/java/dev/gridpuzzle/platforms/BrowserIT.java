package dev.gridpuzzle.platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.chrome.ChromeDriver;

/** Runs the core in a real browser, and holds it to the pinned seeds and to the JVM. */
class BrowserIT {
  private static final Path BUILT = Path.of(System.getProperty("built"), "browser");
  private static final Path PINNED = Path.of("../puzzle-core/src/test/resources");
  private static ChromeDriver browser;

  enum Target {
    WASM(1),
    /** It is slow on 64-bit numbers, so it gets only some of the inputs. */
    JAVASCRIPT(23);

    final int stride;

    Target(int stride) {
      this.stride = stride;
    }

    <T> List<T> share(List<T> all) {
      return IntStream.range(0, all.size())
          .filter(i -> i % stride == 0)
          .mapToObj(all::get)
          .toList();
    }
  }

  @BeforeAll
  static void loadBothTargets() throws IOException {
    browser = Chromium.start();
    Path page =
        Files.writeString(
            BUILT.resolve("index.html"),
            """
            <!doctype html><meta charset="utf-8">
            <script src="core.js"></script><script src="classes.wasm-runtime.js"></script>
            """);
    browser.get(page.toUri().toString());
    browser.executeScript(
        """
        const bytes = Uint8Array.from(atob(arguments[0]), c => c.charCodeAt(0));
        window.JAVASCRIPT = {run};
        return TeaVM.wasmGC.load(bytes).then(module => { window.WASM = module.exports; });
        """,
        Base64.getEncoder().encodeToString(Files.readAllBytes(BUILT.resolve("core.wasm"))));
  }

  @AfterAll
  static void quit() {
    if (browser != null) {
      browser.quit();
    }
  }

  static List<String> run(Target target, String job, List<String> inputs) {
    Object outputs =
        browser.executeScript(
            "return arguments[2].map(input => window[arguments[0]].run(arguments[1], input));",
            target.name(),
            job,
            inputs);
    return ((List<?>) outputs).stream().map(String.class::cast).toList();
  }

  private static List<String> runAsOnTheJvm(Target target, String job, List<String> inputs) {
    List<String> outputs = run(target, job, inputs);
    assertThat(outputs).isNotEmpty().hasSameSizeAs(inputs);
    for (int i = 0; i < inputs.size(); i++) {
      assertThat(outputs.get(i)).as(inputs.get(i)).isEqualTo(Jobs.run(job, inputs.get(i)));
    }
    return outputs;
  }

  /** Holds a job to a file of pinned seeds, whose last words on each line are the result. */
  private static void assertPinned(
      Target target, String job, String file, int resultWords, Function<String[], String> input)
      throws IOException {
    List<String[]> lines =
        target.share(Files.readAllLines(PINNED.resolve("seeds/" + file))).stream()
            .map(line -> line.split(" ", -1))
            .toList();
    assertThat(run(target, job, lines.stream().map(input).toList()))
        .isNotEmpty()
        .isEqualTo(
            lines.stream()
                .map(
                    words ->
                        String.join(
                            " ", List.of(words).subList(words.length - resultWords, words.length)))
                .toList());
  }

  private static String option(String name, String value) {
    return value.equals("any") ? " " : " " + name + "=" + value;
  }

  @ParameterizedTest
  @EnumSource
  void seedsKeepTheirPuzzles(Target target) throws IOException {
    assertPinned(
        target,
        "trail",
        "trails.txt",
        2,
        words ->
            words[0]
                + option("size", words[1])
                + option("difficulty", words[2])
                + option("start", words[3]));
    assertPinned(
        target, "deal", "deals.txt", 2, words -> words[0] + option("difficulty", words[1]));
    assertPinned(target, "path", "paths.txt", 1, words -> String.join(" ", words));
    assertPinned(target, "effort", "efforts.txt", 2, words -> words[0]);
    assertPinned(target, "own path", "own-paths.txt", 1, words -> String.join(" ", words));
  }

  @ParameterizedTest
  @EnumSource
  void seedsOfAnyBoardKeepTheirPuzzles(Target target) throws IOException {
    assertPinned(
        target,
        "trail",
        "any-board.txt",
        2,
        words -> String.join(" ", List.of(words).subList(0, words.length - 2)));
  }

  @Test
  void levelsKeepTheirPuzzlesInWasm() throws IOException {
    assertPinned(
        Target.WASM,
        "trail",
        "levels.txt",
        2,
        words ->
            words[0]
                + option("size", words[1])
                + option("level", words[2])
                + option("start", words[3]));
  }

  @ParameterizedTest
  @EnumSource
  void wholeGamesArePlayedByTheirHints(Target target) {
    List<String> trails = new ArrayList<>();
    for (int size = 4; size <= 8; size++) {
      for (String grade : List.of("expert", "hard", "medium", "easy")) {
        trails.add("1 size=" + size + " difficulty=" + grade);
        trails.add("-2 size=" + size + " difficulty=" + grade);
      }
    }
    assertThat(runAsOnTheJvm(target, "play trail", target.share(trails)))
        .allMatch(game -> game.endsWith("true\nYou win!!"));
    assertThat(
            runAsOnTheJvm(
                target, "play deal", target.share(List.of("1 ", "2 ", "3 difficulty=hard"))))
        .allMatch(game -> game.endsWith("true\nYou win!!"));
  }

  @ParameterizedTest
  @EnumSource
  void savedGamesOpen(Target target) throws IOException {
    List<String> saves = new ArrayList<>();
    try (Stream<Path> files = Files.list(PINNED.resolve("saves"))) {
      for (Path file : files.toList()) {
        saves.add(Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    assertThat(runAsOnTheJvm(target, "read", saves))
        .allMatch(read -> read.contains("gridpuzzle saved game "));
  }

  @ParameterizedTest
  @EnumSource
  void anyBoardIsSolvedAndPlayed(Target target) {
    List<String> boards =
        List.of(
            "5x3mR:Ad3_1a10c13Aa",
            "4x4mO:1a9k16a",
            "   1   .\n 6   .   .\n   5   .",
            "34x2mO:1zg68zg");
    assertThat(runAsOnTheJvm(target, "any board", boards))
        .allMatch(told -> told.startsWith("One solution"));
  }

  @ParameterizedTest
  @EnumSource
  void filesAreReadInEveryEncoding(Target target) {
    String text =
        """
        Énigme Größe
        4 17 13 12 23 9 20
        15 . . . . . 8
        11 . . . . . 14
        6 . . . 1 . 3
        5 . . . . . 24
        22 . . . . . 25
        18 19 21 2 10 7 16

        4x4mE:D2B1cBdBdBdG
        4x4mE:G1cBdBdBdG
        4x4mE:G1b2BdBdBdG
        5x5mE:1_2\u001B
        sudoku:334243241131132422324224

        3 . 1
        . . .
        4 2 .
        """;
    List<String> files = new ArrayList<>();
    // TeaVM has no other charsets.
    for (String charset : List.of("UTF-8", "ISO-8859-1", "UTF-16")) {
      files.add(new String(text.getBytes(Charset.forName(charset)), StandardCharsets.ISO_8859_1));
    }
    assertThat(runAsOnTheJvm(target, "read", files))
        .allSatisfy(
            read ->
                assertThat(read)
                    .containsSubsequence(
                        "Énigme Größe unique",
                        "unsolvable",
                        "multiple",
                        "illegal",
                        "<U+001B>",
                        "winnable",
                        "in-progress"));
  }

  @ParameterizedTest
  @EnumSource
  void pagesAreDrawnAndABudgetEndsASearch(Target target) {
    String id = "5x5mE:25_7_2_10_14_21_20_19e18_4e23_6e22_15a1c11_13e9_8_5_24_3_17_16_12";
    assertThat(runAsOnTheJvm(target, "print", List.of(id)).get(0)).contains("Größe &lt;5&gt;");
    assertThat(
            runAsOnTheJvm(target, "bounded", List.of("8x8mE:Kb7c47aBg30Bf41aBhBe1bBhBhBe15bK"))
                .get(0))
        .startsWith("undecided");
  }
}
