package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.internal.SplitMix;

/** A king's round trip through every cell: opened at any cell, it is a path that starts there. */
final class ClosedTour {
  private ClosedTour() {}

  /** Returns the cells of one fixed tour, turned, mirrored and reversed at random. */
  static int[] draw(int size, SplitMix random) {
    int[] tour = snake(size);
    int[] image = new int[tour.length];
    int symmetry = random.nextInt(16);
    for (int i = 0; i < tour.length; i++) {
      int row = (symmetry & 1) == 0 ? tour[i] / 8 : size - 1 - tour[i] / 8;
      int column = (symmetry & 2) == 0 ? tour[i] % 8 : size - 1 - tour[i] % 8;
      int cell = (symmetry & 4) == 0 ? Masks.index(row, column) : column * 8 + row;
      image[(symmetry & 8) == 0 ? i : tour.length - 1 - i] = cell;
    }
    return image;
  }

  /**
   * Snakes down all columns but the first, and returns up the first. In a grid of odd size, the
   * last two rows are crossed together in a zigzag.
   */
  private static int[] snake(int size) {
    int[] tour = new int[size * size];
    int length = 0;
    int snakedRows = size % 2 == 0 ? size : size - 2;
    for (int row = 0; row < snakedRows; row++) {
      for (int i = 1; i < size; i++) {
        tour[length++] = Masks.index(row, row % 2 == 0 ? i : size - i);
      }
    }
    for (int column = size - 1; column > 0; column--) {
      for (int row = snakedRows; row < size; row++) {
        tour[length++] = Masks.index(row, column);
      }
    }
    for (int row = size - 1; row >= 0; row--) {
      tour[length++] = Masks.index(row, 0);
    }
    return tour;
  }
}
