package dev.gridpuzzle.trail.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * The limits of a board, and its forms: with a border or without, and with spare holes or without.
 */
public final class Shapes {
  public static final int SHORTEST_SIDE = 2;
  public static final int LONGEST_SIDE = 50;
  public static final int MOST_CELLS = 999;

  private Shapes() {}

  public static boolean isWithinLimits(long width, long height) {
    return Math.min(width, height) >= SHORTEST_SIDE
        && Math.max(width, height) <= LONGEST_SIDE
        && width * height <= MOST_CELLS;
  }

  /**
   * Takes an inner grid. Hexagons are measured as the honeycomb that their skewed rows would hold.
   */
  public static boolean isWithinLimits(Board grid, boolean hexagons) {
    int width = hexagons ? honeycombWidth(grid) : grid.columns();
    if (!isWithinLimits(width, grid.rows())) {
      return false;
    }
    int cells = grid.hasHoles() ? grid.cells().size() : grid.rows() * grid.columns();
    return cells >= 2 && cells <= MOST_CELLS;
  }

  /** Tells whether a grid is a square from 4x4 to 8x8 without holes. */
  public static boolean isSmallSquare(Board grid) {
    int side = grid.rows();
    return side == grid.columns()
        && side >= Geometry.SMALLEST_SQUARE
        && side <= Geometry.LARGEST_SQUARE
        && !grid.hasHoles();
  }

  /** Returns by how many columns the skewed rows of a honeycomb are longer than it is wide. */
  public static int skew(int height) {
    return (height - 1) / 2;
  }

  /** Tells whether a cell of skewed rows lies within the outline of a honeycomb. */
  public static boolean isInHoneycomb(int width, int height, Cell cell) {
    int left = skew(height) - cell.row() / 2;
    return cell.column() >= left && cell.column() < left + width;
  }

  public static int honeycombWidth(Board skewed) {
    return Math.max(SHORTEST_SIDE, skewed.columns() - skew(skewed.rows()));
  }

  /** Makes a board without numbers, which has some cells of a rectangle and holes for the rest. */
  public static Board empty(int height, int width, Predicate<Cell> isCell) {
    int[] numbers = new int[height * width];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = isCell.test(new Cell(i / width, i % width)) ? Board.EMPTY : Board.HOLE;
    }
    return Board.ofPlaces(height, width, numbers);
  }

  /** Tells whether a place is a cell or a hole of a board, and not outside it. */
  public static boolean isInRectangle(Board board, int row, int column) {
    return row >= 0 && row < board.rows() && column >= 0 && column < board.columns();
  }

  /** Lists the places of a border round a grid, and the grid's holes, row by row. */
  public static List<Cell> borderAndHoles(Board grid) {
    List<Cell> places = new ArrayList<>();
    for (int row = -1; row <= grid.rows(); row++) {
      for (int column = -1; column <= grid.columns(); column++) {
        places.add(new Cell(row, column));
      }
    }
    return Lists.filter(places, place -> !grid.contains(place));
  }

  /** Puts a blank border round a grid. */
  public static Board framed(Board grid) {
    return window(grid, -1, -1, grid.rows() + 2, grid.columns() + 2, Board.EMPTY);
  }

  /** Takes the border off a picture. */
  public static Board inside(Board picture) {
    return window(picture, 1, 1, picture.rows() - 2, picture.columns() - 2, Board.EMPTY);
  }

  /** Drops the outer rows and columns that have no cell. */
  public static Board trimmed(Board grid) {
    List<Cell> cells = grid.cells();
    if (cells.isEmpty()) {
      return grid;
    }
    List<Integer> columns = Lists.map(cells, Cell::column);
    int top = cells.get(0).row();
    int left = Collections.min(columns);
    int height = cells.get(cells.size() - 1).row() + 1 - top;
    return window(grid, top, left, height, Collections.max(columns) + 1 - left, Board.HOLE);
  }

  /** Copies a rectangle, which has one number wherever it lies outside the board. */
  public static Board window(Board board, int top, int left, int height, int width, int outside) {
    int[] numbers = new int[height * width];
    for (int row = top, i = 0; row < top + height; row++) {
      for (int column = left; column < left + width; column++) {
        numbers[i++] = isInRectangle(board, row, column) ? board.numberAt(row, column) : outside;
      }
    }
    return Board.ofPlaces(height, width, numbers);
  }
}
