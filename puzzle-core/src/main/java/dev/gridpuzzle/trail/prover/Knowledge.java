package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import dev.gridpuzzle.trail.engine.Singles;
import org.jspecify.annotations.Nullable;

/** The cells that each number may still take, as a reader of the proof so far knows them. */
final class Knowledge {
  final Clues clues;
  final int last;

  /** A position of the engine. A number with one cell is not placed until a deduction says so. */
  final long[] cells;

  long unplaced;
  long empty;

  /** Whether a rule has found a contradiction that the cells do not show. */
  boolean broken;

  private long @Nullable [] reach;

  /** Knows what the board shows at a glance: each number's open cells. */
  Knowledge(Clues clues, long[] position) {
    this.clues = clues;
    int size = clues.size();
    last = size * size;
    cells = Singles.openCells(position);
    empty = Masks.grid(size) & ~Singles.placedCells(position);
    unplaced = Propagation.unplaced(position);
  }

  Knowledge(Knowledge other) {
    clues = other.clues;
    last = other.last;
    cells = other.cells.clone();
    unplaced = other.unplaced;
    empty = other.empty;
    broken = other.broken;
    reach = other.reach;
  }

  boolean isMissing(int number) {
    return number >= 1 && number <= last && (unplaced & numberBit(number)) != 0;
  }

  boolean isPlaced(int number) {
    return number >= 1 && number <= last && (unplaced & numberBit(number)) == 0;
  }

  /** Returns the nearest placed number above (1) or below (-1), or else last + 1 or 0. */
  int anchor(int number, int direction) {
    int anchor = number + direction;
    while (isMissing(anchor)) {
      anchor += direction;
    }
    return anchor;
  }

  /** Returns the numbers of the run that holds a missing number. */
  long run(int number) {
    return (Masks.ALL << anchor(number, -1)) & (Masks.ALL >>> (65 - anchor(number, 1)));
  }

  long numbersAt(long cell) {
    long numbers = 0;
    for (long rest = unplaced; rest != 0; rest &= rest - 1) {
      numbers |= (cells[firstNumber(rest)] & cell) == 0 ? 0 : Long.lowestOneBit(rest);
    }
    return numbers;
  }

  /** Returns a missing number's {@linkplain Propagation#findReach reach}. */
  long reach(int number) {
    if (reach == null) {
      reach = new long[last + 2];
      Propagation.findReach(cells, unplaced, empty, reach);
    }
    return reach[number];
  }

  /** Returns a missing neighbour of a number whose line has no empty cell beside a cell, or 0. */
  int neighbourOutOfTouch(int number, long cell) {
    for (int neighbour = number - 1; neighbour <= number + 1; neighbour += 2) {
      if (isMissing(neighbour)
          && clues.place(neighbour) != null
          && (clues.line(neighbour) & empty & Masks.touching(cell)) == 0) {
        return neighbour;
      }
    }
    return 0;
  }

  void apply(Effect effect) {
    int placed = effect.placed();
    if (effect.isPlacement() && (!isMissing(placed) || (cells[placed] & effect.cells()) == 0)) {
      return; // Another placement of the same round was there first.
    }
    broken |= effect.isContradiction();
    for (long rest = unplaced & effect.touchedNumbers(); rest != 0; rest &= rest - 1) {
      cells[firstNumber(rest)] &= ~effect.removes(firstNumber(rest));
    }
    if (effect.isPlacement()) {
      unplaced &= ~numberBit(placed);
      empty &= ~effect.cells();
      reach = null;
    }
  }

  boolean isChangedBy(Effect effect) {
    for (long rest = unplaced & effect.touchedNumbers(); rest != 0; rest &= rest - 1) {
      if ((cells[firstNumber(rest)] & effect.removes(firstNumber(rest))) != 0) {
        return true;
      }
    }
    return effect.isContradiction() || effect.isPlacement();
  }

  /** Returns the missing numbers that have exactly some count of cells. */
  long numbersWith(int count) {
    long numbers = 0;
    for (long rest = unplaced; rest != 0; rest &= rest - 1) {
      numbers |= Long.bitCount(cells[firstNumber(rest)]) == count ? Long.lowestOneBit(rest) : 0;
    }
    return numbers;
  }

  long cellsWithoutNumber() {
    return empty & ~Propagation.cellsOf(cells, unplaced);
  }

  long cellsWithOneNumber() {
    return Propagation.cellsWithOneOf(cells, unplaced);
  }

  boolean isContradictory() {
    return broken || numbersWith(0) != 0 || cellsWithoutNumber() != 0;
  }
}
