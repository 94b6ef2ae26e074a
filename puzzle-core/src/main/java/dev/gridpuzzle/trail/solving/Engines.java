package dev.gridpuzzle.trail.solving;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.engine.Grader;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Search;
import dev.gridpuzzle.trail.levels.EffortModel;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Solutions;
import dev.gridpuzzle.trail.wide.WideEffort;
import dev.gridpuzzle.trail.wide.WideGrader;
import dev.gridpuzzle.trail.wide.WideSearch;
import java.util.OptionalInt;

/**
 * Puts each question to the engine for small squares if it can take the board, or else to the wide.
 */
public final class Engines {
  /** On larger boards, finding the effort could take minutes. */
  public static final int MOST_CELLS_WITH_EFFORT = 400;

  private record SmallSolutions(Geometry geometry, Search search) implements Solutions {
    @Override
    public boolean isDecided() {
      return search.isDecided();
    }

    @Override
    public int count() {
      return search.count();
    }

    @Override
    public Position solution(int index) {
      long[] masks = search.solutions().get(index);
      CellSet[] cells = Position.anywhere(geometry);
      for (int number = 1; number < masks.length - 1; number++) {
        cells[number] = CellSet.of(Long.numberOfTrailingZeros(masks[number]));
      }
      return new Position(geometry, cells);
    }

    @Override
    public int steps() {
      return search.steps();
    }
  }

  private Engines() {}

  /** Looks for up to {@code wanted} solutions. */
  public static Solutions search(Position position, int wanted, Meter meter) {
    return search(position, wanted, meter.left(), meter);
  }

  /** Searches within a smaller limit than the budget's. */
  public static Solutions search(Position position, int wanted, int mostSteps, Meter meter) {
    Geometry geometry = position.geometry();
    int limit = Math.min(mostSteps, meter.left());
    Solutions found =
        geometry.isSmallSquare()
            ? new SmallSolutions(
                geometry, Search.run(geometry.width(), masks(position), wanted, limit))
            : WideSearch.run(position, wanted, limit);
    meter.pay(found.steps());
    return found;
  }

  /** Returns the first grade that fills the goal's cells, unless the meter runs out first. */
  public static Difficulty grade(Position position, Position solution, CellSet goal, Meter meter) {
    Geometry geometry = position.geometry();
    return geometry.isSmallSquare()
        ? Grader.grade(geometry.width(), masks(position), masks(solution), goal.word(0), meter)
        : WideGrader.grade(position, solution, goal, meter);
  }

  /** Returns the cells that are full once the medium or the hard grade is stuck. */
  public static CellSet cellsFilled(Difficulty grade, Position position) {
    Geometry geometry = position.geometry();
    return geometry.isSmallSquare()
        ? CellSet.ofWord(Grader.cellsFilled(grade, geometry.width(), masks(position)))
        : WideGrader.cellsFilled(grade, position);
  }

  /** Returns the effort of a position with one solution. It means nothing if the meter runs out. */
  public static OptionalInt effort(Position position, Position solution, Meter meter) {
    Geometry geometry = position.geometry();
    if (geometry.cellCount() > MOST_CELLS_WITH_EFFORT) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(
        geometry.isSmallSquare()
            ? EffortModel.effort(geometry.width(), masks(position), masks(solution), meter)
            : WideEffort.of(position, solution, meter));
  }

  /** Returns a position of a small square in the form that its engine takes. */
  public static long[] masks(Position position) {
    long[] masks = new long[position.last() + 2];
    for (int number = 1; number <= position.last(); number++) {
      masks[number] = position.cellsOf(number).word(0);
    }
    masks[0] = Masks.ALL;
    masks[masks.length - 1] = Masks.ALL;
    return masks;
  }
}
