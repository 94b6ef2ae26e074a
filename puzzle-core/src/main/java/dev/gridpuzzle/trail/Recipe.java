package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Generated;
import dev.gridpuzzle.trail.model.Meter;
import org.jspecify.annotations.Nullable;

/**
 * A generator's board, and the way in which its puzzles are made. A program that uses only {@link
 * ClassicSquare} never makes a {@link Blueprint}, so a compiler for browsers leaves that out.
 */
sealed interface Recipe permits ClassicSquare, Blueprint {
  /** Returns the same in the form that can take further options. */
  Blueprint blueprint();

  /** Takes a side from 4 to 8. */
  Recipe resized(int side);

  /** Returns the longer side. */
  int size();

  /** Returns the options that come before the grade, the level and the start. */
  String text();

  /** Refuses a level or a start that this board cannot have. The level is 0 if there is none. */
  void check(int level, @Nullable Cell start);

  /** Returns null if the meter runs out. */
  @Nullable Generated<TrailPuzzle> generate(long seed, Aim aim, @Nullable Cell start, Meter meter);

  /** Takes a full grid. */
  PathPuzzle fromPath(Board solution, long seed, Aim aim);
}
