package dev.gridpuzzle.trail.engine;

import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.model.Meter;
import org.jspecify.annotations.Nullable;

/**
 * Turns a seed into a picture. Everything here, and in the classes it draws random numbers through,
 * is fixed by the promise that a seed keeps its puzzle.
 */
public final class Composer {
  /** Only a guard against looping for ever: even a hard 5x5 takes some 60 attempts on average. */
  private static final int ATTEMPT_LIMIT = 100_000;

  private static final int LARGEST_WITHOUT_GIVENS = 5;
  private static final int START_STREAM = 1;
  private static final int GRADE_STREAM = 2;
  private static final int BOARD_STREAM = 3;

  private Composer() {}

  /**
   * Draws the start cell of a seed. It has its own random stream, so a caller who asks for that
   * very cell gets the same puzzle.
   */
  public static Cell drawStart(int size, long seed) {
    int cell = SplitMix.of(seed, START_STREAM).nextInt(size * size);
    return new Cell(cell / size, cell % size);
  }

  /** Makes the picture of a seed, in the grade wanted or in any. Null if the meter runs out. */
  public static @Nullable Generated<Board> compose(
      int size, long seed, Cell start, @Nullable Difficulty wanted, Meter meter) {
    boolean needsGivens = size > LARGEST_WITHOUT_GIVENS;
    // Givens are chosen for a grade, so a large board needs one before it is made.
    Difficulty target = wanted == null && needsGivens ? drawGrade(seed) : wanted;
    Difficulty ceiling = target == null ? Difficulty.EXPERT : target;
    SplitMix random = SplitMix.of(seed, BOARD_STREAM);
    PathWalk walk = PathWalk.from(size, start, random);
    ClueLayout layout = new ClueLayout(size, random);
    int[] wantingClues = cellsExcept(size, start);
    for (int attempt = 0; attempt < ATTEMPT_LIMIT; attempt++, walk.advance()) {
      meter.pay(needsGivens ? size * size : 1);
      if (!meter.step()) {
        return null;
      }
      long[] solution = walk.position();
      layout.redraw(wantingClues);
      long[] position = layout.position(solution, numberBit(1));
      Difficulty grade;
      if (needsGivens) {
        position = Givens.choose(size, position, solution, ceiling, random);
        grade = isEasierThan(ceiling, size, position, solution) ? null : ceiling;
      } else {
        grade = gradeIfUnique(ceiling, size, position, solution);
      }
      if (grade != null && (target == null || grade == target)) {
        return Generated.of(layout.picture(solution, ~Propagation.unplaced(position)), seed, grade);
      }
    }
    throw new IllegalStateException("Seed " + seed + " gave no puzzle");
  }

  private static int[] cellsExcept(int size, Cell start) {
    int[] cells = new int[size * size - 1];
    long rest = Masks.grid(size) & ~Masks.of(start);
    for (int i = 0; i < cells.length; i++, rest &= rest - 1) {
      cells[i] = Long.numberOfTrailingZeros(rest);
    }
    return cells;
  }

  private static Difficulty drawGrade(long seed) {
    return Grader.GRADES.get(SplitMix.of(seed, GRADE_STREAM).nextInt(Grader.GRADES.size()));
  }

  private static boolean isEasierThan(
      Difficulty grade, int size, long[] position, long[] solution) {
    if (grade == Difficulty.EASY) {
      return false;
    }
    Difficulty below = Grader.GRADES.get(Grader.GRADES.indexOf(grade) - 1);
    long grid = Masks.grid(size);
    return Grader.fills(below, position.clone(), solution, grid, grid, Meter.standard());
  }

  /** Reasoning that fills the grid proves the solution unique. The two checks only save time. */
  private static @Nullable Difficulty gradeIfUnique(
      Difficulty ceiling, int size, long[] position, long[] solution) {
    if (Swaps.exists(position, solution)) {
      return null;
    }
    if (ceiling == Difficulty.EXPERT
        && Search.run(size, position, 2, Meter.STEP_LIMIT).count() > 1) {
      return null;
    }
    return Grader.gradeUpTo(ceiling, size, position, solution, Masks.grid(size), Meter.standard());
  }
}
