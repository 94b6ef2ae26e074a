package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.trail.engine.Composer;
import dev.gridpuzzle.trail.levels.Setter;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.setting.WideSetter;
import org.jspecify.annotations.Nullable;

/**
 * How hard a generator's puzzles are to be, and what that asks of each way to make them. As with
 * {@link Recipe}, a program for the browser holds only the kind that it makes.
 */
sealed interface Aim {
  Aim ANY_GRADE = new AtGrade(null);

  /** Returns the level, or 0 if none is asked for. */
  int level();

  /** Returns its option with a space before it, if it has one. */
  String text();

  /** Names what is wanted, such as "hard puzzle". */
  String wanted();

  @Nullable Generated<Board> onClassicSquare(
      int size, long seed, @Nullable Cell start, Meter meter);

  Setter.Result onClassicPath(int size, long[] solution, long seed);

  WideSetter.@Nullable Result onAnyBoard(WideSetter setter);

  /** A null grade leaves the choice to the seed. */
  record AtGrade(@Nullable Difficulty grade) implements Aim {
    @Override
    public int level() {
      return 0;
    }

    @Override
    public String text() {
      return grade == null ? "" : " difficulty=" + grade.label();
    }

    @Override
    public String wanted() {
      return grade == null ? "puzzle" : grade.label() + " puzzle";
    }

    @Override
    public @Nullable Generated<Board> onClassicSquare(
        int size, long seed, @Nullable Cell start, Meter meter) {
      Cell first = start == null ? Composer.drawStart(size, seed) : start;
      return Composer.compose(size, seed, first, grade, meter);
    }

    @Override
    public Setter.Result onClassicPath(int size, long[] solution, long seed) {
      return Setter.set(size, solution, seed, grade);
    }

    @Override
    public WideSetter.@Nullable Result onAnyBoard(WideSetter setter) {
      return grade == null ? setter.atAnyGrade() : setter.atGrade(grade);
    }
  }

  record AtLevel(int level) implements Aim {
    @Override
    public String text() {
      return " level=" + level;
    }

    @Override
    public String wanted() {
      return "puzzle of level " + level;
    }

    @Override
    public @Nullable Generated<Board> onClassicSquare(
        int size, long seed, @Nullable Cell start, Meter meter) {
      Cell first = start == null ? Setter.drawStart(size, seed, level) : start;
      return Setter.compose(size, seed, first, level, meter);
    }

    @Override
    public Setter.Result onClassicPath(int size, long[] solution, long seed) {
      return Setter.set(size, solution, seed, level);
    }

    @Override
    public WideSetter.@Nullable Result onAnyBoard(WideSetter setter) {
      return setter.atLevel(level);
    }
  }
}
