package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.Difficulty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the levels without recording why. Each level goes on where the one below got stuck. */
public final class Grader {
  static final List<Difficulty> LEVELS =
      List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT);

  private Grader() {}

  /**
   * Returns the first grade that finishes a position with exactly one solution, if the meter lasts.
   */
  public static Difficulty grade(int size, long[] position, long[] solution, Meter meter) {
    Difficulty grade = gradeUpTo(Difficulty.EXPERT, Masks.grid(size), position, solution, meter);
    return grade == null ? Difficulty.EXTREME : grade;
  }

  /** Returns the first grade that finishes a position, or null if none up to a ceiling does. */
  static @Nullable Difficulty gradeUpTo(
      Difficulty ceiling, long grid, long[] position, long[] solution, Meter meter) {
    long[] work = position.clone();
    for (Difficulty level : LEVELS) {
      if (level.compareTo(ceiling) <= 0 && fills(level, work, solution, grid, grid, meter)) {
        return level;
      }
    }
    return null;
  }

  /** Works on a position at one level, and tells whether the goal's cells came to be filled. */
  static boolean fills(
      Difficulty level, long[] position, long[] solution, long grid, long goal, Meter meter) {
    return switch (level) {
      case EASY -> Singles.run(position, false, goal);
      case MEDIUM -> Singles.run(position, true, goal);
      case HARD ->
          Propagation.settleWithGroups(position, grid)
              && (goal & ~Singles.placedCells(position)) == 0;
      case EXPERT ->
          Propagation.settleWithGroups(position, grid)
              && Trials.run(position, solution, grid, goal, meter);
      case EXTREME -> false;
    };
  }
}
