package dev.gridpuzzle.book;

import dev.gridpuzzle.internal.Prose;
import java.util.List;
import java.util.OptionalInt;

/** The checks of arguments that books, chapters and sheets share. */
final class Limits {
  private static final int LONGEST_TEXT = 100;

  private Limits() {}

  static String title(String title) {
    return text("A title", title);
  }

  static String text(String what, String text) {
    return text(what, text, LONGEST_TEXT);
  }

  static String text(String what, String text, int longest) {
    if (text.codePointCount(0, text.length()) > longest) {
      throw new IllegalArgumentException(what + " has at most " + longest + " characters");
    }
    return text;
  }

  static boolean isBlank(String title) {
    return Prose.printable(title).trim().isEmpty();
  }

  static OptionalInt perPage(int perPage) {
    if (perPage != 1 && perPage != 2 && perPage != 4 && perPage != 6) {
      throw new IllegalArgumentException("A page holds 1, 2, 4 or 6 puzzles, not " + perPage);
    }
    return OptionalInt.of(perPage);
  }

  static List<LabelledTrail> trails(List<LabelledTrail> trails) {
    if (trails.isEmpty()) {
      throw new IllegalArgumentException("There is no puzzle to print");
    }
    return List.copyOf(trails);
  }
}
