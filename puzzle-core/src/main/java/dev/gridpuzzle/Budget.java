package dev.gridpuzzle;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A limit on the work of one call. It counts steps and never time, so every machine gives the same
 * answer. A call that runs out of steps says that it is undecided.
 *
 * <p>A step tries one number in one cell and follows what that forces. On a large board, one that
 * changes many cells counts as several. A generated puzzle needs at most a few thousand. The manual
 * says how long a step takes on each platform.
 */
public final class Budget {
  private static final Budget STANDARD = new Budget(OptionalInt.empty());

  private final OptionalInt steps;

  private Budget(OptionalInt steps) {
    this.steps = steps;
  }

  /**
   * {@return the budget of methods that take none: 500,000 steps for each search, and no limit on
   * grading} Explaining ends at 5,000,000 steps if a board has several solutions and is no square
   * from 4x4 to 8x8, and has no limit otherwise.
   */
  public static Budget standard() {
    return STANDARD;
  }

  /**
   * {@return a limit for a call as a whole, whose searches, grading and explaining share the steps}
   *
   * @param steps the most steps, at least 1
   * @throws IllegalArgumentException if the count is under 1
   */
  public static Budget ofSteps(int steps) {
    if (steps < 1) {
      throw new IllegalArgumentException("A budget has at least 1 step, not " + steps);
    }
    return new Budget(OptionalInt.of(steps));
  }

  /** {@return the most steps of a call, or empty for the {@link #standard} budget} */
  public OptionalInt steps() {
    return steps;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Budget that && steps.equals(that.steps);
  }

  @Override
  public int hashCode() {
    return steps.hashCode();
  }

  @Override
  public String toString() {
    return steps.isPresent() ? "Budget[" + steps.getAsInt() + " steps]" : "Budget[standard]";
  }
}
