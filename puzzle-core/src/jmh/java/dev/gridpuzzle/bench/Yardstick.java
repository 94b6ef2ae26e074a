package dev.gridpuzzle.bench;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The obvious way to make a square without border, to time the generator against: draw a path, and
 * solve the whole board again for each given that might go. It narrows and places singles, and
 * neither grades nor reaches a level. A set of cells is one int for each row.
 */
final class Yardstick {
  private final int side;
  private final int last;
  private final boolean diagonals;
  private final SplittableRandom random = new SplittableRandom(1);

  /** For each number, its cells. A blank row lies above and below them. */
  private final int[][] cells;

  private final int[] empty;
  private final int[] counts;

  Yardstick(int side, boolean diagonals) {
    this.side = side;
    this.diagonals = diagonals;
    last = side * side;
    cells = new int[last + 1][side + 2];
    empty = new int[side + 2];
    counts = new int[last + 1];
  }

  /** Makes a puzzle, and returns its count of givens. */
  int generate() {
    int[] path = path();
    boolean[] hidden = new boolean[last + 1];
    int givens = last;
    for (int number : random.ints(2, last).distinct().limit(last - 2).toArray()) {
      hidden[number] = true;
      hidden[number] = isSolved(path, hidden);
      givens -= hidden[number] ? 1 : 0;
    }
    return givens;
  }

  /** Begins with a snake, and makes twenty backbite moves for each cell. */
  private int[] path() {
    int[] path = new int[last];
    Arrays.setAll(path, i -> i / side % 2 == 0 ? i : i + side - 1 - 2 * (i % side));
    for (int move = 0; move < 20 * last; move++) {
      int row = path[last - 1] / side + random.nextInt(-1, 2);
      int column = path[last - 1] % side + random.nextInt(-1, 2);
      boolean legal =
          diagonals || (row + column + path[last - 1] / side + path[last - 1] % side) % 2 == 1;
      int from = move % side == 0 ? 0 : last;
      if (from > 0 && legal && Math.min(row, column) >= 0 && Math.max(row, column) < side) {
        while (path[from - 1] != row * side + column) {
          from--;
        }
      }
      for (int to = last - 1; from < to; from++, to--) {
        int cell = path[from];
        path[from] = path[to];
        path[to] = cell;
      }
    }
    return path;
  }

  private boolean isSolved(int[] path, boolean[] hidden) {
    Arrays.fill(empty, 1, side + 1, (1 << side) - 1);
    for (int number = 1; number <= last; number++) {
      Arrays.fill(cells[number], 1, side + 1, -1);
      counts[number] = last;
      if (!hidden[number]) {
        place(number, path[number - 1] / side + 1, 1 << path[number - 1] % side);
      }
    }
    for (int missing = last, before = last + 1; missing > 0; ) {
      if (missing == before) {
        return false;
      }
      before = missing;
      for (int number = 2; number < last; number++) {
        narrow(number, number - 1);
      }
      for (int number = last - 1; number > 1; number--) {
        narrow(number, number + 1);
      }
      for (int row = 1; row <= side; row++) {
        fillCellsWithOneNumber(row);
      }
      missing = Arrays.stream(empty).map(Integer::bitCount).sum();
    }
    return true;
  }

  private void place(int number, int row, int cell) {
    Arrays.fill(cells[number], 0);
    cells[number][row] = cell;
    empty[row] &= ~cell;
    counts[number] = 1;
  }

  private void narrow(int number, int by) {
    if (counts[number] == 1) {
      return;
    }
    int[] own = cells[number];
    int[] near = cells[by];
    int count = 0;
    int lastRow = 0;
    for (int row = 1; row <= side; row++) {
      int upright = near[row - 1] | near[row + 1];
      int spread = diagonals ? upright | near[row] : near[row];
      own[row] &= empty[row] & (upright | spread << 1 | spread >>> 1);
      count += Integer.bitCount(own[row]);
      lastRow = own[row] == 0 ? lastRow : row;
    }
    counts[number] = count;
    if (count == 1) {
      place(number, lastRow, own[lastRow]);
    }
  }

  private void fillCellsWithOneNumber(int row) {
    int once = 0;
    int twice = 0;
    for (int number = 2; empty[row] != 0 && number < last; number++) {
      twice |= once & cells[number][row];
      once |= cells[number][row];
    }
    for (int number = 2; (empty[row] & ~twice) != 0; number++) {
      if ((cells[number][row] & empty[row] & ~twice) != 0) {
        place(number, row, cells[number][row] & empty[row] & ~twice);
      }
    }
  }
}
