package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.NumberSet;

/**
 * What a deduction changes in a reader's {@link Knowledge}.
 *
 * @param beside for a placement, the cells that touch its cell
 */
record Effect(Kind kind, NumberSet numbers, CellSet cells, CellSet beside) {
  enum Kind {
    /** The numbers lose the cells, and nothing else changes. */
    ELIMINATION,
    /**
     * The cells go to the numbers: no other number is in them, and the numbers are nowhere else.
     */
    PAIRING,
    /** A pairing of one number with one cell, which that number's neighbours must then touch. */
    PLACEMENT,
    /** The position is impossible, though no number or cell has run out of choices. */
    CONTRADICTION
  }

  static final Effect NONE = rulingOut(NumberSet.NONE, CellSet.NONE);
  static final Effect CONTRADICTION =
      new Effect(Kind.CONTRADICTION, NumberSet.NONE, CellSet.NONE, CellSet.NONE);

  static Effect rulingOut(NumberSet numbers, CellSet cells) {
    return new Effect(Kind.ELIMINATION, numbers, cells, CellSet.NONE);
  }

  static Effect pairing(NumberSet numbers, CellSet cells) {
    return new Effect(Kind.PAIRING, numbers, cells, CellSet.NONE);
  }

  static Effect placing(Geometry geometry, int number, int cell) {
    return new Effect(
        Kind.PLACEMENT, NumberSet.of(number), CellSet.of(cell), geometry.around(cell));
  }

  boolean isContradiction() {
    return kind == Kind.CONTRADICTION;
  }

  boolean isPlacement() {
    return kind == Kind.PLACEMENT;
  }

  /** Returns the number that a placement places. */
  int placed() {
    return numbers.first();
  }

  /** Returns those of some numbers that may lose a cell. */
  NumberSet touched(NumberSet among) {
    return kind == Kind.PAIRING || isPlacement() ? among : numbers.and(among);
  }

  /** Tells at a glance whether any of some numbers could lose any of some cells. */
  boolean mayTake(NumberSet some, CellSet from) {
    return kind != Kind.ELIMINATION || (numbers.intersects(some) && cells.intersects(from));
  }

  /** Tells whether a touched number keeps only its {@link #bound}, or else loses just that. */
  boolean confines(int number) {
    return kind != Kind.ELIMINATION && (numbers.contains(number) || isNeighbour(number));
  }

  CellSet bound(int number) {
    return isNeighbour(number) ? beside : cells;
  }

  private boolean isNeighbour(int number) {
    return isPlacement() && Math.abs(number - placed()) == 1;
  }

  /** Tells whether a touched number loses any of some cells. */
  boolean takesAny(int number, CellSet had) {
    return confines(number) ? !bound(number).containsAll(had) : bound(number).intersects(had);
  }

  /** Returns what a touched number keeps of some cells. */
  CellSet leaves(int number, CellSet had) {
    return confines(number) ? had.and(bound(number)) : had.minus(bound(number));
  }
}
