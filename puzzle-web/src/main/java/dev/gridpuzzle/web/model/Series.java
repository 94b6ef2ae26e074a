package dev.gridpuzzle.web.model;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A trail for every date. How a date gets its puzzle is frozen.
 *
 * @param week the generator's options for each weekday, from Monday
 */
public record Series(long seed, List<String> week) {
  /** The page's own dailies: a 5x5, one level higher on each day of the week. */
  public static final Series STANDARD = new Series(0, risingWeek());

  private static final long EIGHT_DIGITS = 100_000_000;
  private static final int MOST_TRIES = 8;
  private static final long NEXT_TRY = 1L << 56;

  public Series {
    week = List.copyOf(week);
  }

  private static List<String> risingWeek() {
    List<String> week = new ArrayList<>();
    for (int weekday = 0; weekday < 7; weekday++) {
      week.add("size=5 level=" + (weekday + 2));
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

  /** The series' seed, followed by the date's eight digits. */
  public long seed(Daily day) {
    return seed * EIGHT_DIGITS + day.digits();
  }

  /**
   * Makes a day's trail. On a cramped board a seed may yield none, and others are then tried, so
   * that no day goes without.
   *
   * @throws IllegalStateException if none of them yields a puzzle
   */
  public SavedGame<TrailState, TrailMove> game(Daily day) {
    TrailGenerator generator = TrailGenerator.parse(options(day));
    List<IllegalStateException> failures = new ArrayList<>();
    while (failures.size() < MOST_TRIES) {
      try {
        return SavedGame.ofTrail(generator, seed(day) + failures.size() * NEXT_TRY);
      } catch (IllegalStateException none) {
        failures.add(none);
      }
    }
    throw failures.get(0);
  }

  /** Returns the day whose trail a saved game claims to be. Only generating it can tell. */
  public Optional<Daily> dayClaimedBy(SavedGame<?, ?> saved) {
    String digits = Long.toString(saved.seed().orElse(0) - seed * EIGHT_DIGITS);
    return digits.length() != 8
        ? Optional.empty()
        : Daily.parse(
                digits.substring(0, 4) + "-" + digits.substring(4, 6) + "-" + digits.substring(6))
            .filter(day -> level(day) == saved.level().orElse(0));
  }
}
