package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.trail.DailyTrails;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.web.model.Series;
import java.time.DayOfWeek;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a series of daily trails. */
final class SeriesOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 10,
      description =
          "A whole number that gives other daily trails (default: 0, those of puzzle web).")
  long seed;

  @Option(
      names = "--schedule",
      paramLabel = "FILE",
      order = 11,
      description =
          "The trail for each weekday, in lines such as: sat sun --variant hex --level 6. A day that it leaves out has the usual 5x5.")
  @Nullable String schedule;

  Series series() {
    return new Series(seed, schedule == null ? Series.STANDARD.week() : Schedule.read(schedule));
  }

  DailyTrails trails() {
    List<String> week = series().week();
    DailyTrails trails = DailyTrails.standard().withSeed(seed);
    for (DayOfWeek day : DayOfWeek.values()) {
      trails = trails.withGenerator(day, TrailGenerator.parse(week.get(day.getValue() - 1)));
    }
    return trails;
  }
}
