package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds the cell of a grid that is written unlike the others. */
final class CellChecks {
  private CellChecks() {}

  /**
   * An X is a letter among other letters, or if it is all that is given. Otherwise it is a hole.
   */
  static boolean inLetters(Grid grid) {
    int letters = grid.count(Sign.LETTER);
    int crosses = letters == 0 ? 0 : Lists.count(grid.cells(), Token::isX);
    int numbers = grid.count(Sign.NUMBER);
    return letters - crosses > numbers || (letters == 1 && numbers == 0);
  }

  /** Throws at the first token that is no cell of a Micro Sudoku board, or else of a trail. */
  static void requireCells(List<Token> cells, boolean sudoku, boolean inLetters) {
    // An l among numbers or a 1 among letters is a typo, though either could be read.
    Sign usual = inLetters && !sudoku ? Sign.LETTER : Sign.NUMBER;
    for (Token cell : cells) {
      boolean hole = !sudoku && (cell.sign() == Sign.HOLE || cell.isX());
      if (cell.sign() != usual && !cell.isEmpty() && !hole) {
        String code = sudoku ? "read.3x3-cell" : inLetters ? "read.letter" : "read.number";
        throw cell.span().fault(sudoku ? Subject.SUDOKU : Subject.TRAIL, code);
      }
    }
  }

  static void requireNoHole(Grid picture) {
    for (Token cell : picture.cells()) {
      if (cell.sign() == Sign.HOLE) {
        throw cell.span().fault(Subject.TRAIL, "read.hole");
      }
    }
  }

  static void requireRange(Grid grid, int last, Subject subject, String code) {
    for (Token cell : grid.cells()) {
      if (cell.value() > last) {
        Notation notation = cell.sign() == Sign.LETTER ? Notation.LETTERS : Notation.NUMBERS;
        throw cell.span()
            .fault(subject, code)
            .with("first", notation.write(1))
            .with("last", notation.write(last));
      }
    }
  }

  /** Tells whether the edge or the inside has two marks, of which one may mean a hole. */
  static boolean hasTwoMarks(Grid grid) {
    return marksAmong(grid.cells()).size() > 1
        && (marksAmong(grid.cells(true)).size() > 1 || marksAmong(grid.cells(false)).size() > 1);
  }

  /**
   * A board with holes is often written with one mark for empty cells and another for holes, and
   * nothing says which is which. A picture has no holes, so it may mix the marks that never mean
   * one: blanks, dots, _ and 0.
   */
  static void requireOneMarkForEmpty(Grid grid, boolean picture) {
    boolean twoParts = picture && marksAmong(grid.cells()).size() > 1;
    for (List<Token> cells :
        twoParts ? List.of(grid.cells(true), grid.cells(false)) : List.of(grid.cells())) {
      List<Token> marks = marksAmong(cells);
      for (int i = marks.size() - 1; i >= 0 && marks.size() > 1; i--) {
        Token mark = marks.get(i);
        if (!mark.isBlank() && (!picture || "._0".indexOf(mark.text().charAt(0)) < 0)) {
          throw mark.span().fault(Subject.TRAIL, "read.two-marks");
        }
      }
    }
  }

  /** Finds the first of each mark for an empty cell. Marks such as - and -- are the same. */
  private static List<Token> marksAmong(List<Token> cells) {
    BitSet seen = new BitSet();
    List<Token> marks = new ArrayList<>();
    for (Token cell : cells) {
      char first = cell.text().isEmpty() ? ' ' : Character.toLowerCase(cell.text().charAt(0));
      if (cell.isEmpty() && !seen.get(first)) {
        seen.set(first);
        marks.add(cell);
      }
    }
    return marks;
  }
}
