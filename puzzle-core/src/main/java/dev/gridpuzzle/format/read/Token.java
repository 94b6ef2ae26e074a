package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A word of a line, which may be a board's cell.
 *
 * @param value the number of a number or a letter, and otherwise 0
 */
record Token(Span span, Sign sign, int value) {

  static final Token BLANK = new Token(Span.startOfLine(0), Sign.BLANK, 0);

  /** Fills the corners of skewed rows of hexagons. */
  static final Token OUTSIDE = new Token(Span.startOfLine(0), Sign.HOLE, 0);

  private static final Set<String> NULLS = Set.of("null", "none", "nil", "nan", "undefined");

  /** Each may stand up to three times, to be as wide as the numbers. */
  private static final String MARKS = "._-?";

  private static final String HOLES = "x#*█■";
  private static final Set<String> SPELT_NUMBERS = Set.of("one", "two", "three", "four");
  private static final Set<String> SIZES_AND_DATES = Set.of("9x9", "9-9-9", "9/9/9", "9.9.9");

  /** From here on Unicode holds scripts in which one sign is a word. */
  private static final int FIRST_IDEOGRAPH = 0x2E80;

  static Token of(Span span) {
    String text = span.text();
    if (text.equals(".")) {
      return new Token(span, Sign.MARK, 0);
    }
    int digits = Ascii.endOfDigits(text, 0);
    // A spreadsheet may write 7 as 7.0.
    if (digits > 0 && digits <= 9 && digits == text.length() - (text.endsWith(".0") ? 2 : 0)) {
      int number = Ascii.valueOf(text.substring(0, digits));
      return new Token(span, number > 0 ? Sign.NUMBER : Sign.MARK, number);
    }
    int letter = Notation.LETTERS.read(text).orElse(0);
    if (letter > 0) {
      return new Token(span, Sign.LETTER, letter);
    }
    String lower = text.toLowerCase(Locale.ROOT);
    if (isRunOfOne(lower, MARKS) || NULLS.contains(lower)) {
      return new Token(span, Sign.MARK, 0);
    }
    boolean negative =
        text.length() > 1
            && text.charAt(0) == '-'
            && Ascii.isDigit(text.charAt(1))
            && of(span.part(1, text.length())).sign == Sign.NUMBER;
    if (negative || isRunOfOne(lower, HOLES)) {
      return new Token(span, Sign.HOLE, 0);
    }
    boolean word = !text.startsWith("#") && !SPELT_NUMBERS.contains(lower) && isWord(text);
    return new Token(span, word ? Sign.WORD : Sign.OTHER, 0);
  }

  private static boolean isRunOfOne(String text, String signs) {
    return !text.isEmpty()
        && text.length() <= 3
        && signs.indexOf(text.charAt(0)) >= 0
        && LineKind.countOf(text.substring(0, 1), text) == text.length();
  }

  private static boolean isWord(String text) {
    int firstLetter = 0;
    for (int at = 0; at < text.length(); at++) {
      int c = text.codePointAt(at);
      if (Character.isLetter(c)) {
        if (c >= FIRST_IDEOGRAPH || (firstLetter != 0 && c != firstLetter)) {
          return true;
        }
        firstLetter = c;
      }
    }
    return SIZES_AND_DATES.contains(outline(text));
  }

  /** Returns a text in lower case, with a 9 for each run of digits: "10X7" becomes "9x9". */
  static String outline(String text) {
    StringBuilder outline = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at = Math.max(at + 1, Ascii.endOfDigits(text, at))) {
      char c = text.charAt(at);
      outline.append(Ascii.isDigit(c) ? '9' : c == '×' ? 'x' : Character.toLowerCase(c));
    }
    return outline.toString();
  }

  static int count(List<Token> tokens, Sign sign) {
    int count = 0;
    for (int i = 0; i < tokens.size(); i++) {
      count += tokens.get(i).sign == sign ? 1 : 0;
    }
    return count;
  }

  static boolean areCells(List<Token> tokens) {
    return count(tokens, Sign.WORD) + count(tokens, Sign.OTHER) == 0;
  }

  String text() {
    return span.text();
  }

  int start() {
    return span.start();
  }

  int end() {
    return start() + text().length();
  }

  boolean isCell() {
    return sign != Sign.WORD && sign != Sign.OTHER;
  }

  boolean isEmpty() {
    return sign == Sign.MARK || sign == Sign.BLANK;
  }

  boolean isX() {
    return sign == Sign.LETTER && text().equalsIgnoreCase("x");
  }

  Token withXAsHole() {
    return isX() ? new Token(span, Sign.HOLE, 0) : this;
  }

  boolean isBlank() {
    return sign == Sign.BLANK;
  }

  boolean isDealNumber() {
    return sign == Sign.NUMBER && value <= SudokuPuzzle.LAST_NUMBER;
  }
}
