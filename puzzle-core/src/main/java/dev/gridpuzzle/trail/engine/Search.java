package dev.gridpuzzle.trail.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds the solutions of a position by trying the cells of one number after another. It stops after
 * a fixed count of steps, never after a time, so every machine gives the same answer.
 *
 * <p>A sparse board can trap a search in one hopeless corner. So a run that takes long is begun
 * again with twice the steps, and prefers the numbers whose trials have failed most.
 */
public final class Search {
  private static final int FIRST_RUN = 200;

  private final long grid;
  private final int wanted;
  private final List<long[]> solutions = new ArrayList<>();
  private final int[] failures;
  private int found;
  private int steps;
  private int runEnd;
  private boolean restarted;
  private boolean decided;

  private Search(long grid, int length, int wanted) {
    this.grid = grid;
    this.wanted = wanted;
    this.failures = new int[length];
  }

  /** Looks for up to {@code wanted} solutions, leaving the position as it is. */
  public static Search run(int size, long[] position, int wanted, int stepLimit) {
    Search search = new Search(Masks.grid(size), position.length, wanted);
    for (long run = FIRST_RUN; !search.decided && search.steps < stepLimit; run *= 2) {
      search.solutions.clear();
      search.found = 0;
      search.runEnd = (int) Math.min(stepLimit, search.steps + run);
      search.decided =
          search.descend(position.clone(), 0, Propagation.allNumbers(position), search.grid)
              || search.found == wanted;
      search.restarted = true;
    }
    return search;
  }

  /** Tells whether the search found all it wanted, or all there are. */
  public boolean isDecided() {
    return decided;
  }

  /** Tells whether a search for two solutions showed that there is exactly one. */
  public boolean isUnique() {
    return decided && found == 1;
  }

  /** Returns how many solutions were found. */
  public int count() {
    return found;
  }

  /** Returns the first two solutions found, each as a position. */
  public List<long[]> solutions() {
    return solutions;
  }

  /** Returns the steps taken. */
  public int steps() {
    return steps;
  }

  /** Fills the cells with the numbers, and returns true if every way to do so was searched. */
  private boolean descend(long[] position, int tried, long numbers, long cells) {
    if (steps == runEnd) {
      return false;
    }
    steps++;
    if (!Propagation.settle(position, numbers, cells)
        || (restarted && !Pigeonholes.settle(position, grid))) {
      failures[tried]++;
      return true;
    }
    long unplaced = Propagation.unplaced(position, numbers);
    if (unplaced == 0) {
      if (++found <= 2) {
        solutions.add(position);
      }
      return found < wanted;
    }
    int number = chooseNumber(position, unplaced);
    long empty = Propagation.cellsOf(position, unplaced);
    for (long rest = position[number]; rest != 0; ) {
      long cell = restarted ? mostEnclosed(rest, empty) : Long.lowestOneBit(rest);
      rest &= ~cell;
      long[] next = position.clone();
      next[number] = cell;
      if (!descend(next, number, unplaced, empty)) {
        return false;
      }
    }
    return true;
  }

  /** Returns the unplaced number with the lowest ratio of cells left to failures so far. */
  private int chooseNumber(long[] position, long unplaced) {
    int best = 0;
    long bestCells = 1;
    long bestWeight = 0;
    for (long rest = unplaced; rest != 0; rest &= rest - 1) {
      int number = Propagation.firstNumber(rest);
      int cells = Long.bitCount(position[number]);
      long weight = failures[number] + 1L;
      if (cells * bestWeight < bestCells * weight) {
        best = number;
        bestCells = cells;
        bestWeight = weight;
      }
    }
    return best;
  }

  /** Warnsdorff's rule: the cell with the fewest empty neighbours is the first to be cut off. */
  private static long mostEnclosed(long cells, long empty) {
    long best = 0;
    int fewest = Integer.MAX_VALUE;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      long cell = Long.lowestOneBit(rest);
      int neighbours = Long.bitCount(Masks.touching(cell) & empty);
      if (neighbours < fewest) {
        best = cell;
        fewest = neighbours;
      }
    }
    return best;
  }
}
