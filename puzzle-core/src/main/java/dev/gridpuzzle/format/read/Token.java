package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuPuzzle;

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

  Token part(int from, int to) {
    return new Token(text.substring(from, to), line, start + from);
  }

  Fault mismatch(Subject kind, String expected) {
    return span().mismatch(kind, expected);
  }

  Fault error(Subject kind, String reason) {
    return span().fault(kind, reason);
  }

  Span span() {
    return new Span(text, line, start);
  }
}
