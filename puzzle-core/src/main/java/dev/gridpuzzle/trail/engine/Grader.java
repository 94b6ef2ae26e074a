package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.model.Meter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the grades without recording why. Each grade goes on where the one below got stuck. */
public final class Grader {
  static final List<Difficulty> GRADES =
      List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT);

  private Grader() {}

  /** Returns the first grade that fills the goal's cells, unless the meter runs out first. */
  public static Difficulty grade(
      int size, long[] position, long[] solution, long goal, Meter meter) {
    Difficulty grade = gradeUpTo(Difficulty.EXPERT, size, position, solution, goal, meter);
    return grade == null ? Difficulty.EXTREME : grade;
  }

  /** Returns the cells that are full once a grade below expert is stuck. */
  public static long cellsFilled(Difficulty grade, int size, long[] position) {
    long[] work = position.clone();
    fills(grade, work, work, Masks.grid(size), Masks.grid(size), Meter.standard());
    return Singles.placedCells(work);
  }

  /** Returns the first grade that fills some cells, or null if none up to a ceiling does. */
  static @Nullable Difficulty gradeUpTo(
      Difficulty ceiling, int size, long[] position, long[] solution, long goal, Meter meter) {
    long grid = Masks.grid(size);
    long[] work = position.clone();
    for (Difficulty grade : GRADES) {
      if (grade.compareTo(ceiling) <= 0 && fills(grade, work, solution, grid, goal, meter)) {
        return grade;
      }
    }
    return null;
  }

  /** Works on a position at one grade, and tells whether the goal's cells came to be filled. */
  public static boolean fills(
      Difficulty grade, long[] position, long[] solution, long grid, long goal, Meter meter) {
    return switch (grade) {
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
