package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.internal.DailyRules;
import dev.gridpuzzle.internal.Lists;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A trail for every date. With the same seed and schedule, these are the puzzles of {@code puzzle
 * site} and {@code puzzle dailies}, in every release.
 *
 * <pre>{@code
 * DailyTrails gazette =
 *     DailyTrails.standard()
 *         .withSeed(1887)
 *         .withGenerator(DayOfWeek.SUNDAY, TrailGenerator.of(Variant.HEX, 7).withLevel(6));
 * TrailPuzzle puzzle = gazette.generate(LocalDate.of(2027, 1, 3)).puzzle();
 * }</pre>
 */
public final class DailyTrails {
  private final long seed;
  private final List<TrailGenerator> week;

  private DailyTrails(long seed, List<TrailGenerator> week) {
    this.seed = seed;
    this.week = week;
  }

  /**
   * {@return the browser game's dailies: 5x5 trails from level 2 on Monday to level 8 on Sunday}
   */
  public static DailyTrails standard() {
    return new DailyTrails(
        0,
        Lists.map(
            List.of(DayOfWeek.values()),
            day -> TrailGenerator.parse(DailyRules.usualOptions(day.getValue() - 1))));
  }

  /**
   * {@return a copy with other puzzles of the same kinds}
   *
   * @param seed any number; that of {@link #standard} is 0
   */
  public DailyTrails withSeed(long seed) {
    return new DailyTrails(seed, week);
  }

  /**
   * {@return a copy with another kind of puzzle on one day of the week}
   *
   * @param day the day
   * @param generator the board, and the level or grade
   */
  public DailyTrails withGenerator(DayOfWeek day, TrailGenerator generator) {
    List<TrailGenerator> changed = new ArrayList<>(week);
    changed.set(day.getValue() - 1, requireNonNull(generator, "generator"));
    return new DailyTrails(seed, changed);
  }

  /**
   * {@return a date's trail, with the seed that gives it from that weekday's generator}
   *
   * @param date a day of the years 1000 to 9999
   * @throws IllegalArgumentException if the year is out of range
   * @throws IllegalStateException if that generator finds no puzzle from any of eight seeds
   */
  public Generated<TrailPuzzle> generate(LocalDate date) {
    if (date.getYear() < 1000 || date.getYear() > 9999) {
      throw new IllegalArgumentException(
          "Daily trails are for the years 1000 to 9999, not " + date);
    }
    int digits = date.getYear() * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth();
    TrailGenerator generator = week.get(date.getDayOfWeek().getValue() - 1);
    return DailyRules.firstFound(DailyRules.seed(seed, digits), generator::generate);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DailyTrails that && seed == that.seed && week.equals(that.week);
  }

  @Override
  public int hashCode() {
    return Objects.hash(seed, week);
  }

  @Override
  public String toString() {
    return "DailyTrails[seed " + seed + ", " + Lists.map(week, TrailGenerator::options) + "]";
  }
}
