package dev.gridpuzzle.trail.levels;

import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.engine.Grader;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import dev.gridpuzzle.trail.engine.Search;
import dev.gridpuzzle.trail.model.Meter;

/** A puzzle whose grade lies in a range. */
record GradeGoal(Difficulty easiest, Difficulty hardest) implements Goal {
  /** The steps in which a design must prove to have one solution, before trials are run on it. */
  private static final int QUICK_SEARCH = 200;

  @Override
  public Rating rate(Design design, boolean quick) {
    int size = design.size;
    long grid = Masks.grid(size);
    long[] solution = design.solution;
    Meter meter = Meter.standard();
    long[] position = design.position();
    long lacking = 0;
    // Trials are slow, so they are kept for a design that is known to have one solution.
    boolean trials =
        hardest == Difficulty.EXPERT && Search.run(size, position, 2, QUICK_SEARCH).isUnique();
    Difficulty grade = hardest == Difficulty.EXPERT && !trials ? Difficulty.HARD : hardest;
    while (!(quick && lacking != 0)
        && !Grader.fills(grade, position, solution, grid, grid, meter)) {
      int number = Propagation.tightest(position, Propagation.unplaced(position));
      position[number] = solution[number];
      lacking |= numberBit(number);
    }
    if (lacking != 0) {
      return new Rating(lacking, 0);
    }
    return new Rating(0, gradesTooEasy(design.grade()));
  }

  // The size of compareTo's result differs between platforms, and seeds depend on this one.
  @SuppressWarnings("EnumOrdinal")
  private int gradesTooEasy(Difficulty grade) {
    return Math.max(0, easiest.ordinal() - grade.ordinal());
  }
}
