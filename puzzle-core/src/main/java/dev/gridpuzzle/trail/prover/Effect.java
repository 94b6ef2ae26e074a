package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;

/**
 * What a deduction changes in a reader's {@link Knowledge}.
 *
 * @param numbers the numbers that are kept out of the cells
 */
record Effect(Kind kind, long numbers, long cells) {
  enum Kind {
    /** The numbers lose the cells, and nothing else changes. */
    ELIMINATION,
    /** The numbers lose the cells, and all other numbers lose every other cell. */
    PAIRING,
    /** A pairing of one number with one cell, which that number's neighbours must then touch. */
    PLACEMENT,
    /** The position is impossible, though no number or cell has run out of choices. */
    CONTRADICTION
  }

  static final Effect NONE = rulingOut(0, 0);
  static final Effect CONTRADICTION = new Effect(Kind.CONTRADICTION, 0, 0);

  static Effect rulingOut(long numbers, long cells) {
    return new Effect(Kind.ELIMINATION, numbers, cells);
  }

  /** The cells go to the numbers: no other number is in them, and the numbers are nowhere else. */
  static Effect pairing(long numbers, long cells) {
    return new Effect(Kind.PAIRING, ~numbers, cells);
  }

  static Effect placing(int number, long cell) {
    return new Effect(Kind.PLACEMENT, ~numberBit(number), cell);
  }

  boolean isContradiction() {
    return kind == Kind.CONTRADICTION;
  }

  boolean isPlacement() {
    return kind == Kind.PLACEMENT;
  }

  /** Returns the number that a placement places. */
  int placed() {
    return firstNumber(~numbers);
  }

  /** Returns the numbers that may lose a cell. */
  long touchedNumbers() {
    return kind == Kind.PAIRING || isPlacement() ? Masks.ALL : numbers;
  }

  /** Returns the cells that one of the {@link #touchedNumbers} loses. */
  long removes(int number) {
    if (isPlacement() && Math.abs(number - placed()) == 1) {
      return ~Masks.touching(cells);
    }
    return (numbers & numberBit(number)) != 0 ? cells : ~cells;
  }
}
