package dev.gridpuzzle.trail.levels;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.engine.Border;
import dev.gridpuzzle.trail.engine.Grader;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Singles;

/**
 * Tells whether a classic puzzle, which gives only the 1, can open with a plain move. For that,
 * exactly one cell on the line of the 2's clue must touch the 1. If the 1 is near the centre, no
 * line is like that.
 */
final class FirstMoves {
  private FirstMoves() {}

  /** Returns the cells in which the 2 can be the plain first move. */
  static long plainSeconds(int size, long start) {
    Border border = Border.of(size);
    long seconds = 0;
    for (int place = 0; place < border.places(); place++) {
      long cells = border.lineOf(place) & Masks.touching(start);
      seconds |= Masks.isSingle(cells) ? cells : 0;
    }
    return seconds;
  }

  /** Tells whether the easy grade can make a first move. */
  static boolean isEasy(int size, long[] position) {
    return Grader.cellsFilled(Difficulty.EASY, size, position) != Singles.placedCells(position);
  }
}
