package dev.gridpuzzle.trail;

import dev.gridpuzzle.Difficulty;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A puzzle whose one solution is your path; see {@link TrailGenerator#fromPath(Board, long)}. */
public final class PathPuzzle {
  private final TrailPuzzle puzzle;
  private final TrailAnalysis analysis;
  private final Optional<String> shortfall;

  PathPuzzle(TrailPuzzle puzzle, TrailAnalysis analysis, Optional<String> shortfall) {
    this.puzzle = puzzle;
    this.analysis = analysis;
    this.shortfall = shortfall;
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
    return shortfall.isEmpty();
  }

  /** {@return the condition that the puzzle fails, as an English sentence, or empty if none} */
  public Optional<String> shortfall() {
    return shortfall;
  }

  /** {@return its grade} */
  public Difficulty difficulty() {
    return analysis.difficulty().orElseThrow();
  }

  /**
   * {@return its effort}
   *
   * @throws java.util.NoSuchElementException on a board of over 400 cells, which has none
   */
  public int effort() {
    return analysis.effort().orElseThrow();
  }

  /**
   * {@return its level}
   *
   * @throws java.util.NoSuchElementException on a board of over 400 cells, which has none
   */
  public int level() {
    return analysis.level().orElseThrow();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PathPuzzle that
        && puzzle.equals(that.puzzle)
        && meetsRequest() == that.meetsRequest();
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
