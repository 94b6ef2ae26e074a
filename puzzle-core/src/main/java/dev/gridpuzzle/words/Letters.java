package dev.gridpuzzle.words;

import dev.gridpuzzle.Notation;

/** Refuses letters for a board that needs more than A to Y, in the same words everywhere. */
public final class Letters {
  private Letters() {}

  public static void requireReach(Notation notation, int number) {
    if (!notation.reaches(number)) {
      throw new IllegalArgumentException("The letters end at Y, so they do not reach " + number);
    }
  }
}
