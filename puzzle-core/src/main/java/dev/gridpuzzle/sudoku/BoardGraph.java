package dev.gridpuzzle.sudoku;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Every legal board, from the emptiest to the fullest, with the boards that each number leads to.
 * Turned and mirrored boards count as one, since an offer names numbers but never cells.
 */
final class BoardGraph {
  /** Computed on first use, and never changed. */
  static final BoardGraph INSTANCE = new BoardGraph();

  private static final int NUMBERS = SudokuPuzzle.LAST_NUMBER;

  private final int[] boards;
  private final int[] firstOfFill = new int[Packed.CELLS + 2];
  private final int[] firstEdge;
  private final int[] targets;

  private BoardGraph() {
    IntStream.Builder all = IntStream.builder();
    IntStream.Builder edgeStarts = IntStream.builder();
    IntStream.Builder edges = IntStream.builder();
    int edgeCount = 0;
    int[] level = {0};
    for (int fill = 0; fill <= Packed.CELLS; fill++) {
      firstOfFill[fill + 1] = firstOfFill[fill] + level.length;
      int[] reached = new int[level.length * NUMBERS * (Packed.CELLS - fill)];
      int count = 0;
      for (int board : level) {
        all.add(board);
        for (int number = 1; number <= NUMBERS; number++) {
          edgeStarts.add(edgeCount + count);
          count = addPlacements(board, number, reached, count);
        }
      }
      level = sortedDistinct(Arrays.copyOf(reached, count));
      for (int i = 0; i < count; i++) {
        edges.add(firstOfFill[fill + 1] + Arrays.binarySearch(level, reached[i]));
      }
      edgeCount += count;
    }
    boards = all.build().toArray();
    firstEdge = edgeStarts.add(edgeCount).build().toArray();
    targets = edges.build().toArray();
  }

  private static int addPlacements(int board, int number, int[] reached, int count) {
    for (int cell = 0; cell < Packed.CELLS; cell++) {
      if (Packed.fits(board, cell, number)) {
        reached[count++] = Packed.upToSymmetry(Packed.with(board, cell, number));
      }
    }
    return count;
  }

  private static int[] sortedDistinct(int[] values) {
    Arrays.sort(values);
    int count = 0;
    for (int value : values) {
      if (count == 0 || values[count - 1] != value) {
        values[count++] = value;
      }
    }
    return Arrays.copyOf(values, count);
  }

  int size() {
    return boards.length;
  }

  int nodeOf(int board) {
    int fill = Packed.filled(board);
    return Arrays.binarySearch(
        boards, firstOfFill[fill], firstOfFill[fill + 1], Packed.upToSymmetry(board));
  }

  /** Returns the first node with this many cells filled. */
  int firstOfFill(int fill) {
    return firstOfFill[fill];
  }

  /** A number's placements are the edges from here up to the next number's first edge. */
  int firstEdge(int node, int number) {
    return firstEdge[node * NUMBERS + number - 1];
  }

  int target(int edge) {
    return targets[edge];
  }
}
