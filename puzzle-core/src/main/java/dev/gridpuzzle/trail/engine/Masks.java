package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Sets of cells as the bits of a long, eight to a row whatever the size of the grid. */
public final class Masks {
  /** Every cell of the largest grid. */
  public static final long ALL = -1L;

  private static final long FIRST_COLUMN = 0x0101010101010101L;
  private static final long LAST_COLUMN = FIRST_COLUMN << 7;

  private Masks() {}

  /** Returns the index of a cell's bit. */
  public static int index(int row, int column) {
    return row * 8 + column;
  }

  /** Returns the mask of one cell. */
  public static long of(Cell cell) {
    return 1L << index(cell.row(), cell.column());
  }

  /** Returns the first cell of a mask that is not empty. */
  public static Cell first(long mask) {
    int index = Long.numberOfTrailingZeros(mask);
    return new Cell(index / 8, index % 8);
  }

  /** Lists a mask's cells, row by row. */
  public static List<Cell> cells(long mask) {
    List<Cell> cells = new ArrayList<>();
    for (long rest = mask; rest != 0; rest &= rest - 1) {
      cells.add(first(rest));
    }
    return List.copyOf(cells);
  }

  /** Returns all cells of a grid. */
  public static long grid(int size) {
    return (FIRST_COLUMN >>> (8 * (8 - size))) * ((1L << size) - 1);
  }

  /** Returns the cells that touch a cell of the mask; some may lie beyond a small grid. */
  public static long touching(long mask) {
    long beside = left(mask) | right(mask);
    long wide = beside | mask;
    return beside | (wide << 8) | (wide >>> 8);
  }

  static long left(long mask) {
    return (mask >>> 1) & ~LAST_COLUMN;
  }

  static long right(long mask) {
    return (mask << 1) & ~FIRST_COLUMN;
  }

  /** Tells whether a mask has exactly one cell. */
  public static boolean isSingle(long mask) {
    return mask != 0 && (mask & (mask - 1)) == 0;
  }

  /** Returns all ones for a mask of several cells, and otherwise zero, without a branch. */
  static long ifSeveral(long mask) {
    return (1L - Long.bitCount(mask)) >> 63;
  }

  /** Returns the line of a border place, whose row or column is -1 or the size. */
  static long line(int size, int row, int column) {
    boolean aboveOrBelow = row < 0 || row == size;
    boolean beside = column < 0 || column == size;
    long line;
    if (aboveOrBelow && beside) {
      line = row == column ? 0x8040201008040201L : 0x0102040810204080L >>> (8 * (8 - size));
    } else {
      line = beside ? 0xFFL << (8 * row) : FIRST_COLUMN << column;
    }
    return line & grid(size);
  }

  /** Returns the position in which every number may lie anywhere. */
  static long[] freePosition(int size) {
    long[] position = new long[size * size + 2];
    Arrays.fill(position, grid(size));
    position[0] = ALL;
    position[position.length - 1] = ALL;
    return position;
  }
}
