package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.cli.io.BoardSource;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.SmallText;
import dev.gridpuzzle.format.text.Typography;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Series;
import java.io.IOException;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Reads a file whose lines each have some weekdays, and then the options of their trails. */
final class Schedule {
  private static final String EXAMPLE = "mon-fri --size 6 --level 4";

  /** A spreadsheet adds quotes and separators, but the comma of --start 3,2 is part of its word. */
  private static final Pattern WORD = Pattern.compile("(?:[^\\s,;:\"]|(?<=\\d),(?=\\d))++");

  /** The options of "generate trail" that say what kind of puzzle to make. */
  private static final class Flags {
    @Mixin final SeedOptions seeds = new SeedOptions();
    @Mixin final TrailOptions trail = new TrailOptions();

    @Option(names = "--variant", converter = Choices.Variants.class)
    @Nullable Variant variant;
  }

  private final List<String> week = new ArrayList<>(Series.STANDARD.week());
  private final Set<DayOfWeek> named = EnumSet.noneOf(DayOfWeek.class);

  private Schedule() {}

  /** Returns the generator's options for each weekday, from Monday. */
  static List<String> read(String name) {
    List<String> lines;
    try {
      lines = SmallText.read(name, "a schedule").lines().toList();
    } catch (IOException failed) {
      throw Failure.cannot("read " + name, failed);
    }
    Schedule schedule = new Schedule();
    for (int i = 0; i < lines.size(); i++) {
      try {
        schedule.add(words(lines.get(i)));
      } catch (Failure bad) {
        throw new Failure(BoardSource.place(name, i + 1) + ": " + bad.getMessage(), bad);
      }
    }
    refuseIf(schedule.named.isEmpty(), name + " names no day. Write lines such as: " + EXAMPLE);
    return schedule.week;
  }

  private static List<String> words(String line) {
    // A word processor turns two hyphens into a dash.
    String plain =
        Typography.plain(line).replaceFirst("#.*", "").replaceAll("(?<![\\w-])-(?=\\w)", "--");
    return WORD.matcher(plain.replace(" - ", "-")).results().map(MatchResult::group).toList();
  }

  private void add(List<String> words) {
    if (words.isEmpty()) {
      return;
    }
    List<String> days =
        words.stream().takeWhile(word -> !word.startsWith("--") && !word.contains("=")).toList();
    List<DayOfWeek> chosen = days.stream().flatMap(word -> days(word).stream()).toList();
    refuseIf(
        days.isEmpty() || days.size() == words.size(),
        "Expected days and then options, such as: " + EXAMPLE);
    String options = tried(generator(words.subList(days.size(), words.size())).options());
    for (DayOfWeek day : chosen) {
      refuseIf(!named.add(day), "The schedule already has " + nameOf(day) + ".");
      week.set(day.getValue() - 1, options);
    }
  }

  /** Reads one day, or a range such as fri-mon. */
  private static List<DayOfWeek> days(String word) {
    int dash = word.indexOf('-');
    List<DayOfWeek> days = new ArrayList<>(List.of(day(dash < 1 ? word : word.substring(0, dash))));
    DayOfWeek last = day(word.substring(dash + 1));
    while (days.get(days.size() - 1) != last) {
      days.add(days.get(days.size() - 1).plus(1));
    }
    return days;
  }

  private static DayOfWeek day(String word) {
    for (DayOfWeek day : DayOfWeek.values()) {
      if (word.length() >= 3 && nameOf(day).startsWith(word.toLowerCase(Locale.ROOT))) {
        return day;
      }
    }
    throw new Failure(
        "Found \"%.20s\", expected a weekday in English or an option. A line looks like: %s"
            .formatted(word, EXAMPLE));
  }

  private static String nameOf(DayOfWeek day) {
    return day.name().toLowerCase(Locale.ROOT);
  }

  /** Takes the command line's flags, or the text of options that saves and JSON hold. */
  private static TrailGenerator generator(List<String> options) {
    if (!options.get(0).startsWith("--")) {
      return BaseCommand.orRefuse("%s.", () -> TrailGenerator.parse(String.join(" ", options)));
    }
    Flags flags = new Flags();
    try {
      new CommandLine(flags).setExpandAtFiles(false).parseArgs(options.toArray(String[]::new));
    } catch (ParameterException bad) {
      throw new Failure(UsageErrors.describe(bad), bad);
    }
    refuseIf(flags.seeds.seed != null, "A series has one --seed. Give it on the command line.");
    return flags.trail.generator(flags.seeds, flags.variant);
  }

  /** Options that yield no puzzle must fail now, and not on some day in a reader's browser. */
  private static String tried(String options) {
    Series series = new Series(0, Collections.nCopies(7, options));
    try {
      series.game(new Daily(2026, 1, 1));
    } catch (IllegalStateException none) {
      throw new Failure("These options failed in a trial. " + none.getMessage(), none);
    }
    return options;
  }
}
