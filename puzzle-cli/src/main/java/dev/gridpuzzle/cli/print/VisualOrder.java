package dev.gridpuzzle.cli.print;

import java.text.Bidi;

/** Puts a line's characters in the order in which they stand on paper, from left to right. */
final class VisualOrder {
  /** Pairs of signs that swap where text runs from right to left. */
  private static final String MIRRORED = "()[]{}<>«»‹›≤≥（）〈〉《》「」『』【】";

  private VisualOrder() {}

  /** Leaves out the invisible characters that only steer the order. */
  static int[] of(String line) {
    return reordered(line).codePoints().filter(c -> !isInvisible(c)).toArray();
  }

  static boolean isInvisible(int character) {
    return Character.getType(character) == Character.FORMAT;
  }

  static boolean isMixed(String text) {
    return Bidi.requiresBidi(text.toCharArray(), 0, text.length());
  }

  static boolean lacksMirrorImage(int character) {
    return Character.isMirrored(character) && MIRRORED.indexOf(character) < 0;
  }

  private static String reordered(String line) {
    if (!isMixed(line)) {
      return line;
    }
    Bidi bidi = new Bidi(line, Bidi.DIRECTION_LEFT_TO_RIGHT);
    byte[] levels = new byte[bidi.getRunCount()];
    String[] runs = new String[levels.length];
    for (int i = 0; i < runs.length; i++) {
      levels[i] = (byte) bidi.getRunLevel(i);
      String run = line.substring(bidi.getRunStart(i), bidi.getRunLimit(i));
      runs[i] = levels[i] % 2 == 0 ? run : reversed(run);
    }
    Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
    return String.join("", runs);
  }

  private static String reversed(String run) {
    StringBuilder mirrored = new StringBuilder();
    for (int i = 0; i < run.length(); i++) {
      char c = run.charAt(i);
      int index = MIRRORED.indexOf(c);
      mirrored.append(index < 0 ? c : MIRRORED.charAt(index ^ 1));
    }
    return mirrored.reverse().toString();
  }
}
