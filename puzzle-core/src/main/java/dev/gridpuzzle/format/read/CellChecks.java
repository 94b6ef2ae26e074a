package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Prose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the cell of a square that is written unlike the others. */
final class CellChecks {
  private static final char BLANK = ' ';

  private CellChecks() {}

  /** Throws at a blocked cell, or else at the first token that is no cell of this board. */
  static void requireCells(Table square) {
    List<Token> tokens = square.tokens();
    int letters = 0;
    int numbers = 0;
    int crosses = 0;
    for (Token token : tokens) {
      numbers += token.sign == Token.Sign.NUMBER ? 1 : 0;
      letters += token.sign == Token.Sign.LETTER ? 1 : 0;
      crosses += token.sign == Token.Sign.LETTER && token.isBlockedAmongNumbers() ? 1 : 0;
    }
    boolean inLetters = numbers == 0 ? letters > 0 : letters - crosses > numbers;
    boolean sudoku = square.side == Table.SMALLEST;
    for (Token token : tokens) {
      if (!inLetters && !sudoku && token.isBlockedAmongNumbers()) {
        throw BlockedCells.refusal(token.span());
      }
    }
    // An l among numbers or a 1 among letters is a typo, though either could be read.
    Token.Sign usual = inLetters && !sudoku ? Token.Sign.LETTER : Token.Sign.NUMBER;
    for (Token token : tokens) {
      if (token.sign != usual && token.sign != Token.Sign.EMPTY) {
        throw notACell(token, square.side, inLetters);
      }
    }
  }

  static Fault notACell(Token token, int side, boolean inLetters) {
    boolean sudoku = side == Table.SMALLEST;
    String cell = sudoku ? "a number from 1 to 4" : inLetters ? "a letter from A to Y" : "a number";
    return token
        .span()
        .mismatch(sudoku ? Subject.SUDOKU : Subject.TRAIL, cell + ", or . for an empty cell");
  }

  /** Tells whether the edge or the inside has two marks, of which one may mean a blocked cell. */
  static boolean hasTwoEmptyMarks(Table square) {
    return marksOf(square, true, false).size() > 1 || marksOf(square, false, true).size() > 1;
  }

  /**
   * Hidato with holes is often written with one mark for empty cells and another for blocked ones.
   * A picture has no holes, and may mix the marks that mean nothing else.
   */
  static void requireOneMarkForEmpty(Table square, boolean picture) {
    if (!picture) {
      requireOne(marksOf(square, true, true), square);
      return;
    }
    for (boolean edge : new boolean[] {true, false}) {
      Map<Character, Token> marks = marksOf(square, edge, !edge);
      for (Token mark : marks.values()) {
        boolean plain = mark.text.isEmpty() || "._0".indexOf(mark.text.charAt(0)) >= 0;
        if (!plain && marks.size() > 1) {
          throw mark.span().mismatch(Subject.TRAIL, "a number, or an empty cell like the others");
        }
      }
    }
  }

  private static void requireOne(Map<Character, Token> marks, Table square) {
    if (marks.size() < 2) {
      return;
    }
    List<String> names = new ArrayList<>();
    Span place = square.top;
    for (Token mark : marks.values()) {
      names.add(mark.text.isEmpty() ? "blanks" : "\"" + mark.text + "\"");
      place = mark.text.isEmpty() ? place : mark.span();
    }
    throw place.fault(
        Subject.TRAIL,
        "Found "
            + Prose.and(names)
            + " for cells without a number, expected one mark for them all. If one marks blocked cells: those are not supported.");
  }

  /** Finds the first of each mark for an empty cell, by its first character. */
  private static Map<Character, Token> marksOf(Table square, boolean edge, boolean inside) {
    Map<Character, Token> marks = new LinkedHashMap<>();
    Token blank = new Token("", square.top.line(), 0);
    for (int row = 0; row < square.side; row++) {
      for (int column = 0; column < square.side; column++) {
        Token cell = square.at(row, column);
        if ((square.isOnEdge(row, column) ? edge : inside)
            && (cell == null || cell.sign == Token.Sign.EMPTY)) {
          char mark = cell == null ? BLANK : Character.toLowerCase(cell.text.charAt(0));
          if (!marks.containsKey(mark)) {
            marks.put(mark, cell == null ? blank : cell);
          }
        }
      }
    }
    return marks;
  }
}
