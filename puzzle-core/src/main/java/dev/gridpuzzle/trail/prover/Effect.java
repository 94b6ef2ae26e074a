package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;

/**
 * What a deduction rules out: some numbers from some cells, and for a pocket the rest from the
 * others.
 */
final class Effect {
  static final Effect NONE = new Effect(0, 0, false, 0);

  /** A contradiction that the cells do not show. Only its identity tells it from {@link #NONE}. */
  static final Effect BROKEN = new Effect(0, 0, false, 0);

  private final long numbers;
  private final long cells;
  private final boolean bothWays;
  private final int placed;

  private Effect(long numbers, long cells, boolean bothWays, int placed) {
    this.numbers = numbers;
    this.cells = cells;
    this.bothWays = bothWays;
    this.placed = placed;
  }

  static Effect rulingOut(long numbers, long cells) {
    return new Effect(numbers, cells, false, 0);
  }

  /** The cells go to the numbers: no other number is in them, and the numbers are nowhere else. */
  static Effect pairing(long numbers, long cells) {
    return new Effect(~numbers, cells, true, 0);
  }

  static Effect placing(int number, long cell) {
    return new Effect(~numberBit(number), cell, true, number);
  }

  /** Returns the number that is placed, or 0. */
  int placed() {
    return placed;
  }

  /** Returns the numbers that are kept out of the {@link #cells}. */
  long numbers() {
    return numbers;
  }

  long cells() {
    return cells;
  }

  long touchedNumbers() {
    return bothWays ? Masks.ALL : numbers;
  }

  long removes(int number) {
    if (placed != 0 && Math.abs(number - placed) == 1) {
      return ~Masks.touching(cells);
    }
    return (numbers & numberBit(number)) != 0 ? cells : bothWays ? ~cells : 0;
  }
}
