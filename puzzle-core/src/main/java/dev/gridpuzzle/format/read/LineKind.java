package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import java.util.List;

/** What a line looks like on its own. */
enum LineKind {
  /** Nothing to read: white space, a comment, a code fence, or the game's own prompts. */
  BLANK,
  /** The dashes of a frame. */
  RULE,
  /** A row only where a board needs it: a spreadsheet's empty row, or dashes as in "- - - -". */
  SPACER,
  /** Cells or a deal's numbers, typos included. */
  ROW,
  /** A title, unless it turns out to be a row of letters. */
  WORDS,
  /** The start of a nested array, or opening brackets that may turn out to be one. */
  BRACKETS,
  // The kinds from here on name their own format, and those up to JSON may take only one line.
  TRAIL_ID,
  DEAL_ID,
  BROKEN_ID,
  ASCENT_SEED,
  JSON,
  ASCENT_SAVE,
  /** The first line of a PDF, SVG, XML or HTML document. */
  DOCUMENT,
  ABC_HEADER,
  SAVE_HEADER;

  boolean isWritten() {
    return this != BLANK && this != RULE;
  }

  boolean isRow() {
    return this == ROW || this == SPACER;
  }

  boolean namesFormat() {
    return compareTo(TRAIL_ID) >= 0;
  }

  boolean isOneLineBoard() {
    return namesFormat() && compareTo(JSON) <= 0;
  }

  static LineKind of(String text, String comment, List<Token> tokens) {
    // Most lines are plain cells, and need none of the tests below.
    if (!tokens.isEmpty() && Token.areCells(tokens) && countOf("-_[{(", text) == 0) {
      return ROW;
    }
    int marks = Token.count(tokens, Sign.MARK);
    int dashes =
        marks == 0 ? 0 : Lists.count(tokens, t -> t.text().equals("-") || t.text().equals("--"));
    boolean dashed = dashes == tokens.size() && dashes >= Grid.SMALLEST;
    if (!tokens.isEmpty() && !dashed && countOf("-=+_", text) > 0 && isRule(text)) {
      return RULE;
    }
    LineKind named = Openings.kindOf(text, comment, tokens);
    if (named != null || ArrayText.mayOpenArray(text)) {
      return named == null ? BRACKETS : named;
    }
    if (dashed || tokens.isEmpty()) {
      return !dashed && text.contains("|")
          ? ROW
          : countOf("-;,\t[]{}()", text) > 0 ? SPACER : BLANK;
    }
    // A title has real words and few cells. Anything else is data, so a typo is never skipped.
    int words = Token.count(tokens, Sign.WORD);
    int cells = Token.count(tokens, Sign.NUMBER) + marks - dashes;
    return words > 0 && Math.max(cells, Token.count(tokens, Sign.LETTER)) <= words + 1
        ? WORDS
        : ROW;
  }

  /** Frames are drawn with dashes, or with underscores as the floor of each cell. */
  private static boolean isRule(String text) {
    int strays = text.length() - countOf("-=+|: \t,;\"", text);
    if (strays == 0) {
      return countOf("-=", text) >= 3 || countOf("-=+", text) == text.length();
    }
    boolean floor = text.contains("|___") || text.contains("___________");
    return floor ? countOf("_|+ ", text) == text.length() : strays == 1 && text.contains("----");
  }

  static int countOf(String wanted, String text) {
    int count = 0;
    for (int i = 0; i < wanted.length(); i++) {
      for (int at = -1; (at = text.indexOf(wanted.charAt(i), at + 1)) >= 0; ) {
        count++;
      }
    }
    return count;
  }
}
