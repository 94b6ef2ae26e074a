package dev.gridpuzzle.trail;

import dev.gridpuzzle.Difficulty;
import org.jspecify.annotations.Nullable;

/** A puzzle whose one solution is your path; see {@link TrailGenerator#fromPath(Board, long)}. */
public final class PathPuzzle {
  private final TrailPuzzle puzzle;
  private final TrailAnalysis analysis;
  private final boolean asAsked;

  PathPuzzle(TrailPuzzle puzzle, TrailAnalysis analysis, boolean asAsked) {
    this.puzzle = puzzle;
    this.analysis = analysis;
    this.asAsked = asAsked;
  }

  /** {@return the puzzle} */
  public TrailPuzzle puzzle() {
    return puzzle;
  }

  /**
   * {@return true if it has the grade or level asked for, with all that a level promises; false if
   * it is only the nearest that was found}
   */
  public boolean meetsRequest() {
    return asAsked;
  }

  /** {@return its grade} */
  public Difficulty difficulty() {
    return analysis.difficulty().orElseThrow();
  }

  /** {@return its effort} */
  public int effort() {
    return analysis.effort().orElseThrow();
  }

  /** {@return its level} */
  public int level() {
    return analysis.level().orElseThrow();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PathPuzzle that
        && puzzle.equals(that.puzzle)
        && asAsked == that.asAsked;
  }

  @Override
  public int hashCode() {
    return puzzle.hashCode();
  }

  @Override
  public String toString() {
    return "PathPuzzle[" + analysis.message() + " " + puzzle + "]";
  }
}
