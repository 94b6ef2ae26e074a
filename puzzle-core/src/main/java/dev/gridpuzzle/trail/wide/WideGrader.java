package dev.gridpuzzle.trail.wide;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;

/**
 * Runs the grades on a position that has a solution. Each goes on where the one below got stuck.
 */
public final class WideGrader {
  private WideGrader() {}

  /** Returns the first grade that fills the goal's cells, unless the meter runs out first. */
  public static Difficulty grade(Position position, Position solution, CellSet goal, Meter meter) {
    Filling filling = new Filling(position, Colours.of(position));
    if (!leftEmpty(filling, false).intersects(goal)) {
      return Difficulty.EASY;
    }
    if (!leftEmpty(filling, true).intersects(goal)) {
      return Difficulty.MEDIUM;
    }
    Probes probes = new Probes(Narrowing.settled(position, Colours.of(position)), solution);
    if (probes.isFilled(goal)) {
      return Difficulty.HARD;
    }
    probes.ruleOut(goal, meter);
    return probes.isFilled(goal) ? Difficulty.EXPERT : Difficulty.EXTREME;
  }

  /** Returns the cells that are full once the medium or the hard grade is stuck. */
  public static CellSet cellsFilled(Difficulty grade, Position position) {
    if (grade == Difficulty.HARD) {
      return Narrowing.settled(position, Colours.of(position)).left.filled();
    }
    Filling filling = new Filling(position, Colours.of(position));
    return position.geometry().all().minus(leftEmpty(filling, true));
  }

  private static CellSet leftEmpty(Filling filling, boolean medium) {
    new WideSingles(filling).run(medium);
    return filling.emptyCells();
  }
}
