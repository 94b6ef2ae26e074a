package dev.gridpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/**
 * The best player's chance from every legal board, before the round's offer is seen and with
 * uniform numbers to come. Each round divides by 16 and there are at most 12, so every chance is a
 * multiple of 2^-48, which a double holds exactly.
 */
final class ChanceTable {
  /** Computed on first use, and never changed. Symmetry leaves under 2,000 boards. */
  static final ChanceTable INSTANCE = new ChanceTable();

  private static final int NUMBERS = SudokuPuzzle.LAST_NUMBER;

  private final Map<Integer, double[]> byPassesLeft = new HashMap<>();

  private ChanceTable() {
    chances(0);
  }

  double chance(int board, int passesLeft) {
    return requireNonNull(byPassesLeft.get(Packed.upToSymmetryAndNumbers(board)))[passesLeft];
  }

  private double[] chances(int board) {
    double[] chances = byPassesLeft.get(board);
    if (chances == null) {
      chances = Packed.filled(board) == Packed.CELLS ? new double[] {1, 1, 1, 1} : compute(board);
      byPassesLeft.put(board, chances);
    }
    return chances;
  }

  private double[] compute(int board) {
    double[] chances = new double[SudokuPuzzle.MAX_PASSES + 1];
    double[][] bestPlacement = new double[chances.length][NUMBERS];
    for (int cell = 0; cell < Packed.CELLS; cell++) {
      for (int number = 1; number <= NUMBERS; number++) {
        if (Packed.fits(board, cell, number)) {
          double[] next = chances(Packed.upToSymmetryAndNumbers(Packed.with(board, cell, number)));
          for (int left = 0; left < chances.length; left++) {
            bestPlacement[left][number - 1] = Math.max(bestPlacement[left][number - 1], next[left]);
          }
        }
      }
    }
    for (int left = 0; left < chances.length; left++) {
      double pass = left == 0 ? 0 : chances[left - 1];
      for (double first : bestPlacement[left]) {
        for (double second : bestPlacement[left]) {
          chances[left] += Math.max(pass, Math.max(first, second)) / (NUMBERS * NUMBERS);
        }
      }
    }
    return chances;
  }
}
