package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.Difficulty;
import java.util.List;

/** Runs the levels without recording why. Each level goes on where the one below got stuck. */
public final class Grader {
  static final List<Difficulty> LEVELS =
      List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT);

  private Grader() {}

  /** Returns the first level that finishes a position with exactly one solution. */
  public static Difficulty grade(int size, long[] position, long[] solution) {
    return gradeUpTo(Difficulty.EXPERT, Masks.grid(size), position, solution);
  }

  /** Grades a position, but answers {@code EXTREME} rather than go above a level. */
  static Difficulty gradeUpTo(Difficulty ceiling, long grid, long[] position, long[] solution) {
    long[] work = position.clone();
    for (Difficulty level : LEVELS) {
      if (level.compareTo(ceiling) <= 0 && fills(level, work, solution, grid, grid)) {
        return level;
      }
    }
    return Difficulty.EXTREME;
  }

  /** Works on a position at one level, and tells whether the goal's cells came to be filled. */
  static boolean fills(Difficulty level, long[] position, long[] solution, long grid, long goal) {
    return switch (level) {
      case EASY -> Singles.run(position, false, goal);
      case MEDIUM -> Singles.run(position, true, goal);
      case HARD ->
          Propagation.settleWithGroups(position, grid)
              && (goal & ~Singles.placedCells(position)) == 0;
      case EXPERT ->
          Propagation.settleWithGroups(position, grid)
              && Trials.run(position, solution, grid, goal);
      case EXTREME -> false;
    };
  }
}
