package dev.gridpuzzle.web.model;

import java.util.ArrayList;
import java.util.List;

/** The few numbers that the tray of a large board shows: those round the one in the hand. */
public final class Strip {
  public static final int MOST_ENTRIES = 42;
  private static final int ENTRIES_OF_A_PATH = 21;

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
    return around(middle, entries, ENTRIES_OF_A_PATH);
  }

  /** Lists the numbers that one cell can take. */
  public static List<Entry> ofCell(List<Integer> numbers, int middle) {
    List<Entry> entries = new ArrayList<>();
    numbers.forEach(number -> entries.add(new Entry(number, number, false)));
    return around(middle, entries, MOST_ENTRIES);
  }

  /** The index of the first entry that reaches a number, or else of the last. */
  public static int indexOf(int number, List<Entry> entries) {
    int at = 0;
    while (at < entries.size() - 1 && entries.get(at).last() < number) {
      at++;
    }
    return at;
  }

  private static List<Entry> around(int middle, List<Entry> entries, int count) {
    int at = indexOf(middle, entries);
    int first = Math.max(0, Math.min(at - count / 2, entries.size() - count));
    return entries.subList(first, Math.min(entries.size(), first + count));
  }
}
