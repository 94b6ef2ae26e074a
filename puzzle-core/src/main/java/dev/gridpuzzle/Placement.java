package dev.gridpuzzle;

/** A move that puts a number in a cell, so that one piece of code can serve either puzzle. */
public interface Placement extends Move {
  /** {@return the number that is placed} */
  int number();

  /** {@return where it goes, as a cell of {@link GameState#board}} */
  Cell cell();
}
