package dev.gridpuzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle of numbers, where {@link #EMPTY} marks an empty cell. It knows no rule. It may have
 * holes, which are places of the rectangle where there is no cell.
 */
public final class Board {
  /** The number of an empty cell: 0. */
  public static final int EMPTY = 0;

  /** The number of a hole: -1. */
  public static final int HOLE = -1;

  private final int columns;
  private final int[] numbers;

  private Board(int columns, int[] numbers) {
    this.columns = columns;
    this.numbers = numbers;
  }

  /**
   * {@return a board with these numbers}
   *
   * @param rows the height, at least 1
   * @param columns the width, at least 1
   * @param numbers every cell, row by row, with 0 for an empty one; the array is copied
   * @throws IllegalArgumentException if the numbers do not fill the board exactly, or one is
   *     negative
   */
  public static Board of(int rows, int columns, int... numbers) {
    return checked(rows, columns, numbers.clone(), EMPTY);
  }

  /**
   * {@return a board that may have holes}
   *
   * @param rows the height, at least 1
   * @param columns the width, at least 1
   * @param numbers every place, row by row, with 0 for an empty cell and -1 for a hole; the array
   *     is copied
   * @throws IllegalArgumentException if the numbers do not fill the board exactly, or one is under
   *     -1
   */
  public static Board ofPlaces(int rows, int columns, int... numbers) {
    return checked(rows, columns, numbers.clone(), HOLE);
  }

  private static Board checked(int rows, int columns, int[] copy, int least) {
    if (rows < 1 || columns < 1 || (long) rows * columns != copy.length) {
      throw new IllegalArgumentException(
          copy.length + " numbers do not make a board of " + rows + "x" + columns);
    }
    for (int number : copy) {
      requireAtLeast(least, number);
    }
    return new Board(columns, copy);
  }

  /** {@return the height} */
  public int rows() {
    return numbers.length / columns;
  }

  /** {@return the width} */
  public int columns() {
    return columns;
  }

  /**
   * {@return the number in a cell, {@link #EMPTY} or {@link #HOLE}}
   *
   * @param cell a cell of this board
   * @throws IndexOutOfBoundsException if the cell is off the board
   */
  public int numberAt(Cell cell) {
    return numberAt(cell.row(), cell.column());
  }

  /**
   * {@return the number in a cell, {@link #EMPTY} or {@link #HOLE}}
   *
   * @param row the row, from 0
   * @param column the column, from 0
   * @throws IndexOutOfBoundsException if the cell is off the board
   */
  public int numberAt(int row, int column) {
    return numbers[index(row, column)];
  }

  /**
   * {@return whether a cell is on this board, and is no hole}
   *
   * @param cell any cell
   */
  public boolean contains(Cell cell) {
    return cell.row() >= 0
        && cell.row() < rows()
        && cell.column() >= 0
        && cell.column() < columns
        && numberAt(cell) != HOLE;
  }

  /** {@return every cell, row by row, without the holes} */
  public List<Cell> cells() {
    List<Cell> cells = new ArrayList<>(numbers.length);
    for (int i = 0; i < numbers.length; i++) {
      if (numbers[i] != HOLE) {
        cells.add(new Cell(i / columns, i % columns));
      }
    }
    return List.copyOf(cells);
  }

  /** {@return true if no cell is empty} */
  public boolean isFull() {
    return !holds(EMPTY);
  }

  /** {@return true if some place of the rectangle has no cell} */
  public boolean hasHoles() {
    return holds(HOLE);
  }

  private boolean holds(int wanted) {
    for (int number : numbers) {
      if (number == wanted) {
        return true;
      }
    }
    return false;
  }

  /**
   * {@return a copy with one cell changed}
   *
   * @param cell a cell of this board
   * @param number its new number, or {@link #EMPTY}
   * @throws IndexOutOfBoundsException if the cell is off the board, or is a hole
   * @throws IllegalArgumentException if the number is negative
   */
  public Board with(Cell cell, int number) {
    requireAtLeast(EMPTY, number);
    if (numberAt(cell) == HOLE) {
      throw new IndexOutOfBoundsException(cell + " is a hole");
    }
    int[] copy = numbers.clone();
    copy[index(cell.row(), cell.column())] = number;
    return new Board(columns, copy);
  }

  private int index(int row, int column) {
    return Objects.checkIndex(row, rows()) * columns + Objects.checkIndex(column, columns);
  }

  private static void requireAtLeast(int least, int number) {
    if (number < least) {
      throw new IllegalArgumentException("A board cannot hold " + number);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && columns == that.columns
        && Arrays.equals(numbers, that.numbers);
  }

  @Override
  public int hashCode() {
    return 31 * columns + Arrays.hashCode(numbers);
  }

  /** {@return the rows on one line, for logs; the layout may change} */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < numbers.length; i++) {
      text.append(i == 0 ? "" : i % columns == 0 ? " / " : " ");
      text.append(
          numbers[i] == EMPTY ? "." : numbers[i] == HOLE ? "X" : Integer.toString(numbers[i]));
    }
    return text.toString();
  }
}
