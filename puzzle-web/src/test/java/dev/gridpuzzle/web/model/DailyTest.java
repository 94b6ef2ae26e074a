package dev.gridpuzzle.web.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.web.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DailyTest {
  @Test
  void followsTheCalendarAndGrowsHarderThroughTheWeek() {
    for (LocalDate date = LocalDate.of(2023, 1, 1);
        date.getYear() < 2102;
        date = date.plusDays(1)) {
      Daily daily = Daily.parse(date.toString()).orElseThrow();
      assertThat(daily.date()).isEqualTo(date.toString());
      assertThat(Series.STANDARD.level(daily)).isEqualTo(date.getDayOfWeek().getValue() + 1);
      assertThat(daily.dayBefore().date()).isEqualTo(date.minusDays(1).toString());
    }
  }

  @Test
  void keepsItsLinkSeedAndOptions() {
    Daily daily = Link.ofFragment("#d1=2026-12-25").daily().orElseThrow();
    assertThat(Series.STANDARD.seed(daily)).isEqualTo(20261225);
    assertThat(Series.STANDARD.options(daily)).isEqualTo("size=5 level=6");
    assertThat(Link.toDaily(daily).text()).isEqualTo("d1=2026-12-25");
    assertThat(Link.ofFragment("#p1%3Dsudoku%3A12").id()).hasValue("sudoku:12");
  }

  @Test
  void aDateKeepsItsTrail() throws IOException {
    assertThat(Files.readAllLines(Path.of("src/test/resources/dailies.txt")))
        .filteredOn(line -> !line.startsWith("#"))
        .hasSize(92)
        .allSatisfy(
            line -> {
              Daily daily = Daily.parse(line.substring(0, 10)).orElseThrow();
              TrailGenerator generator = TrailGenerator.parse(Series.STANDARD.options(daily));
              assertThat(TrailFormat.id(generator.generate(Series.STANDARD.seed(daily)).puzzle()))
                  .isEqualTo(line.substring(11));
            });
  }

  @Test
  void aSeriesPutsItsSeedBeforeTheDate() {
    Daily day = new Daily(2026, 12, 25);
    Series own = new Series(1887, Series.STANDARD.week());
    assertThat(own.game(day).seed()).hasValue(188_720_261_225L);
    assertThat(own.dayClaimedBy(own.game(day))).hasValue(day);
    assertThat(own.dayClaimedBy(Series.STANDARD.game(day))).isEmpty();
    assertThat(Series.parse(own.text())).isEqualTo(own);
  }

  @Test
  void aDayWhoseSeedYieldsNoPuzzleTriesAnother() {
    String cramped = "variant=hidoku size=3 level=5";
    assertThatIllegalStateException()
        .isThrownBy(() -> TrailGenerator.parse(cramped).generate(20270112));
    Series series = new Series(0, Collections.nCopies(7, cramped));
    assertThat(series.game(new Daily(2027, 1, 12)).seed()).hasValue(20270112 + (1L << 56));
  }

  @Test
  void refusesWhatIsNoDate() {
    for (String bad : List.of("d1=2100-02-29", "d1=2026-13-01", "d1=2026-12-2", "d2=2026-12-25")) {
      assertThat(new Link(bad).daily()).as(bad).isEmpty();
    }
  }

  @Test
  void aSharedResultTellsNothingOfTheBoard() {
    Captions captions = new Captions(Words.of("en"), Daily::date, session -> 0);
    assertThat(captions.share("Daily Trail", new Result(0, true, 3_847_000, 1, false, false)))
        .isEqualTo("Daily Trail\nSolved in 1:04:07 · 1 hint");
  }

  @Test
  void theStopwatchCountsOnlyWhileItRuns() {
    Stopwatch watch = new Stopwatch();
    watch.reset(500);
    watch.run(true, 1_000);
    watch.run(false, 3_000);
    watch.run(true, 60_000);
    assertThat(watch.millis(61_000)).isEqualTo(3_500);
    watch.catchUp(1_000, 61_000);
    assertThat(watch.millis(61_000)).isEqualTo(3_500);
    watch.catchUp(9_000, 61_000);
    assertThat(watch.millis(62_000)).isEqualTo(10_000);
  }

  @Test
  void findsALinkAsPeoplePassItOn() {
    assertThat(
            Stream.of(
                "https://example.org/a.html#d1=2026-12-25",
                "Solved in 1:04\r\nhttps://example.org/#d1=2026-12-25\r\n",
                "Try this (https://example.org/#d1%3D2026-12-25).",
                "d1=2026-12-25"))
        .map(Link::in)
        .containsOnly(Optional.of(new Link("d1=2026-12-25")));
    assertThat(Link.in("#d1=2026-12-25\n" + Games.parse(Tutorial.ID).saved().text())).isEmpty();
  }
}
