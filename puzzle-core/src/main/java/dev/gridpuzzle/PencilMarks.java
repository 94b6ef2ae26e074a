package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.Lists;
import java.util.List;
import java.util.Map;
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
   * {@return a cell's marks in rising order, possibly none}
   *
   * @param cell any cell
   */
  public List<Integer> at(Cell cell) {
    return marks.getOrDefault(requireNonNull(cell, "cell"), List.of());
  }

  /** {@return the cells that have marks, row by row} */
  public List<Cell> cells() {
    return List.copyOf(marks.keySet());
  }

  /**
   * {@return a copy with a mark added, or removed if it was there}
   *
   * @param cell any cell
   * @param number a number from 1 up
   * @throws IllegalArgumentException if the number is under 1
   */
  public PencilMarks toggle(Cell cell, int number) {
    return with(cell, toggled(at(cell), List.of(number)));
  }

  /**
   * {@return a copy with many marks toggled} Doing it twice gives these marks again.
   *
   * @param others the marks to add where they are missing, and to remove where they are there
   */
  public PencilMarks toggleAll(PencilMarks others) {
    if (others.isEmpty()) {
      return this;
    }
    TreeMap<Cell, List<Integer>> copy = new TreeMap<>(marks);
    others.marks.forEach((cell, numbers) -> put(copy, cell, toggled(at(cell), numbers)));
    return new PencilMarks(copy);
  }

  /** {@return true if no cell has a mark} */
  public boolean isEmpty() {
    return marks.isEmpty();
  }

  /**
   * {@return a copy without a cell's marks}
   *
   * @param cell any cell
   */
  public PencilMarks clear(Cell cell) {
    return with(cell, List.of());
  }

  /**
   * {@return a copy in which a cell has exactly some marks}
   *
   * @param cell any cell
   * @param numbers numbers from 1 up, in any order
   * @throws IllegalArgumentException if a number is under 1
   */
  public PencilMarks with(Cell cell, List<Integer> numbers) {
    List<Integer> rising = Lists.sortedDistinct(numbers);
    if (!rising.isEmpty() && rising.get(0) < 1) {
      throw new IllegalArgumentException("A mark is a number from 1 up, not " + rising.get(0));
    }
    TreeMap<Cell, List<Integer>> copy = new TreeMap<>(marks);
    put(copy, requireNonNull(cell, "cell"), rising);
    return new PencilMarks(copy);
  }

  private static void put(Map<Cell, List<Integer>> marks, Cell cell, List<Integer> numbers) {
    if (numbers.isEmpty()) {
      marks.remove(cell);
    } else {
      marks.put(cell, numbers);
    }
  }

  private static List<Integer> toggled(List<Integer> before, List<Integer> changes) {
    Set<Integer> numbers = new TreeSet<>(before);
    for (Integer number : changes) {
      if (!numbers.add(number)) {
        numbers.remove(number);
      }
    }
    return List.copyOf(numbers);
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
