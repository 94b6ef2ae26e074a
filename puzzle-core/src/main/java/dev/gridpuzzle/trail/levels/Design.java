package dev.gridpuzzle.trail.levels;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.engine.Border;
import dev.gridpuzzle.trail.engine.Masks;
import java.util.Arrays;

/**
 * The clues and givens for one path, while they are being changed. A given number never has a clue.
 */
final class Design {
  private static final int NONE = -1;

  final int size;
  final long[] solution;

  /** The given numbers. The 1 is always among them. */
  long givens = numberBit(1);

  private final Border border;
  private final int[] placeOfNumber;
  private final int[] numberOfPlace;
  private long freePlaces;
  private long triedPlaces;

  /** Begins with as many clues as the border holds, drawn at random. */
  Design(int size, long[] solution, SplitMix random) {
    this.size = size;
    this.solution = solution;
    border = Border.of(size);
    placeOfNumber = new int[size * size + 1];
    numberOfPlace = new int[border.places()];
    freePlaces = (1L << border.places()) - 1;
    Arrays.fill(placeOfNumber, NONE);
    fillBorder(random);
  }

  Design(Design other) {
    size = other.size;
    solution = other.solution;
    givens = other.givens;
    border = other.border;
    placeOfNumber = other.placeOfNumber.clone();
    numberOfPlace = other.numberOfPlace.clone();
    freePlaces = other.freePlaces;
  }

  long notGiven() {
    return Masks.ALL >>> (64 - size * size) & ~givens;
  }

  long extraGivens() {
    return givens & ~numberBit(1);
  }

  void give(long numbers, SplitMix random) {
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      unseat(firstNumber(rest));
    }
    givens |= numbers;
    fillBorder(random);
  }

  /** Takes a given away. It gets a clue if one of its places is free, and no other clue moves. */
  void hide(int number, SplitMix random) {
    givens &= ~numberBit(number);
    long free = placesOf(number) & freePlaces;
    if (free != 0) {
      seatAt(number, random.nextBit(free));
    }
  }

  /**
   * Moves a number's clue to another of its places. The clue that stood there moves on if it can.
   */
  void moveClue(int number, SplitMix random) {
    int place =
        random.nextBit(
            placesOf(number) & ~(placeOfNumber[number] == NONE ? 0 : 1L << placeOfNumber[number]));
    int displaced = (freePlaces & 1L << place) == 0 ? numberOfPlace[place] : NONE;
    unseat(number);
    if (displaced != NONE) {
      unseat(displaced);
    }
    seatAt(number, place);
    triedPlaces = 1L << place;
    if (displaced != NONE && !seat(displaced, random)) {
      fillBorder(random);
    }
  }

  private void fillBorder(SplitMix random) {
    long waiting = 0;
    for (long rest = notGiven(); rest != 0; rest &= rest - 1) {
      waiting |= placeOfNumber[firstNumber(rest)] == NONE ? Long.lowestOneBit(rest) : 0;
    }
    while (waiting != 0 && freePlaces != 0) {
      int number = random.nextBit(waiting) + 1;
      waiting &= ~numberBit(number);
      triedPlaces = 0;
      seat(number, random);
    }
  }

  /** Finds a number a place, moving other clues along if it must. */
  private boolean seat(int number, SplitMix random) {
    long free = placesOf(number) & freePlaces;
    if (free != 0) {
      seatAt(number, random.nextBit(free));
      return true;
    }
    while (freePlaces != 0 && (placesOf(number) & ~triedPlaces) != 0) {
      int place = random.nextBit(placesOf(number) & ~triedPlaces);
      triedPlaces |= 1L << place;
      if (seat(numberOfPlace[place], random)) {
        seatAt(number, place);
        return true;
      }
    }
    return false;
  }

  private void seatAt(int number, int place) {
    placeOfNumber[number] = place;
    numberOfPlace[place] = number;
    freePlaces &= ~(1L << place);
  }

  private void unseat(int number) {
    freePlaces |= placeOfNumber[number] == NONE ? 0 : 1L << placeOfNumber[number];
    placeOfNumber[number] = NONE;
  }

  private long placesOf(int number) {
    return border.placesOf(Long.numberOfTrailingZeros(solution[number]));
  }

  long[] position() {
    long[] position = Masks.freePosition(size);
    for (int number = 1; number < placeOfNumber.length; number++) {
      if ((givens & numberBit(number)) != 0) {
        position[number] = solution[number];
      } else if (placeOfNumber[number] != NONE) {
        position[number] = border.lineOf(placeOfNumber[number]);
      }
    }
    return position;
  }

  Board picture() {
    int side = size + 2;
    int[] picture = new int[side * side];
    for (int number = 1; number < placeOfNumber.length; number++) {
      Cell cell = Masks.first(solution[number]);
      if ((givens & numberBit(number)) != 0) {
        picture[(cell.row() + 1) * side + cell.column() + 1] = number;
      } else if (placeOfNumber[number] != NONE) {
        picture[border.pictureIndexOf(placeOfNumber[number])] = number;
      }
    }
    return Board.of(side, side, picture);
  }
}
