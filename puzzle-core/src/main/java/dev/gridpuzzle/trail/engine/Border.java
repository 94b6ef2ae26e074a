package dev.gridpuzzle.trail.engine;

/** The places round a grid, numbered row by row, and the lines that they point along. */
public final class Border {
  private static final Border[] BY_SIZE = {
    new Border(4), new Border(5), new Border(6), new Border(7), new Border(8)
  };

  private final long[] placesOfCell = new long[64];
  private final long[] lineOfPlace;
  private final int[] pictureIndexOfPlace;

  private Border(int size) {
    lineOfPlace = new long[4 * size + 4];
    pictureIndexOfPlace = new int[lineOfPlace.length];
    int place = 0;
    for (int index = 0; index < (size + 2) * (size + 2); index++) {
      int row = index / (size + 2) - 1;
      int column = index % (size + 2) - 1;
      if (row < 0 || row == size || column < 0 || column == size) {
        lineOfPlace[place] = Masks.line(size, row, column);
        for (long rest = lineOfPlace[place]; rest != 0; rest &= rest - 1) {
          placesOfCell[Long.numberOfTrailingZeros(rest)] |= 1L << place;
        }
        pictureIndexOfPlace[place++] = index;
      }
    }
  }

  public static Border of(int size) {
    return BY_SIZE[size - 4];
  }

  public int places() {
    return lineOfPlace.length;
  }

  /** Returns the places whose lines cross a cell, a bit for each. */
  long placesOf(int cell) {
    return placesOfCell[cell];
  }

  public long lineOf(int place) {
    return lineOfPlace[place];
  }

  int pictureIndexOf(int place) {
    return pictureIndexOfPlace[place];
  }
}
