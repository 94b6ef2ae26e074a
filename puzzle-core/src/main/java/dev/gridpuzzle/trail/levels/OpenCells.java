package dev.gridpuzzle.trail.levels;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import dev.gridpuzzle.trail.engine.Singles;

/** Each number's open cells, kept up to date as numbers are placed. */
final class OpenCells {
  final long[] cells;
  long missing;
  long empty;

  OpenCells(int size, long[] position) {
    cells = Singles.openCells(position);
    empty = Masks.grid(size) & ~Singles.placedCells(position);
    missing = Propagation.unplaced(position);
  }

  void place(int number, long cell) {
    missing &= ~numberBit(number);
    empty &= ~cell;
    for (long rest = missing; rest != 0; rest &= rest - 1) {
      cells[firstNumber(rest)] &= ~cell;
    }
    cells[number] = cell;
    cells[number - 1] &= number > 1 ? Masks.touching(cell) : Masks.ALL;
    cells[number + 1] &= number < cells.length - 2 ? Masks.touching(cell) : Masks.ALL;
  }

  /** Returns the numbers that have one open cell. */
  long plain() {
    long plain = 0;
    for (long rest = missing; rest != 0; rest &= rest - 1) {
      plain |= Masks.isSingle(cells[firstNumber(rest)]) ? Long.lowestOneBit(rest) : 0;
    }
    return plain;
  }
}
