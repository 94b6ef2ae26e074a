package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.web.model.Series;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a series of daily trails. */
final class SeriesOptions {
  @Option(
      names = "--seed",
      paramLabel = "N",
      order = 10,
      description =
          "Any 64-bit integer. Each gives other daily trails (default: 0, those of puzzle web).")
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
}
