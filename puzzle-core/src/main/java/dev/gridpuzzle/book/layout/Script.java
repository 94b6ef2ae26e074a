package dev.gridpuzzle.book.layout;

/**
 * Which way text runs, and where its lines may break. The JDK's classes for this are missing in a
 * browser.
 */
final class Script {
  private static final String NEVER_BEGINS_A_LINE = "，。、；：？！）》〉】」』〕］…—ー々・”’,.;:?!)]%";
  private static final String NEVER_ENDS_A_LINE = "（《〈【「『〔［“‘([";

  private Script() {}

  /** Goes by the first letter. */
  static boolean isRightToLeft(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isLetter(c)) {
        return (c >= 0x590 && c < 0x900) || (c >= 0xFB1D && c < 0xFF00);
      }
    }
    return false;
  }

  /** Marks a line as a surface expects it, if it runs from right to left. */
  static String directed(String line) {
    return directed(line, isRightToLeft(line));
  }

  static String directed(String line, boolean rightToLeft) {
    return rightToLeft ? (char) 0x202B + line + (char) 0x202C : line;
  }

  /** Tells whether a character is Chinese or Japanese, which have no spaces between words. */
  static boolean needsNoSpace(int c) {
    return (c >= 0x2E80 && c < 0xA000) || (c >= 0xFF00 && c < 0xFFA0) || c >= 0x20000;
  }

  /** Tells whether a line may end just before an index inside a text. */
  static boolean mayBreak(String text, int index) {
    int before = text.codePointBefore(index);
    int after = text.codePointAt(index);
    return after == ' '
        || ((needsNoSpace(before) || needsNoSpace(after))
            && !Character.isLowSurrogate(text.charAt(index))
            && NEVER_BEGINS_A_LINE.indexOf(after) < 0
            && NEVER_ENDS_A_LINE.indexOf(before) < 0);
  }
}
