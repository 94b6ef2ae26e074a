package dev.gridpuzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Series;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SiteTest {
  @TempDir Path folder;

  private static Map<Path, Integer> contents(Path site) throws IOException {
    Map<Path, Integer> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(site)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(site.relativize(file), Arrays.hashCode(Files.readAllBytes(file)));
      }
    }
    return files;
  }

  private static String found(String regex, Path file) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(file))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private Run withSchedule(String text, Charset charset) throws IOException {
    Path file = Files.writeString(folder.resolve("week.txt"), text, charset);
    return Run.of("site --output %s --seed 1887 --schedule %s", folder.resolve("site"), file);
  }

  private Series series(String schedule, Charset charset) throws IOException {
    withSchedule(schedule, charset).ok();
    return Series.parse(found("series: \"(.*?)\"", folder.resolve("site/grid-puzzle/game.js")));
  }

  @Test
  void anUpdateHasTheSameBytesAsAFreshSiteAndKeepsTheOwnersFiles() throws IOException {
    Path fresh = folder.resolve("new/deep");
    Path updated = folder.resolve("old");
    Run.of("site --output %s", fresh).ok();
    Run.of("site --output %s --title Old --seed 3 --origin https://News.example/", updated).ok();
    assertThat(updated.resolve("grid-puzzle/parent.js"))
        .content()
        .contains("\"https://news.example\"");
    Path own = Files.writeString(updated.resolve("grid-puzzle/own.txt"), "mine");
    Run.of("site --output %s", updated).ok();
    assertThat(own).hasContent("mine");
    Files.delete(own);
    assertThat(contents(updated))
        .isEqualTo(contents(fresh))
        .containsKeys(
            Path.of("index.html"), Path.of("grid-puzzle.js"), Path.of("grid-puzzle.d.ts"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"index.html", "service-worker.js", "grid-puzzle-files.txt", "grid-puzzle"})
  void writesNothingIfAFileOfTheOwnerIsInTheWay(String name) throws IOException {
    Files.writeString(folder.resolve(name), "mine");
    Map<Path, Integer> before = contents(folder);
    assertThat(Run.of("site --output %s", folder).refusal()).contains(name);
    assertThat(contents(folder)).isEqualTo(before);
  }

  @Test
  void anEditedFileOrALinkIsTheOwners() throws IOException {
    Run.of("site --output %s", folder).ok();
    Files.writeString(folder.resolve("index.html"), "edited");
    Files.delete(folder.resolve("embed.html"));
    Files.createSymbolicLink(folder.resolve("embed.html"), Path.of("nowhere"));
    Map<Path, Integer> before = contents(folder);
    assertThat(Run.of("site --output %s --title New", folder).refusal())
        .contains("embed.html, index.html");
    assertThat(contents(folder)).isEqualTo(before);
  }

  @Test
  void theManualsScheduleGivesTheManualsPuzzle() throws IOException {
    Path manual = Path.of("../docs/website.md");
    Series series = series(found("(?s)```text\n(# .*?)```", manual), UTF_8);
    assertThat(series.week().subList(0, 4)).containsOnly("size=5 level=3");
    assertThat(series.week().subList(5, 7))
        .containsOnly("variant=hex size=11x11 shape=heart level=7");
    String command = found("`puzzle (generate trail --variant.*?)`", manual);
    assertThat(series.game(new Daily(2026, 12, 25)).text())
        .contains(Run.of(command + " --format line").ok().strip());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sun-tue --size 4 --level 1 --start 1,2",
        "\uFEFFSunday \u2013 Tuesday:\t\u2013size 4 \u2014level\u00a01 --start=1,2  # easy\r\n\r\n",
        "\"sun, mon, tue\",\"--size 4 --level 1 --start 1,2\",,\r,,,\r",
        "SUN;size=4 level=1 start=1,2\nMon-Tues;size=4 level=1 start=1,2"
      })
  void readsAScheduleAsPeopleSaveIt(String text) throws IOException {
    String own = "size=4 level=1 start=1,2";
    List<String> week =
        List.of(
            own, own, "size=5 level=4", "size=5 level=5", "size=5 level=6", "size=5 level=7", own);
    assertThat(series(text, UTF_8).week()).isEqualTo(week);
    assertThat(series(text.replace("\uFEFF", ""), UTF_16).week()).isEqualTo(week);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "montag --level 3 | \"montag\", expected a weekday",
        "--level 3 | Expected days",
        "tue | Expected days",
        "sun-tue --level 3 | already has monday",
        "tue --levle 3 | --level?",
        "tue --level 11 | --level",
        "tue level=11 | from 1 to 10",
        "tue --size 99 | --size 99",
        "tue --seed 4 | command line"
      })
  void namesTheLineOfAFault(String line, String cause) throws IOException {
    assertThat(withSchedule("mon --level 1\n" + line, UTF_8).refusal())
        .contains("week.txt:2: ", cause);
    assertThat(folder.resolve("site")).doesNotExist();
  }

  @Test
  void refusesWhatCannotBecomeASite() throws IOException {
    assertThat(withSchedule("# nothing", UTF_8).refusal()).contains("names no day");
    assertThat(withSchedule("mon --variant numbrix --size 2 --level 9", UTF_8).refusal())
        .contains("week.txt:1: ");
    assertThat(Run.of("site").refusal()).contains("--output DIR");
    for (String origin :
        List.of("*", "news.example", "https://news.example/page", "https://a\"b")) {
      assertThat(Run.of("site --output %s --origin %s", folder, origin).refusal())
          .contains("not an origin");
    }
  }
}
