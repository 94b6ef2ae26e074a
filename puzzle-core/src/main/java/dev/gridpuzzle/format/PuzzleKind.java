package dev.gridpuzzle.format;

import java.util.Locale;

/** Which of the two puzzles a text holds. */
public enum PuzzleKind {
  /** A trail. */
  TRAIL,
  /** Micro Sudoku. */
  SUDOKU;

  /** {@return the name in lower case, as files and the command line spell it} */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
