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

  /** Among numbers an X is a hole, and not the 24th letter. */
  static boolean inLetters(Grid grid) {
    List<Token> cells = grid.cells();
    int numbers = Token.count(cells, Sign.NUMBER);
    return Lists.count(cells, cell -> cell.sign() == Sign.LETTER && (numbers == 0 || !isHole(cell)))
        > numbers;
  }

  private static boolean isHole(Token cell) {
    return cell.sign() == Sign.HOLE || cell.text().equalsIgnoreCase("x");
  }

  /** Throws at the first token that is no cell of a board of some width. */
  static void requireCells(List<Token> cells, int width, boolean inLetters) {
    boolean sudoku = width == Grid.SMALLEST;
    // An l among numbers or a 1 among letters is a typo, though either could be read.
    Sign usual = inLetters && !sudoku ? Sign.LETTER : Sign.NUMBER;
    for (Token cell : cells) {
      if (cell.sign() != usual && !cell.isEmpty()) {
        String code =
            sudoku
                ? "read.3x3-cell"
                : inLetters ? "read.letter" : isHole(cell) ? "read.hole" : "read.number";
        throw cell.span().fault(sudoku ? Subject.SUDOKU : Subject.TRAIL, code);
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
   * Hidato with holes is often written with one mark for empty cells and another for holes. A
   * picture has no holes, so it may mix the marks that never mean one: blanks, dots, _ and 0.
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
      char first = cell.isBlank() ? ' ' : Character.toLowerCase(cell.text().charAt(0));
      if (cell.isEmpty() && !seen.get(first)) {
        seen.set(first);
        marks.add(cell);
      }
    }
    return marks;
  }
}
