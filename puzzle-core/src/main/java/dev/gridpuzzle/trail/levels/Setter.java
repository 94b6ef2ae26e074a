package dev.gridpuzzle.trail.levels;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.PathWalk;
import dev.gridpuzzle.trail.model.Meter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes puzzles by climbing towards a goal, from a seed's paths or from a path of the caller's. */
public final class Setter {
  /** Even the hardest levels succeed within some dozen attempts, so no seed gets this far. */
  private static final int ATTEMPT_LIMIT = 10_000;

  /** A caller's path may not allow what is asked, so its search ends much sooner. */
  private static final int ATTEMPTS_ON_A_PATH = 40;

  private static final int CHANGES_PER_CELL = 24;
  static final int LARGEST_CLASSIC = 5;
  private static final int FIRST_CLASSIC_LEVEL = 4;
  private static final int LEVEL_STREAM = 5;
  private static final int PATH_STREAM = 6;
  private static final int START_STREAM = 7;

  /** The picture that came nearest to a goal. It has one solution. */
  public record Result(Board picture, Optional<String> shortfall) {}

  private Setter() {}

  /** Draws the start cell of a seed, among those where the level can open as it promises. */
  public static Cell drawStart(int size, long seed, int level) {
    long cells = 0;
    for (Cell cell : Masks.cells(Masks.grid(size))) {
      cells |= plainSeconds(size, cell, level) == 0 ? 0 : Masks.of(cell);
    }
    return Masks.first(1L << SplitMix.of(seed, START_STREAM).nextBit(cells));
  }

  private static boolean isClassic(int size, int level) {
    return size <= LARGEST_CLASSIC && level >= FIRST_CLASSIC_LEVEL;
  }

  /** Returns the cells of the 2 that let a level open as it promises. */
  private static long plainSeconds(int size, Cell start, int level) {
    boolean restricted = isClassic(size, level) && level <= LevelGoal.LAST_WITH_PLAIN_OPENING;
    return restricted ? FirstMoves.plainSeconds(size, Masks.of(start)) : Masks.ALL;
  }

  /** Makes the picture of a seed at a level, or returns null if the meter runs out. */
  public static @Nullable Generated<Board> compose(
      int size, long seed, Cell start, int level, Meter meter) {
    // Each level has paths of its own, so a seed's easy puzzle does not give away its hard one.
    SplitMix random = SplitMix.of(SplitMix.of(seed, LEVEL_STREAM).nextLong(), level);
    long seconds = plainSeconds(size, start, level);
    Goal goal = new LevelGoal(level, seconds != 0);
    for (int attempt = 0; attempt < ATTEMPT_LIMIT; attempt++) {
      meter.pay(CHANGES_PER_CELL * size * size);
      if (!meter.step()) {
        return null;
      }
      long[] solution = PathWalk.from(size, start, random).position();
      if (seconds == 0 || (seconds & solution[2]) != 0) {
        Climb climb = new Climb(size, solution, goal, !isClassic(size, level), random);
        climb.run(CHANGES_PER_CELL * size * size);
        if (climb.rating.isMet()) {
          return Generated.of(climb.design.picture(), seed, climb.design.grade());
        }
      }
    }
    throw new IllegalStateException("Seed " + seed + " gave no puzzle");
  }

  /** Makes a puzzle of a level from a path. */
  public static Result set(int size, long[] solution, long seed, int level) {
    return set(size, solution, seed, new LevelGoal(level, true));
  }

  /** Makes a puzzle of a grade from a path; of any grade if it is null. */
  public static Result set(int size, long[] solution, long seed, @Nullable Difficulty grade) {
    Goal anyGrade = new GradeGoal(Difficulty.EASY, Difficulty.EXPERT);
    return set(size, solution, seed, grade == null ? anyGrade : new GradeGoal(grade, grade));
  }

  /** Where the border has room for every clue, the first attempts give nothing but the 1. */
  private static Result set(int size, long[] solution, long seed, Goal goal) {
    SplitMix random = SplitMix.of(seed, PATH_STREAM);
    boolean classicFirst = size <= LARGEST_CLASSIC && !goal.wantsFewestGivens();
    int classicAttempts = classicFirst ? ATTEMPTS_ON_A_PATH : 0;
    Climb nearest = null;
    for (int attempt = 0; attempt < classicAttempts + ATTEMPTS_ON_A_PATH; attempt++) {
      Climb climb = new Climb(size, solution, goal, attempt >= classicAttempts, random);
      climb.run(CHANGES_PER_CELL * size * size);
      if (climb.rating.isMet()) {
        return new Result(climb.design.picture(), Optional.empty());
      }
      if (climb.rating.lacking() == 0
          && (nearest == null || climb.rating.distance() < nearest.rating.distance())) {
        nearest = climb;
      }
    }
    Design design = requireNonNull(nearest).design;
    return new Result(design.picture(), Optional.of(goal.shortfall(design)));
  }
}
