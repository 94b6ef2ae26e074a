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
  private final Border border;
  private final int[] cellOfPlace;
  private final long[] lineOfCell = new long[64];
  private long freePlaces;
  private long triedPlaces;

  ClueLayout(int size, Cell start, SplitMix random) {
    this.size = size;
    this.random = random;
    border = Border.of(size);
    cellOfPlace = new int[border.places()];
    cells = new int[size * size - 1];
    long rest = Masks.grid(size) & ~Masks.of(start);
    for (int i = 0; i < cells.length; i++, rest &= rest - 1) {
      cells[i] = Long.numberOfTrailingZeros(rest);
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
        lineOfCell[cellOfPlace[place]] = border.lineOf(place);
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
    long free = border.placesOf(cell) & freePlaces;
    if (free != 0) {
      int place = random.nextBit(free);
      freePlaces &= ~(1L << place);
      cellOfPlace[place] = cell;
      return true;
    }
    while ((border.placesOf(cell) & ~triedPlaces) != 0) {
      int place = random.nextBit(border.placesOf(cell) & ~triedPlaces);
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
        picture[border.pictureIndexOf(place)] = numberOfCell[cellOfPlace[place]];
      }
    }
    return Board.of(size + 2, size + 2, picture);
  }

  private int pictureIndex(int row, int column) {
    return (row + 1) * (size + 2) + column + 1;
  }
}
