package dev.gridpuzzle.trail;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.words.Phrase;
import java.util.NoSuchElementException;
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

  /**
   * {@return the condition that the puzzle fails, or empty if none} This release words it only in
   * English.
   */
  public Optional<Message> shortfall() {
    return shortfall.map(Phrase::literal);
  }

  /** {@return its grade} */
  public Difficulty difficulty() {
    return analysis.difficulty().orElseThrow();
  }

  /**
   * {@return its effort} If it may have none, ask {@code TrailSolver.analyze(puzzle()).effort()}.
   *
   * @throws NoSuchElementException on a board of over 400 cells, which has none
   */
  public int effort() {
    return analysis.effort().orElseThrow(PathPuzzle::tooLarge);
  }

  /**
   * {@return its level} If it may have none, ask {@code TrailSolver.analyze(puzzle()).level()}.
   *
   * @throws NoSuchElementException on a board of over 400 cells, which has none
   */
  public int level() {
    return analysis.level().orElseThrow(PathPuzzle::tooLarge);
  }

  private static NoSuchElementException tooLarge() {
    return new NoSuchElementException("A board of over 400 cells has no effort and no level");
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
