package dev.gridpuzzle.trail.setting;

import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Meter;

/**
 * Counts the work on one puzzle, against the caller's budget and against a limit of its own. The
 * unit is one solve of the board.
 */
final class Work {
  /** Drawing a path and choosing its first givens takes about as long as so many solves. */
  static final int FIRST_DRAFT = 25;

  /** The steps of a budget after which any search may end. They take about a second. */
  private static final int LEAST_STEPS = 600_000;

  /** On a large board, a level needs many changes, and a grade only a few drafts. */
  private static final int SOLVES_FOR_A_LEVEL = 60_000;

  private static final int SOLVES_FOR_A_GRADE = 40 * FIRST_DRAFT;

  private final Meter meter;
  private final int stepsPerSolve;
  private int left;

  Work(Geometry geometry, boolean forLevel, Meter meter) {
    this.meter = meter;
    stepsPerSolve = 2 + geometry.cellCount() * geometry.words() / 10;
    // The bands of small squares are steep for a board without border, so their top takes long.
    int leastSteps = geometry.isSmallSquare() ? 3 * LEAST_STEPS : LEAST_STEPS;
    left = Math.max(forLevel ? SOLVES_FOR_A_LEVEL : SOLVES_FOR_A_GRADE, leastSteps / stepsPerSolve);
  }

  /** Pays for some solves in advance, or returns false if the work must end. */
  boolean allows(int solves) {
    left -= solves;
    return left >= 0 && budgetAllows(solves * stepsPerSolve);
  }

  /** Pays for steps that only the caller's budget limits. */
  boolean budgetAllows(int steps) {
    meter.pay(steps - 1);
    return meter.step();
  }
}
