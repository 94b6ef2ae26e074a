package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.RuleViolation;
import java.util.List;

/** A board in an int: three bits for each cell, row by row from the lowest bits. */
final class Packed {
  static final int CELLS = 9;

  /** The eight turns and mirror images, each as the cell that comes to stand in every cell. */
  private static final int[][] SYMMETRIES = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8}, {2, 1, 0, 5, 4, 3, 8, 7, 6},
    {6, 7, 8, 3, 4, 5, 0, 1, 2}, {8, 7, 6, 5, 4, 3, 2, 1, 0},
    {0, 3, 6, 1, 4, 7, 2, 5, 8}, {6, 3, 0, 7, 4, 1, 8, 5, 2},
    {2, 5, 8, 1, 4, 7, 0, 3, 6}, {8, 5, 2, 7, 4, 1, 6, 3, 0}
  };

  private Packed() {}

  static int of(Board board) {
    int packed = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      packed = with(packed, cell, board.numberAt(cell / 3, cell % 3));
    }
    return packed;
  }

  /** Packs a caller's board, which must be legal. */
  static int ofLegal(Board board) {
    List<RuleViolation> violations = SudokuPuzzle.violations(board);
    if (!violations.isEmpty()) {
      throw new IllegalArgumentException(violations.get(0).message());
    }
    return of(board);
  }

  static int at(int board, int cell) {
    return (board >>> (3 * cell)) & 7;
  }

  static int with(int board, int cell, int number) {
    return board | (number << (3 * cell));
  }

  /**
   * Each octal digit is a cell, so 0403 holds 3, nothing and 4. The shifts gather a cell's three
   * bits in its lowest, and the mask keeps only that bit: 0403 becomes 0101, which has two bits
   * set.
   */
  static int filled(int board) {
    return Integer.bitCount((board | (board >>> 1) | (board >>> 2)) & 0111111111);
  }

  static boolean fits(int board, int cell, int number) {
    return at(board, cell) == 0
        && (cell % 3 == 0 || at(board, cell - 1) != number)
        && (cell % 3 == 2 || at(board, cell + 1) != number)
        && (cell < 3 || at(board, cell - 3) != number)
        && (cell > 5 || at(board, cell + 3) != number);
  }

  /** Returns one board that stands for all its turns and mirror images. */
  static int upToSymmetry(int board) {
    int least = board;
    for (int[] symmetry : SYMMETRIES) {
      least = Math.min(least, image(board, symmetry));
    }
    return least;
  }

  /** Returns one board that also stands for every exchange of the four numbers. */
  static int upToSymmetryAndNumbers(int board) {
    int least = Integer.MAX_VALUE;
    for (int[] symmetry : SYMMETRIES) {
      least = Math.min(least, renumbered(image(board, symmetry)));
    }
    return least;
  }

  private static int image(int board, int[] symmetry) {
    int image = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      image = with(image, cell, at(board, symmetry[cell]));
    }
    return image;
  }

  /** Renames the numbers 1, 2, 3, 4 in the order in which they first appear. */
  private static int renumbered(int board) {
    int names = 0;
    int named = 0;
    int result = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      int number = at(board, cell);
      if (number != 0 && at(names, number) == 0) {
        names = with(names, number, ++named);
      }
      result = with(result, cell, at(names, number));
    }
    return result;
  }
}
