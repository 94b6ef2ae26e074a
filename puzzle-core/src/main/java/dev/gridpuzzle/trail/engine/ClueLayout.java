package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.SplitMix;
import java.util.Arrays;

/**
 * Chooses at random which cell each border place points at: a largest matching of cells to the
 * places whose lines cross them. It depends on the start cell alone, not on the path.
 */
final class ClueLayout {
  private static final int NONE = -1;

  private final int size;
  private final SplitMix random;
  private final int[] cells;
  private final long[] placesOfCell = new long[64];
  private final long[] lineOfPlace;
  private final int[] pictureIndexOfPlace;
  private final int[] cellOfPlace;
  private final long[] lineOfCell = new long[64];
  private long freePlaces;
  private long triedPlaces;

  ClueLayout(int size, Cell start, SplitMix random) {
    this.size = size;
    this.random = random;
    int places = 4 * size + 4;
    lineOfPlace = new long[places];
    pictureIndexOfPlace = new int[places];
    cellOfPlace = new int[places];
    cells = new int[size * size - 1];
    int place = 0;
    int cell = 0;
    for (int row = -1; row <= size; row++) {
      for (int column = -1; column <= size; column++) {
        if (row < 0 || row == size || column < 0 || column == size) {
          addPlace(place++, row, column);
        } else if (row != start.row() || column != start.column()) {
          cells[cell++] = Masks.index(row, column);
        }
      }
    }
  }

  private void addPlace(int place, int row, int column) {
    lineOfPlace[place] = Masks.line(size, row, column);
    pictureIndexOfPlace[place] = pictureIndex(row, column);
    for (long rest = lineOfPlace[place]; rest != 0; rest &= rest - 1) {
      placesOfCell[Long.numberOfTrailingZeros(rest)] |= 1L << place;
    }
  }

  /** Draws a new layout, and returns the position that its clues and the 1 make of a path. */
  long[] layRound(long[] solution) {
    Arrays.fill(cellOfPlace, NONE);
    freePlaces = (1L << cellOfPlace.length) - 1;
    for (int next : random.shuffledRange(0, cells.length - 1)) {
      triedPlaces = 0;
      if (seat(cells[next]) && freePlaces == 0) {
        break;
      }
    }
    Arrays.fill(lineOfCell, Masks.grid(size));
    for (int place = 0; place < cellOfPlace.length; place++) {
      if (cellOfPlace[place] != NONE) {
        lineOfCell[cellOfPlace[place]] = lineOfPlace[place];
      }
    }
    long[] position = Masks.freePosition(size);
    position[1] = solution[1];
    for (int number = 2; number <= size * size; number++) {
      position[number] = lineOfCell[Long.numberOfTrailingZeros(solution[number])];
    }
    return position;
  }

  /** Finds a cell a place, moving others along if it must. */
  private boolean seat(int cell) {
    long free = placesOfCell[cell] & freePlaces;
    if (free != 0) {
      int place = random.nextBit(free);
      freePlaces &= ~(1L << place);
      cellOfPlace[place] = cell;
      return true;
    }
    while ((placesOfCell[cell] & ~triedPlaces) != 0) {
      int place = random.nextBit(placesOfCell[cell] & ~triedPlaces);
      triedPlaces |= 1L << place;
      if (seat(cellOfPlace[place])) {
        cellOfPlace[place] = cell;
        return true;
      }
    }
    return false;
  }

  /** Draws the whole picture: the current layout's clues, and the numbers placed in a position. */
  Board picture(long[] solution, long[] position) {
    int[] numberOfCell = new int[64];
    int[] picture = new int[(size + 2) * (size + 2)];
    for (int number = 1; number <= size * size; number++) {
      int cell = Long.numberOfTrailingZeros(solution[number]);
      numberOfCell[cell] = number;
      if (Masks.isSingle(position[number])) {
        picture[pictureIndex(cell / 8, cell % 8)] = number;
      }
    }
    for (int place = 0; place < cellOfPlace.length; place++) {
      if (cellOfPlace[place] != NONE) {
        picture[pictureIndexOfPlace[place]] = numberOfCell[cellOfPlace[place]];
      }
    }
    return Board.of(size + 2, size + 2, picture);
  }

  private int pictureIndex(int row, int column) {
    return (row + 1) * (size + 2) + column + 1;
  }
}
