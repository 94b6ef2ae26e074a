package dev.gridpuzzle.trail.model;

import static dev.gridpuzzle.trail.model.IndexSet.END;

/** Questions about an array that holds, at each number's index, the cells left to that number. */
public final class Choices {
  private Choices() {}

  /** Returns the cells that some numbers have between them. */
  public static CellSet cellsOf(CellSet[] cells, NumberSet numbers) {
    CellSet all = CellSet.NONE;
    for (int number = numbers.first(); number != END; number = numbers.after(number)) {
      all = all.or(cells[number]);
    }
    return all;
  }

  /** The same, where a number counts only in the cells that two arrays both leave it. */
  public static CellSet cellsOfBoth(
      Geometry geometry, CellSet[] first, CellSet[] second, NumberSet numbers) {
    long[] all = new long[geometry.words()];
    for (int number = numbers.first(); number != END; number = numbers.after(number)) {
      for (int word = 0; word < all.length; word++) {
        all[word] |= first[number].word(word) & second[number].word(word);
      }
    }
    return CellSet.ofWords(all, 0, all.length);
  }

  /** Returns the cells that exactly one of some numbers can take. */
  public static CellSet cellsWithOneOf(Geometry geometry, CellSet[] cells, NumberSet numbers) {
    long[] lonely = new long[geometry.words()];
    for (int word = 0; word < lonely.length; word++) {
      long once = 0;
      long twice = 0;
      for (int number = numbers.first(); number != END; number = numbers.after(number)) {
        twice |= once & cells[number].word(word);
        once |= cells[number].word(word);
      }
      lonely[word] = once & ~twice;
    }
    return CellSet.ofWords(lonely, 0, lonely.length);
  }

  /** Returns the one of some numbers that has the fewest cells, and on a tie the lowest. */
  public static int tightest(CellSet[] cells, NumberSet numbers) {
    int best = numbers.first();
    for (int number = best; number != END; number = numbers.after(number)) {
      best = cells[number].size() < cells[best].size() ? number : best;
    }
    return best;
  }

  /**
   * Returns each missing number's <em>reach</em>: the empty cells that are few enough steps from
   * the nearest placed number on each side of it, walking over empty cells only.
   */
  public static CellSet[] reach(
      Geometry geometry, CellSet[] cells, NumberSet missing, CellSet empty) {
    CellSet[] reach = new CellSet[cells.length];
    for (int first = missing.first(), end; first != END; first = missing.after(end - 1)) {
      CellSet wave = cells[first - 1];
      for (end = first; missing.contains(end); end++) {
        wave = wave.or(geometry.touching(wave)).and(empty);
        reach[end] = wave;
      }
      wave = cells[end];
      for (int number = end - 1; number >= first; number--) {
        wave = wave.or(geometry.touching(wave)).and(empty);
        reach[number] = reach[number].and(wave);
      }
    }
    return reach;
  }
}
