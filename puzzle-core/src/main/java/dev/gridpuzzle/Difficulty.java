package dev.gridpuzzle;

import java.util.Locale;

/**
 * The grade of a puzzle, from the easiest up. A trail is graded by the first level of reasoning
 * that finishes it, and a Micro Sudoku deal by the chance that a careless player wins it.
 */
public enum Difficulty {
  /** Trail: some number always has one cell left. Deal: 90% or more. */
  EASY,
  /** Trail: also needs cells that have one number left. Deal: from 60% to under 90%. */
  MEDIUM,
  /** Trail: also needs repeated narrowing, pairs or triples. Deal: from 30% to under 60%. */
  HARD,
  /** Trail: also needs a cell ruled out by trying it. Deal: under 30%. */
  EXPERT,
  /** A trail with one solution that no level finishes. It can be loaded, but is never generated. */
  EXTREME;

  /** {@return the name in lower case, as files and the command line spell it} */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
