package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Notation;
import java.util.Optional;

/** A day of the calendar, which a {@link Series} gives its trail. */
public record Daily(int year, int month, int day) {
  private static final int[] DAYS_IN_MONTH = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};

  /** Reads a date such as 2026-12-25; empty if the calendar has no such day. */
  public static Optional<Daily> parse(String text) {
    if (text.length() != 10 || text.charAt(4) != '-' || text.charAt(7) != '-') {
      return Optional.empty();
    }
    int year = Notation.NUMBERS.read(text.substring(0, 4)).orElse(0);
    int month = Notation.NUMBERS.read(text.substring(5, 7)).orElse(0);
    int day = Notation.NUMBERS.read(text.substring(8)).orElse(0);
    boolean exists =
        year >= 1000 && month >= 1 && month <= 12 && day >= 1 && day <= daysIn(year, month);
    return exists ? Optional.of(new Daily(year, month, day)) : Optional.empty();
  }

  public Daily dayBefore() {
    return day > 1 ? new Daily(year, month, day - 1) : firstOfMonth(-1).lastOfMonth();
  }

  /** The first day of this month, or of one that is some months later or earlier. */
  public Daily firstOfMonth(int later) {
    int months = 12 * year + month - 1 + later;
    return new Daily(months / 12, months % 12 + 1, 1);
  }

  public Daily lastOfMonth() {
    return new Daily(year, month, daysIn(year, month));
  }

  public boolean isBefore(Daily other) {
    return digits() < other.digits();
  }

  // The calendar is spelt out, since java.time would add its time zones to the page.
  private static int daysIn(int year, int month) {
    boolean leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return DAYS_IN_MONTH[month - 1] + (leap && month == 2 ? 1 : 0);
  }

  /** From 0 for Monday to 6 for Sunday. */
  public int weekday() {
    int before = year - 1;
    int daysSinceYearOne = 365 * before + before / 4 - before / 100 + before / 400 + day - 1;
    for (int earlier = 1; earlier < month; earlier++) {
      daysSinceYearOne += daysIn(year, earlier);
    }
    return daysSinceYearOne % 7;
  }

  /** Such as 20261225. */
  public int digits() {
    return year * 10_000 + month * 100 + day;
  }

  public String date() {
    return year + (month < 10 ? "-0" : "-") + month + (day < 10 ? "-0" : "-") + day;
  }
}
