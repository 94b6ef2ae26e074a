package dev.gridpuzzle.trail;

import dev.gridpuzzle.Difficulty;

/**
 * A way of reasoning, from the easiest up. A step has a technique of the lowest grade that finds
 * its placement, even if its {@link TrailStep#reasons} explain it in a shorter way.
 */
public enum TrailTechnique {
  /** After one narrowing, a number has one cell left. */
  ONLY_CELL(Difficulty.EASY),
  /** After one narrowing, a cell has one number left. */
  ONLY_NUMBER(Difficulty.MEDIUM),
  /** A cell is ruled out because it touches no cell left to the number before or after. */
  NARROWING(Difficulty.HARD),
  /** Two or three numbers with only as many cells between them keep the others out. */
  GROUP(Difficulty.HARD),
  /** Distances, routes, dead ends or pockets explain what the grades need a trial for. */
  PATH(Difficulty.EXPERT),
  /**
   * A cell is ruled out because trying it leads to a contradiction. Beyond the small squares,
   * trials that are too long to find are left untold.
   */
  TRIAL(Difficulty.EXPERT),
  /** No grade finds the placement, but the wider reasoning of hints does. */
  BEYOND_GRADES(Difficulty.EXTREME),
  /** No reasoning above helps, so the placement is read from a solution found by search. */
  SEARCH(Difficulty.EXTREME);

  private final Difficulty difficulty;

  TrailTechnique(Difficulty difficulty) {
    this.difficulty = difficulty;
  }

  /** {@return the grade of a puzzle whose hardest step has this technique} */
  public Difficulty difficulty() {
    return difficulty;
  }
}
