package dev.gridpuzzle.format;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import org.jspecify.annotations.Nullable;

/**
 * A word of a line, which may be a board's cell.
 *
 * @param start the index of its first character in the line
 */
record Token(String text, long line, int start) {
  int end() {
    return start + text.length();
  }

  /** Returns the number that the digits make, also with a spreadsheet's ".0", or else -1. */
  int number() {
    String digits = text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    return Notation.NUMBERS.read(digits).orElse(-1);
  }

  boolean isLetter() {
    return Notation.LETTERS.read(text).isPresent();
  }

  boolean isEmptyMark() {
    return text.equals(".") || text.equals("_") || text.equals("..") || text.equals("__");
  }

  boolean isDealNumber() {
    int number = number();
    return number >= 1 && number <= SudokuPuzzle.LAST_NUMBER;
  }

  boolean isCell() {
    return isEmptyMark() || number() >= 0 || isLetter();
  }

  /** Returns the number of a cell. */
  int value() {
    return isEmptyMark() ? Board.EMPTY : Notation.LETTERS.read(text).orElse(number());
  }

  boolean is(String word) {
    return text.equalsIgnoreCase(word);
  }

  Token part(int from, int to) {
    return new Token(text.substring(from, to), line, start + from);
  }

  PuzzleFormatException mismatch(@Nullable PuzzleKind kind, String expected) {
    return error(kind, PuzzleFormatException.mismatch(text, expected));
  }

  PuzzleFormatException error(@Nullable PuzzleKind kind, String reason) {
    return new PuzzleFormatException(line, start + 1, kind, reason);
  }
}
