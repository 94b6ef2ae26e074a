package dev.gridpuzzle.web.model;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.internal.DailyRules;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A trail for every date: the same one as the library's DailyTrails gives.
 *
 * @param week the generator's options for each weekday, from Monday
 */
public record Series(long seed, List<String> week) {
  /** The page's own dailies: a 5x5, one level higher on each day of the week. */
  public static final Series STANDARD = new Series(0, risingWeek());

  public Series {
    week = List.copyOf(week);
  }

  private static List<String> risingWeek() {
    List<String> week = new ArrayList<>();
    for (int weekday = 0; weekday < 7; weekday++) {
      week.add(DailyRules.usualOptions(weekday));
    }
    return week;
  }

  /** Reads what {@link #text} wrote. */
  public static Series parse(String text) {
    List<String> parts = Texts.split(text, ';');
    return new Series(Long.parseLong(parts.get(0)), parts.subList(1, parts.size()));
  }

  public String text() {
    return seed + ";" + String.join(";", week);
  }

  /** A short name that differs with the seed and with the week. It is part of storage keys. */
  public String name() {
    return seed + "_" + Integer.toHexString(String.join(";", week).hashCode());
  }

  public String options(Daily day) {
    return week.get(day.weekday());
  }

  /** The level of a day's trail, or 0 if its options name none. */
  public int level(Daily day) {
    String level = Texts.option(options(day), "level");
    return level.isEmpty() ? 0 : Integer.parseInt(level);
  }

  public long seed(Daily day) {
    return DailyRules.seed(seed, day.digits());
  }

  /**
   * Makes a day's trail.
   *
   * @throws IllegalStateException if no seed yields a puzzle
   */
  public SavedGame<TrailState, TrailMove> game(Daily day) {
    TrailGenerator generator = TrailGenerator.parse(options(day));
    return DailyRules.firstFound(seed(day), tried -> SavedGame.ofTrail(generator, tried));
  }

  /** Returns the day whose trail a saved game claims to be. Only generating it can tell. */
  public Optional<Daily> dayClaimedBy(SavedGame<?, ?> saved) {
    String digits = Long.toString(saved.seed().orElse(0) - DailyRules.seed(seed, 0));
    return digits.length() != 8
        ? Optional.empty()
        : Daily.parse(
                digits.substring(0, 4) + "-" + digits.substring(4, 6) + "-" + digits.substring(6))
            .filter(day -> level(day) == saved.level().orElse(0));
  }
}
