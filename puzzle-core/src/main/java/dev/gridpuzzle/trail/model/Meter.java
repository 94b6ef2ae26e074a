package dev.gridpuzzle.trail.model;

import dev.gridpuzzle.Budget;

/** Counts the steps of one call against its budget. */
public final class Meter {
  /** The steps that one search may take unless a budget says otherwise: a few seconds. */
  public static final int STEP_LIMIT = 500_000;

  private final boolean limited;
  private int left;
  private long spent;
  private boolean ranOut;

  public Meter(Budget budget) {
    limited = budget.steps().isPresent();
    left = budget.steps().orElse(STEP_LIMIT);
  }

  /** Limits each search by itself, and never refuses a {@link #step}. */
  public static Meter standard() {
    return new Meter(Budget.standard());
  }

  /** Refuses every step. A grader that is given it makes no trials. */
  public static Meter usedUp() {
    Meter meter = new Meter(Budget.ofSteps(1));
    meter.pay(1);
    return meter;
  }

  /** Returns the steps that the next search may take. */
  public int left() {
    return left;
  }

  /** Pays for steps that were taken already. */
  public void pay(int steps) {
    spent += steps;
    left -= limited ? Math.min(left, steps) : 0;
  }

  public long spent() {
    return spent;
  }

  /** Pays for one step, or returns false if none is left. */
  public boolean step() {
    ranOut = left == 0;
    pay(1);
    return !ranOut;
  }

  /** Tells whether a {@link #step} was refused, which leaves the caller's work unfinished. */
  public boolean ranOut() {
    return ranOut;
  }
}
