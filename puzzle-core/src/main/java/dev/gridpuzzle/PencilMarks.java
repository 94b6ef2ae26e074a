package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A player's notes: some numbers for each cell, and links between cells that the path is to join.
 * No rule reads them, so no state holds them.
 */
public final class PencilMarks {
  /**
   * A note that two cells follow each other on the path. It has no direction.
   *
   * @param first the cell that comes first, row by row
   * @param second the other cell
   */
  public record Link(Cell first, Cell second) {
    /**
     * Links two cells, given in either order.
     *
     * @param first any cell
     * @param second any other cell
     * @throws IllegalArgumentException if they are the same
     */
    public Link {
      int order = first.compareTo(second);
      if (order == 0) {
        throw new IllegalArgumentException("A link needs two cells, not only " + first);
      }
      if (order > 0) {
        Cell later = first;
        first = second;
        second = later;
      }
    }
  }

  private static final PencilMarks NONE = new PencilMarks(new TreeMap<>(), new TreeMap<>());

  private final SortedMap<Cell, List<Integer>> marks;

  /** Holds each link twice, once from each end. */
  private final SortedMap<Cell, List<Cell>> links;

  private PencilMarks(SortedMap<Cell, List<Integer>> marks, SortedMap<Cell, List<Cell>> links) {
    this.marks = marks;
    this.links = links;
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

  /**
   * {@return marks in many cells at once, without links}
   *
   * @param numbers for each cell, numbers from 1 up in any order
   * @throws IllegalArgumentException if a number is under 1
   */
  public static PencilMarks of(Map<Cell, List<Integer>> numbers) {
    TreeMap<Cell, List<Integer>> marks = new TreeMap<>();
    numbers.forEach((cell, some) -> put(marks, cell, rising(some)));
    return new PencilMarks(marks, NONE.links);
  }

  /** {@return every link, in the order of their cells} */
  public List<Link> links() {
    List<Link> all = new ArrayList<>();
    links.forEach(
        (cell, others) -> {
          for (Cell other : others) {
            if (cell.compareTo(other) < 0) {
              all.add(new Link(cell, other));
            }
          }
        });
    return List.copyOf(all);
  }

  /**
   * {@return the cells that are linked to one, row by row}
   *
   * @param cell any cell
   */
  public List<Cell> linkedTo(Cell cell) {
    return links.getOrDefault(requireNonNull(cell, "cell"), List.of());
  }

  /**
   * {@return a copy with a link added, or removed if it was there}
   *
   * @param first any cell
   * @param second any other cell
   * @throws IllegalArgumentException if they are the same
   */
  public PencilMarks toggleLink(Cell first, Cell second) {
    Link link = new Link(first, second);
    return new PencilMarks(
        marks,
        toggled(links, Map.of(link.first, List.of(link.second), link.second, List.of(link.first))));
  }

  /** {@return the cells that are marked with numbers, row by row} */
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
   * {@return a copy with many marks and links toggled} Doing it twice gives these marks again.
   *
   * @param others the marks to add where they are missing, and to remove where they are there
   */
  public PencilMarks toggleAll(PencilMarks others) {
    return new PencilMarks(toggled(marks, others.marks), toggled(links, others.links));
  }

  /** {@return true if no cell has a mark or a link} */
  public boolean isEmpty() {
    return marks.isEmpty() && links.isEmpty();
  }

  /**
   * {@return a copy without a cell's marks and links}
   *
   * @param cell any cell
   */
  public PencilMarks clear(Cell cell) {
    PencilMarks cleared = with(cell, List.of());
    for (Cell other : linkedTo(cell)) {
      cleared = cleared.toggleLink(cell, other);
    }
    return cleared;
  }

  private PencilMarks with(Cell cell, List<Integer> numbers) {
    TreeMap<Cell, List<Integer>> copy = new TreeMap<>(marks);
    put(copy, requireNonNull(cell, "cell"), rising(numbers));
    return new PencilMarks(copy, links);
  }

  private static List<Integer> rising(List<Integer> numbers) {
    List<Integer> rising = Lists.sortedDistinct(numbers);
    if (!rising.isEmpty() && rising.get(0) < 1) {
      throw new IllegalArgumentException("A mark is a number from 1 up, not " + rising.get(0));
    }
    return rising;
  }

  private static <T> void put(Map<Cell, List<T>> notes, Cell cell, List<T> entries) {
    if (entries.isEmpty()) {
      notes.remove(cell);
    } else {
      notes.put(cell, entries);
    }
  }

  private static <T extends Comparable<T>> SortedMap<Cell, List<T>> toggled(
      SortedMap<Cell, List<T>> before, Map<Cell, List<T>> changes) {
    if (changes.isEmpty()) {
      return before;
    }
    TreeMap<Cell, List<T>> copy = new TreeMap<>(before);
    changes.forEach(
        (cell, some) -> put(copy, cell, toggled(before.getOrDefault(cell, List.of()), some)));
    return copy;
  }

  private static <T extends Comparable<T>> List<T> toggled(List<T> before, List<T> changes) {
    Set<T> entries = new TreeSet<>(before);
    for (T entry : changes) {
      if (!entries.add(entry)) {
        entries.remove(entry);
      }
    }
    return List.copyOf(entries);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PencilMarks that
        && marks.equals(that.marks)
        && links.equals(that.links);
  }

  @Override
  public int hashCode() {
    return marks.hashCode() + links.hashCode();
  }

  @Override
  public String toString() {
    return "PencilMarks" + marks + (links.isEmpty() ? "" : links());
  }
}
