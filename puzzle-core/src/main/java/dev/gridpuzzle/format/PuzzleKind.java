package dev.gridpuzzle.format;

import dev.gridpuzzle.format.text.Subject;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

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

  static @Nullable PuzzleKind of(Subject subject) {
    return switch (subject) {
      case TRAIL -> TRAIL;
      case SUDOKU -> SUDOKU;
      case UNKNOWN -> null;
    };
  }
}
