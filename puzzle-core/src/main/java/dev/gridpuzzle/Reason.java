package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * One sentence of a hint, as data: a game can draw it, and word it in any language. The manual
 * lists each code with its numbers and cells. Later releases may add codes and roles.
 *
 * <p>Only this library implements it, so it may gain methods.
 */
public interface Reason extends Message {
  /** The part that a cell plays in a reason. */
  enum Role {
    /** The place on the border of the number's clue. */
    CLUE,
    /** A cell on the line of that clue. */
    LINE,
    /** The cell of a number that is on the board, or is taken to be there within a trial. */
    PLACED,
    /** A cell that a missing neighbour can take, or by which the path can pass. */
    OPEN,
    /** A cell that the reason is about: one to be filled, or one of a pocket. */
    SUBJECT,
    /** One of the only cells left to the number. */
    LEFT,
    /** A cell that the number cannot take. */
    RULED_OUT,
    /** The cell that the number takes; within a trial, only while that lasts. */
    FILLED
  }

  /**
   * A cell that a reason speaks of.
   *
   * @param cell the cell, or a place of the border
   * @param role its part
   * @param number the number that the part concerns, or 0 for none in particular
   */
  record Mark(Cell cell, Role role, int number) {
    /**
     * Marks a cell.
     *
     * @param cell the cell, or a place of the border
     * @param role its part
     * @param number the number that the part concerns, or 0 for none in particular
     */
    public Mark {
      requireNonNull(cell, "cell");
      requireNonNull(role, "role");
    }
  }

  /** {@return the kind of reason, such as {@code trail.touch}, the same in every release} */
  String code();

  /** {@return the board's numbers that it speaks of, in the order that its code documents} */
  List<Integer> numbers();

  /** {@return the cells that it speaks of; a cell may play several parts} */
  List<Mark> cells();

  /** {@return the earlier reasons of this hint that it rests on; none if the board shows it} */
  List<Reason> premises();

  /** {@return true if it holds only within a trial, which a {@code trail.suppose} begins} */
  boolean isSupposed();
}
