package dev.gridpuzzle.words;

/** How much a sentence spells out, from the most down. */
enum Detail {
  /** Every cell and number is named. */
  FULL,
  /** What an earlier sentence has named is only referred to. */
  REFERRING,
  /** A result of several cells or numbers is only counted. The reason's cells still hold it. */
  COUNTING
}
