package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.Budget;

/** Counts the steps of one call against its budget. */
public final class Meter {
  private final boolean limited;
  private int left;
  private boolean ranOut;

  public Meter(Budget budget) {
    limited = budget.steps().isPresent();
    left = budget.steps().orElse(Search.STEP_LIMIT);
  }

  /** Limits each search by itself, and never refuses a {@link #step}. */
  public static Meter standard() {
    return new Meter(Budget.standard());
  }

  /** Returns the steps that the next search may take. */
  public int left() {
    return left;
  }

  public Search search(int size, long[] position, int wanted) {
    return search(size, position, wanted, left);
  }

  /** Searches within a smaller limit than the budget's. */
  public Search search(int size, long[] position, int wanted, int most) {
    Search search = Search.run(size, position, wanted, Math.min(most, left));
    left -= limited ? search.steps() : 0;
    return search;
  }

  /** Pays for one step, or returns false if none is left. */
  public boolean step() {
    ranOut = left == 0;
    left -= limited && !ranOut ? 1 : 0;
    return !ranOut;
  }

  /** Tells whether a {@link #step} was refused, which leaves the caller's work unfinished. */
  public boolean ranOut() {
    return ranOut;
  }
}
