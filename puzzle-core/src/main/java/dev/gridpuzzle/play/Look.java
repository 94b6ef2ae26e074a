package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a cell, or a place of a trail's border, should look like. */
public final class Look {
  /** What stands there. */
  public enum Role {
    /** A cell without a number. */
    EMPTY,
    /** A place of the border without a clue. */
    BLANK,
    /** A clue whose number is still to be placed. */
    CLUE,
    /** A clue whose number is on the board. */
    USED_CLUE,
    /** A number that the puzzle gives. */
    GIVEN,
    /** A number of the player's. */
    PLACED,
    /** The number that the player placed last. */
    LAST_MOVE,
    /** A number that a hint is trying in an empty cell. */
    SUPPOSED
  }

  /** Why the player should look there. For the colour-blind, show each by a shape too. */
  public enum Highlight {
    /** No reason. */
    NONE,
    /** It lies on the line of a clue that was chosen, or that a hint speaks of. */
    LINE,
    /** The chosen number may go there, or stands there as a clue. */
    OPEN,
    /** A hint argues from it. */
    EVIDENCE,
    /** A hint rules it out. */
    RULED_OUT,
    /** A hint shows that its number can still go there, or must. */
    TARGET,
    /** It breaks a rule, or holds a wrong number. */
    FAULT
  }

  private final int number;
  private final Role role;
  private final Highlight highlight;
  private final List<Integer> marks;
  private final List<Cell> links;

  Look(int number, Role role, Highlight highlight, List<Integer> marks, List<Cell> links) {
    this.number = number;
    this.role = role;
    this.highlight = highlight;
    this.marks = marks;
    this.links = links;
  }

  /** {@return the number or clue, or {@link Board#EMPTY}} */
  public int number() {
    return number;
  }

  /** {@return what stands there} */
  public Role role() {
    return role;
  }

  /** {@return why the player should look there} */
  public Highlight highlight() {
    return highlight;
  }

  /** {@return the pencil marks to show, in rising order; none unless the cell is empty} */
  public List<Integer> marks() {
    return marks;
  }

  /** {@return the cells that the player has linked to this one, row by row} */
  public List<Cell> linkedTo() {
    return links;
  }

  private List<Object> fields() {
    return List.of(number, role, highlight, marks, links);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Look that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "Look" + fields();
  }
}
