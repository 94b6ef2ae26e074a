package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.util.List;

/** A word of a line, which may be a board's cell. */
final class Token {
  /** What a token says on its own. */
  enum Sign {
    NUMBER,
    LETTER,
    /** Such as a dot, a zero or null. */
    EMPTY,
    /** A cell that is no part of the board, as Hidato with holes has them. */
    BLOCKED,
    OTHER
  }

  private static final List<String> EMPTY_MARKS =
      List.of(".", "..", "_", "__", "-", "--", "?", "null", "none", "nil", "nan", "undefined");
  private static final List<String> BLOCKED_MARKS =
      List.of("xx", "-1", "#", "##", "*", "█", "██", "■");
  private static final List<String> SPELT_NUMBERS = List.of("one", "two", "three", "four");

  /** From here on Unicode holds scripts in which one sign is a word. */
  private static final int FIRST_IDEOGRAPH = 0x2E80;

  final String text;
  final long line;

  /** The index of its first character in the line. */
  final int start;

  final Sign sign;

  /** The number of a number or a letter, and otherwise 0. */
  final int value;

  Token(String text, long line, int start) {
    this.text = text;
    this.line = line;
    this.start = start;
    // A spreadsheet may write 7 as 7.0.
    String digits = text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    int number = Notation.NUMBERS.read(digits).orElse(-1);
    int letter = Notation.LETTERS.read(text).orElse(0);
    value = Math.max(number, letter);
    if (value > 0) {
      sign = letter > 0 ? Sign.LETTER : Sign.NUMBER;
    } else if (number == 0 || isAmong(EMPTY_MARKS)) {
      sign = Sign.EMPTY;
    } else {
      sign = isAmong(BLOCKED_MARKS) ? Sign.BLOCKED : Sign.OTHER;
    }
  }

  private boolean isAmong(List<String> words) {
    for (String word : words) {
      if (word.length() == text.length() && word.equalsIgnoreCase(text)) {
        return true;
      }
    }
    return false;
  }

  int end() {
    return start + text.length();
  }

  boolean isDealNumber() {
    return sign == Sign.NUMBER && value <= SudokuPuzzle.LAST_NUMBER;
  }

  /** Among numbers, an x is a blocked cell and not the 24th letter. */
  boolean isBlockedAmongNumbers() {
    return sign == Sign.BLOCKED || text.equalsIgnoreCase("x");
  }

  /** Tells whether only a title would hold this: two different letters, a date or a size. */
  boolean isWord() {
    if (sign != Sign.OTHER || text.startsWith("#") || isAmong(SPELT_NUMBERS)) {
      return false;
    }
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
    String outline = outline();
    return outline.equals("9x9") || List.of("9-9-9", "9/9/9", "9.9.9").contains(outline);
  }

  /** Tells whether this is like 5x5. */
  boolean isSize() {
    return Ascii.isDigit(text.charAt(0)) && outline().equals("9x9");
  }

  /** Returns the text in lower case, with a 9 for each run of digits. */
  String outline() {
    StringBuilder outline = new StringBuilder();
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!Ascii.isDigit(c)) {
        outline.append(c == '×' ? 'x' : Character.toLowerCase(c));
      } else if (at == 0 || !Ascii.isDigit(text.charAt(at - 1))) {
        outline.append('9');
      }
    }
    return outline.toString();
  }

  Token part(int from, int to) {
    return new Token(text.substring(from, to), line, start + from);
  }

  Span span() {
    return new Span(text, line, start);
  }
}
