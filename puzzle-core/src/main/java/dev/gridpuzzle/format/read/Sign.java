package dev.gridpuzzle.format.read;

/** What a token says on its own. */
enum Sign {
  NUMBER,
  LETTER,
  /** A mark for an empty cell, such as a dot, a zero or null. */
  MARK,
  /** An empty cell for which nothing is written. */
  BLANK,
  /** A place that is no part of the board. */
  HOLE,
  /** What only a title would hold: two different letters, a date or a size. */
  WORD,
  /** Anything else, which is most likely a typo. */
  OTHER
}
