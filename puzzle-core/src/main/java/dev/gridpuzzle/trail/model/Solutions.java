package dev.gridpuzzle.trail.model;

/** What a search found. */
public interface Solutions {
  /** Tells whether it found all that it wanted, or all that there are. */
  boolean isDecided();

  int count();

  /** Returns the first solution (0) or the second (1). */
  Position solution(int index);

  /** Returns the steps that it took. */
  int steps();

  /** Tells whether a search for two solutions showed that there is exactly one. */
  default boolean isUnique() {
    return isDecided() && count() == 1;
  }
}
