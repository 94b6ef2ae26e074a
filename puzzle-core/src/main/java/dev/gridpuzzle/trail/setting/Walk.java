package dev.gridpuzzle.trail.setting;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import java.util.Arrays;

/**
 * A random path through every cell of any board.
 *
 * <p>It begins as the cells in a random order, which has many <em>breaks</em>: places where a cell
 * does not touch the next. The cell before a break picks a neighbour, and a stretch of the order is
 * reversed so that the two stand side by side. That moves the break or mends it, and never adds
 * one. At the end of a whole path the same move is a backbite, which is as likely as its reverse.
 */
final class Walk {
  /** How many moves are made in one place, before it turns to another. */
  private static final int RUN = 16;

  /** A break that is pulled makes only one in so many of the moves that lead away. */
  private static final int PULL = 8;

  private final Geometry geometry;
  private final SplitMix random;

  /** The cell that must stay at one end, or {@code END}. */
  private final int start;

  /** Each cell has a slot for as many neighbours as any has. A spare slot holds {@code END}. */
  private final int[] neighbours;

  private final int slots;
  private final int[] cells;

  /** Each cell's place in the order, or {@code END} for a cell that was dropped. */
  private final int[] ranks;

  private int length;

  Walk(Geometry geometry, int start, SplitMix random) {
    this.geometry = geometry;
    this.start = start;
    this.random = random;
    length = geometry.cellCount();
    cells = new int[length];
    ranks = new int[64 * geometry.words()];
    CellSet all = geometry.all();
    int most = 1;
    for (int cell = all.first(), i = 0; cell != END; cell = all.after(cell), i++) {
      cells[i] = cell;
      ranks[cell] = i;
      most = Math.max(most, geometry.around(cell).size());
    }
    slots = most;
    neighbours = new int[slots * ranks.length];
    Arrays.fill(neighbours, END);
    for (int cell : cells) {
      CellSet around = geometry.around(cell);
      for (int other = around.first(), i = 0; other != END; other = around.after(other), i++) {
        neighbours[cell * slots + i] = other;
      }
    }
  }

  /**
   * Begins afresh, and tells whether some count of passes over the order mended every break.
   *
   * @param pulled whether breaks are drawn towards one cell; left to chance, they sink to the far
   *     ends of narrow arms, and never meet
   */
  boolean join(int passes, boolean pulled) {
    int[] distances = pulled ? distancesFrom(cells[random.nextInt(length)]) : new int[ranks.length];
    for (int i = 1; i < length; i++) {
      swap(i, random.nextInt(i + 1));
    }
    if (start != END) {
      swap(0, ranks[start]);
    }
    for (int pass = 0; pass < passes; pass++) {
      boolean whole = true;
      for (int i = 0; i < length - 1; i++) {
        if (isBreakAfter(i)) {
          whole = false;
          for (int move = 0, at = i; move < RUN && at != END; move++) {
            at = moveBreak(at, distances);
          }
        }
      }
      if (whole) {
        return true;
      }
      for (int move = 0; move < RUN; move++) {
        biteBack();
      }
      reverse(0, length - 1);
    }
    return false;
  }

  private int[] distancesFrom(int cell) {
    int[] distances = new int[ranks.length];
    CellSet far = geometry.all().without(cell);
    for (CellSet wave = CellSet.of(cell); !wave.isEmpty(); far = far.minus(wave)) {
      for (int other = far.first(); other != END; other = far.after(other)) {
        distances[other]++;
      }
      wave = geometry.touching(wave).and(far);
    }
    return distances;
  }

  private boolean isBreakAfter(int rank) {
    return rank < length - 1 && !geometry.around(cells[rank]).contains(cells[rank + 1]);
  }

  /** Returns where the break is now, or {@code END} if it is mended. */
  private int moveBreak(int at, int[] distances) {
    int other = drawNeighbour(at);
    if (other == END || (other > at && cells[other] == start)) {
      return at;
    }
    // The cell after the neighbour is the one that comes loose.
    if (other < length - 1
        && distances[cells[other + 1]] > distances[cells[at]]
        && random.nextInt(PULL) > 0) {
      return at;
    }
    reverse(Math.min(at, other) + 1, Math.max(at, other));
    int now = Math.max(at, other);
    return isBreakAfter(now) ? now : END;
  }

  /** Returns the rank of a random neighbour, or {@code END} if it drew a spare slot. */
  private int drawNeighbour(int rank) {
    int cell = neighbours[cells[rank] * slots + random.nextInt(slots)];
    return cell == END ? END : ranks[cell];
  }

  private void biteBack() {
    int pivot = cells[length - 1] == start ? END : drawNeighbour(length - 1);
    if (pivot != END) {
      reverse(pivot + 1, length - 1);
    }
  }

  /**
   * Makes some backbite moves, at each free end in turn, or stops as the last cell is one of some.
   * Afterwards a fixed start comes first.
   */
  boolean wander(int moves, CellSet stops) {
    for (int move = 0; move < moves; move++) {
      if (move % RUN == 0 && (start == END ? random.nextInt(2) == 0 : cells[0] != start)) {
        reverse(0, length - 1);
      }
      if (stops.contains(cells[length - 1])) {
        return true;
      }
      biteBack();
    }
    return false;
  }

  /** Takes the last cell off the path for good, and returns it. */
  int dropLast() {
    ranks[cells[--length]] = END;
    return cells[length];
  }

  int length() {
    return length;
  }

  int[] cells() {
    return Arrays.copyOf(cells, length);
  }

  /** Goes back to what {@link #cells} gave earlier. */
  void restore(int[] earlier) {
    for (length = 0; length < earlier.length; length++) {
      cells[length] = earlier[length];
      ranks[earlier[length]] = length;
    }
  }

  private void reverse(int from, int to) {
    for (int low = from, high = to; low < high; low++, high--) {
      swap(low, high);
    }
  }

  private void swap(int first, int second) {
    int one = cells[first];
    int other = cells[second];
    cells[first] = other;
    cells[second] = one;
    ranks[other] = first;
    ranks[one] = second;
  }
}
