package dev.gridpuzzle.trail.prover;

/** The ways to reason, each with an estimate of the words in its sentence. */
enum Rule {
  /** A number touches a cell left to its predecessor, its successor, or both. */
  TOUCH(18),
  /** A number is near enough to a placed one: 9 is at most three cells from 6. */
  DISTANCE(20),
  /**
   * Without diagonals, odd numbers take one colour of a chessboard, and even numbers the other. The
   * sentence is the same all game long, so it counts as few words.
   */
  COLOURS(4),
  /** A number lies where some route of its run puts it. */
  ROUTE(18),
  /** Cells that every route of a run uses are closed to other numbers. */
  ROUTE_NEEDS(18),
  /** A cell holds only a number that is near enough to it. */
  REACH(17),
  /** A number cannot take a cell if its neighbour's line has no empty cell beside it. */
  FAR_LINES(18),
  /** A cell with at most one empty neighbour needs a placed number to link to, or ends the path. */
  WAYS(19),
  /** Cells that are cut off are filled by whole runs. */
  POCKET(21),
  /** Two or three numbers with only as many cells keep the others out. */
  GROUP(22),
  /** Within a trial, a number with one cell is placed. */
  ONLY_CELL(9),
  /** Within a trial, a cell with one number is filled. */
  ONLY_NUMBER(11),
  /** A trial begins. */
  SUPPOSE(8),
  /** A trial has met a contradiction, so its cell is ruled out. */
  REFUTED(14);

  final int words;

  Rule(int words) {
    this.words = words;
  }

  /** Tells whether the rule looks at which numbers are placed, and not only at the cells left. */
  boolean seesPlacements() {
    return this != TOUCH && this != GROUP && this != ONLY_CELL && this != ONLY_NUMBER;
  }
}
