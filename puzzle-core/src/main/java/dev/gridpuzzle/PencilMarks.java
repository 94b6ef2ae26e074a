package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A player's notes: some numbers for each cell. No rule reads them, so no state holds them. */
public final class PencilMarks {
  private static final PencilMarks NONE = new PencilMarks(new TreeMap<>());

  private final SortedMap<Cell, List<Integer>> marks;

  private PencilMarks(SortedMap<Cell, List<Integer>> marks) {
    this.marks = marks;
  }

  /** {@return no marks at all} */
  public static PencilMarks none() {
    return NONE;
  }

  /**
   * Reads a cell's marks.
   *
   * @param cell any cell
   * @return its numbers in rising order, possibly none
   */
  public List<Integer> at(Cell cell) {
    return marks.getOrDefault(requireNonNull(cell, "cell"), List.of());
  }

  /** {@return the cells that have marks, row by row} */
  public List<Cell> cells() {
    return List.copyOf(marks.keySet());
  }

  /**
   * Adds a mark to a copy, or removes it if it is there.
   *
   * @param cell any cell
   * @param number a number from 1 up
   * @return the changed marks
   * @throws IllegalArgumentException if the number is under 1
   */
  public PencilMarks toggle(Cell cell, int number) {
    if (number < 1) {
      throw new IllegalArgumentException("A mark is a number from 1 up, not " + number);
    }
    Set<Integer> numbers = new TreeSet<>(at(cell));
    if (!numbers.add(number)) {
      numbers.remove(number);
    }
    return with(cell, List.copyOf(numbers));
  }

  /**
   * Removes a cell's marks from a copy.
   *
   * @param cell any cell
   * @return the changed marks
   */
  public PencilMarks clear(Cell cell) {
    return with(requireNonNull(cell, "cell"), List.of());
  }

  private PencilMarks with(Cell cell, List<Integer> numbers) {
    TreeMap<Cell, List<Integer>> copy = new TreeMap<>(marks);
    if (numbers.isEmpty()) {
      copy.remove(cell);
    } else {
      copy.put(cell, numbers);
    }
    return new PencilMarks(copy);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PencilMarks that && marks.equals(that.marks);
  }

  @Override
  public int hashCode() {
    return marks.hashCode();
  }

  @Override
  public String toString() {
    return "PencilMarks" + marks;
  }
}
