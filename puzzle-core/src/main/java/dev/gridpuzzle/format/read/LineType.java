package dev.gridpuzzle.format.read;

import java.util.regex.Pattern;

/** What a line looks like on its own. */
enum LineType {
  /** Nothing to read: white space, a comment, a code fence, or the game's own prompts. */
  BLANK,
  /** The dashes of a frame. */
  RULE,
  /** A spreadsheet's empty row or a bracket of JSON, which may or may not be part of a board. */
  SPACER,
  /** Cells or a deal's numbers, typos included. */
  ROW,
  /** A title, unless it turns out to be a row of letters. */
  WORDS,
  TRAIL_ID,
  SUDOKU_ID,
  /** Too many digits in one piece for anything but a damaged id. */
  BROKEN_ID,
  JSON,
  /** The first line of a PDF or SVG document. */
  DRAWING,
  ABC_HEADER,
  SAVE_HEADER;

  private static final int MOST_TITLE_TOKENS = 200;
  private static final Pattern TRAIL_PREFIX = Pattern.compile("(?i)[0-9]+x[0-9]+[a-z]*:");
  private static final Pattern SUDOKU_PREFIX =
      Pattern.compile("(?i)\\W*sudoku\\s*:(?!.*\\p{L}{3}|\\s*$)");
  private static final Pattern SAVE = Pattern.compile("(?i)\\W*gridpuzzle\\W+saved\\W+game");
  private static final Pattern ABC = Pattern.compile("(?i)\\W*ABC\\W+Path\\W+Solver\\W+Layout");
  private static final Pattern OWN_SCREEN =
      Pattern.compile(
          "(?i)\\s*(Enter move:|Enter row and column numbers:|Choose number \\(|Place the 1 \\("
              + "|You got numbers \\d|You win!!|You lose!!|Passes left:|c[01]\\s+c[12]\\s+c[23]"
              + "|Round \\d+\\s*$|Goodbye\\.|The input ended,|Arrows (move|or click)|u undo |h hint )");
  private static final Pattern CODE_FENCE = Pattern.compile("\\s*(```|~~~)[a-zA-Z]*\\s*");
  private static final Pattern DATE_OR_SIZE =
      Pattern.compile("\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}|\\d[xX×]\\d");
  private static final Pattern SPELT_NUMBER = Pattern.compile("(?i)one|two|three|four");

  boolean canBeRow() {
    return this == ROW || this == WORDS;
  }

  boolean isOneLineBoard() {
    return this == TRAIL_ID || this == SUDOKU_ID || this == BROKEN_ID || this == JSON;
  }

  static LineType of(Line line) {
    if (line.count() == 0) {
      return line.has('|')
          ? ROW
          : line.text.chars().anyMatch(c -> ";,\t[]".indexOf(c) >= 0) ? SPACER : BLANK;
    }
    Token first = line.token(0);
    if (first.text().startsWith("{")) {
      return JSON;
    }
    if (line.text.startsWith("%PDF-")
        || line.text.startsWith("<?xml")
        || line.text.startsWith("<svg")) {
      return DRAWING;
    }
    if (isOnly(line.text, "0123456789. \t,;")) {
      return line.count() > 1 || first.number() >= 0 ? ROW : byWords(line);
    }
    if (TRAIL_PREFIX.matcher(first.text()).lookingAt() && !isSizeTitle(line)) {
      return TRAIL_ID;
    }
    if (SUDOKU_PREFIX.matcher(line.text).lookingAt()) {
      return SUDOKU_ID;
    }
    if (SAVE.matcher(line.text).lookingAt()) {
      return SAVE_HEADER;
    }
    if (ABC.matcher(line.text).lookingAt()) {
      return ABC_HEADER;
    }
    if (OWN_SCREEN.matcher(line.text).lookingAt() || CODE_FENCE.matcher(line.text).matches()) {
      return BLANK;
    }
    if (isOnly(line.text, "-=+|: \t,;\"") && line.text.replaceAll("[^-=]", "").length() >= 3) {
      return RULE;
    }
    return byWords(line);
  }

  /** Such as "5x5: Monday". */
  private static boolean isSizeTitle(Line line) {
    return line.count() > 1 && line.token(0).text().endsWith(":") && !line.has('_');
  }

  /** A title has real words and few numbers. Anything else is data, so a typo is never skipped. */
  private static LineType byWords(Line line) {
    if (line.count() > MOST_TITLE_TOKENS) {
      return ROW;
    }
    if (line.tokens().anyMatch(LineType::isDamagedId)) {
      return BROKEN_ID;
    }
    long words = line.tokens().filter(LineType::isWord).count();
    long numbers = line.tokens().filter(t -> t.number() >= 0 || t.isEmptyMark()).count();
    boolean pairWithTypo = line.token(0).isDealNumber() && words < 2;
    return words > 0 && numbers <= words + 1 && !pairWithTypo ? WORDS : ROW;
  }

  private static boolean isDamagedId(Token token) {
    long digits = token.text().chars().filter(Character::isDigit).count();
    return digits >= 20 || (digits >= 6 && token.text().split("[0-9]_[0-9]", -1).length > 3);
  }

  private static boolean isWord(Token token) {
    long letters = token.text().chars().filter(Character::isLetter).distinct().count();
    boolean ideograph =
        token.text().codePoints().anyMatch(c -> c >= 0x2E80 && Character.isLetter(c));
    boolean spreadsheetError = token.text().startsWith("#");
    return (letters >= 2 && !spreadsheetError && !SPELT_NUMBER.matcher(token.text()).matches())
        || ideograph
        || DATE_OR_SIZE.matcher(token.text()).matches();
  }

  private static boolean isOnly(String text, String allowed) {
    for (int i = 0; i < text.length(); i++) {
      if (allowed.indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }
}
