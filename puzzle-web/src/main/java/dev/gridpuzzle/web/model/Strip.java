package dev.gridpuzzle.web.model;

import java.util.ArrayList;
import java.util.List;

/** The few numbers that the tray of a large board shows: those round the one in the hand. */
public final class Strip {
  public static final int MOST_ENTRIES = 42;
  private static final int ROUND_THE_HAND = 21;

  /** A missing number, or a run of placed ones. */
  public record Entry(int first, int last, boolean placed) {}

  private Strip() {}

  /** Counts along the path, with one entry for each run that is placed. */
  public static List<Entry> ofPath(List<Integer> missing, int lastNumber, int middle) {
    List<Entry> entries = new ArrayList<>();
    int next = 1;
    for (int number : missing) {
      if (next < number) {
        entries.add(new Entry(next, number - 1, true));
      }
      entries.add(new Entry(number, number, false));
      next = number + 1;
    }
    if (next <= lastNumber) {
      entries.add(new Entry(next, lastNumber, true));
    }
    return round(middle, entries, ROUND_THE_HAND);
  }

  /** Lists the numbers that one cell can take. */
  public static List<Entry> ofCell(List<Integer> numbers, int middle) {
    List<Entry> entries = new ArrayList<>();
    numbers.forEach(number -> entries.add(new Entry(number, number, false)));
    return round(middle, entries, MOST_ENTRIES);
  }

  private static List<Entry> round(int middle, List<Entry> entries, int count) {
    int at = 0;
    while (at < entries.size() && entries.get(at).last() < middle) {
      at++;
    }
    int first = Math.max(0, Math.min(at - count / 2, entries.size() - count));
    return entries.subList(first, Math.min(entries.size(), first + count));
  }
}
