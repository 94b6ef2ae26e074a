package dev.gridpuzzle.trail.engine;

import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.internal.SplitMix;
import java.util.Arrays;

/**
 * Says which cell's number stands as a clue in each place of the border. A cell can have any place
 * whose line crosses it, and one is drawn at random. Cells are given by their {@link Masks#index}.
 */
public final class ClueLayout {
  private static final int NONE = -1;

  private final int size;
  private final SplitMix random;
  private final Border border;
  private final int[] placeOfCell;
  private final int[] cellOfPlace;
  private long freePlaces;

  /** The places that the current search for a seat has already asked for. */
  private long triedPlaces;

  /** Begins with an empty border. */
  public ClueLayout(int size, SplitMix random) {
    this.size = size;
    this.random = random;
    border = Border.of(size);
    placeOfCell = new int[8 * size];
    cellOfPlace = new int[border.places()];
    clear();
  }

  public ClueLayout(ClueLayout other) {
    size = other.size;
    random = other.random;
    border = other.border;
    placeOfCell = other.placeOfCell.clone();
    cellOfPlace = other.cellOfPlace.clone();
    freePlaces = other.freePlaces;
  }

  private void clear() {
    Arrays.fill(placeOfCell, NONE);
    freePlaces = (1L << cellOfPlace.length) - 1;
  }

  /** Starts afresh, and seats as many of some cells as the border holds, in a random order. */
  void redraw(int[] cells) {
    clear();
    for (int next : random.shuffledRange(0, cells.length - 1)) {
      if (seat(cells[next]) && isFull()) {
        break;
      }
    }
  }

  public boolean isFull() {
    return freePlaces == 0;
  }

  public boolean isSeated(int cell) {
    return placeOfCell[cell] != NONE;
  }

  /** Finds a cell a place, moving other clues along if it must, and tells whether there was one. */
  public boolean seat(int cell) {
    triedPlaces = 0;
    return seatInUntriedPlace(cell);
  }

  private boolean seatInUntriedPlace(int cell) {
    if (seatInFreePlace(cell)) {
      return true;
    }
    while (!isFull() && (border.placesOf(cell) & ~triedPlaces) != 0) {
      int place = random.nextBit(border.placesOf(cell) & ~triedPlaces);
      triedPlaces |= 1L << place;
      if (seatInUntriedPlace(cellOfPlace[place])) {
        seatAt(cell, place);
        return true;
      }
    }
    return false;
  }

  /** Seats a cell only if no other clue has to move, and tells whether it did. */
  public boolean seatInFreePlace(int cell) {
    long free = border.placesOf(cell) & freePlaces;
    if (free != 0) {
      seatAt(cell, random.nextBit(free));
    }
    return free != 0;
  }

  /** Moves a cell's clue, and any clue in its new place. Returns false if that one finds none. */
  public boolean move(int cell) {
    int place = random.nextBit(border.placesOf(cell) & ~seatOf(cell));
    int displaced = (freePlaces & 1L << place) == 0 ? cellOfPlace[place] : NONE;
    unseat(cell);
    if (displaced != NONE) {
      unseat(displaced);
    }
    seatAt(cell, place);
    triedPlaces = 1L << place;
    return displaced == NONE || seatInUntriedPlace(displaced);
  }

  public void unseat(int cell) {
    freePlaces |= seatOf(cell);
    placeOfCell[cell] = NONE;
  }

  /** Returns a cell's place as a set of one place, or of none. */
  private long seatOf(int cell) {
    return isSeated(cell) ? 1L << placeOfCell[cell] : 0;
  }

  private void seatAt(int cell, int place) {
    placeOfCell[cell] = place;
    cellOfPlace[place] = cell;
    freePlaces &= ~(1L << place);
  }

  /** Returns the position that these clues and some given numbers make of a path. */
  public long[] position(long[] solution, long givens) {
    long[] position = Masks.freePosition(size);
    for (int number = 1; number <= size * size; number++) {
      int cell = Long.numberOfTrailingZeros(solution[number]);
      if ((givens & numberBit(number)) != 0) {
        position[number] = solution[number];
      } else if (isSeated(cell)) {
        position[number] = border.lineOf(placeOfCell[cell]);
      }
    }
    return position;
  }

  /** Draws the picture that these clues and some given numbers make of a path. */
  public Board picture(long[] solution, long givens) {
    int side = size + 2;
    int[] picture = new int[side * side];
    for (int number = 1; number <= size * size; number++) {
      int cell = Long.numberOfTrailingZeros(solution[number]);
      if ((givens & numberBit(number)) != 0) {
        picture[(cell / 8 + 1) * side + cell % 8 + 1] = number;
      }
      if (isSeated(cell)) {
        picture[border.pictureIndexOf(placeOfCell[cell])] = number;
      }
    }
    return Board.of(side, side, picture);
  }
}
