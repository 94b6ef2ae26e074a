package dev.gridpuzzle.format.read;

/**
 * What a line looks like on its own. The order counts: the kinds that say what they start come
 * last, and of those the boards of one line come first.
 */
enum LineKind {
  /** Nothing to read: white space, a comment, a code fence, or the game's own prompts. */
  BLANK,
  /** The dashes of a frame. */
  RULE,
  /** A spreadsheet's empty row or a lone bracket, which may or may not be part of a board. */
  SPACER,
  /** Dashes apart from each other: a row of empty cells, or a rule. */
  DASHES,
  /** Cells or a deal's numbers, typos included. */
  ROW,
  /** A title, unless it turns out to be a row of letters. */
  WORDS,
  TRAIL_ID,
  SUDOKU_ID,
  /** Too many digits in one piece for anything but a damaged id. */
  BROKEN_ID,
  ASCENT_SEED,
  ASCENT_SAVE,
  /** The start of a JSON object. */
  JSON,
  /** The first line of a PDF, SVG, XML or HTML document. */
  DOCUMENT,
  ABC_HEADER,
  SAVE_HEADER;

  boolean isRowOrFiller() {
    return this == ROW || this == SPACER || this == DASHES;
  }

  /** Tells whether such a line says itself what it starts. */
  boolean announces() {
    return compareTo(TRAIL_ID) >= 0;
  }

  boolean isOneLineBoard() {
    return announces() && this != ASCENT_SAVE && compareTo(JSON) <= 0;
  }

  static LineKind of(TextLine line) {
    TokenCounts counts = line.counts;
    if (Openings.startsJsonObject(line)) {
      return JSON;
    }
    if (counts.all == 0) {
      return line.has('|') ? ROW : hasAny(line.text, ";,\t[]{}") ? SPACER : BLANK;
    }
    if (counts.dashes == counts.all && counts.all >= Table.SMALLEST) {
      return DASHES;
    }
    if (isRule(line.text, line.above.underBareRow && line.above.rules + line.above.blanks == 0)) {
      return RULE;
    }
    if (counts.others == 0) {
      return ROW;
    }
    LineKind announced = Openings.kindOf(line);
    return announced != null ? announced : isTitle(line) ? WORDS : ROW;
  }

  /** A title has real words and few cells. Anything else is data, so a typo is never skipped. */
  private static boolean isTitle(TextLine line) {
    TokenCounts counts = line.counts;
    boolean alone =
        counts.all == counts.words && (line.token(0).start == 0 || line.width() == counts.all);
    int marks = counts.emptyMarks - counts.dashes;
    return (counts.words > counts.sizes || alone)
        && counts.numbers + marks <= counts.words + 1
        && counts.letters <= counts.words + 1;
  }

  /** Frames are drawn with dashes, or with underscores as the floor of each cell. */
  private static boolean isRule(String text, boolean underRow) {
    int dashes = 0;
    int strokes = 0;
    int strays = 0;
    for (int i = 0; i < text.length() && strays <= 1; i++) {
      char c = text.charAt(i);
      dashes += c == '-' || c == '=' ? 1 : 0;
      strokes += c == '-' || c == '=' || c == '+' ? 1 : 0;
      strays += "-=+|: \t,;\"".indexOf(c) < 0 ? 1 : 0;
    }
    if (strays > 1) {
      return isFloor(text);
    }
    // A typo in a long rule, or a line end in one, leaves it a rule.
    return strays == 0
        ? dashes >= 3 || (strokes == text.length() && (!underRow || text.indexOf('+') >= 0))
        : text.contains("----");
  }

  private static boolean isFloor(String text) {
    for (int i = 0; i < text.length(); i++) {
      if ("_|+ ".indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return text.contains("|___") || text.contains("_".repeat(Table.LARGEST + 1));
  }

  private static boolean hasAny(String text, String wanted) {
    for (int i = 0; i < text.length(); i++) {
      if (wanted.indexOf(text.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }
}
