package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

/**
 * A puzzle with the seed that made it and its exact grade.
 *
 * @param <P> the type of puzzle
 * @param puzzle the puzzle
 * @param seed its seed
 * @param difficulty its grade, whether or not one was asked for
 */
public record Generated<P>(P puzzle, long seed, Difficulty difficulty) {
  /**
   * Labels a puzzle.
   *
   * @param puzzle the puzzle
   * @param seed its seed
   * @param difficulty its grade
   */
  public Generated {
    requireNonNull(puzzle, "puzzle");
    requireNonNull(difficulty, "difficulty");
  }
}
