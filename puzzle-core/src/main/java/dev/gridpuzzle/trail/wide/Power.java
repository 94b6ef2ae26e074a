package dev.gridpuzzle.trail.wide;

/** How much reasoning a solver may use. Each of these also has the powers before it. */
public enum Power {
  COUNTING_UP,
  PLAIN_MOVES,
  EASY,
  MEDIUM,
  HARD,
  /** A part of the expert grade: it tries each cell of the one number that it is looking for. */
  TRIALS
}
