package dev.gridpuzzle.trail.model;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import java.util.Arrays;

/**
 * The cells that a board allows each number: its own if it is placed, or else its clue's line, or
 * else all. A solution is a position too.
 */
public final class Position {
  private final Geometry geometry;

  /** The entries before the 1 and after the last number hold all cells, so ends need no case. */
  private final CellSet[] cells;

  /** Takes over an array that {@link #anywhere} or {@link #toArray} made. */
  public Position(Geometry geometry, CellSet[] cells) {
    this.geometry = geometry;
    this.cells = cells;
  }

  /** Returns an array that allows every number every cell. */
  public static CellSet[] anywhere(Geometry geometry) {
    CellSet[] cells = new CellSet[geometry.cellCount() + 2];
    Arrays.fill(cells, geometry.all());
    return cells;
  }

  public CellSet[] toArray() {
    return cells.clone();
  }

  public Geometry geometry() {
    return geometry;
  }

  public int last() {
    return cells.length - 2;
  }

  public CellSet cellsOf(int number) {
    return cells[number];
  }

  public boolean isPlaced(int number) {
    return cells[number].isSingle();
  }

  /** Returns the cell of a placed number. */
  public int cellOf(int number) {
    return cells[number].first();
  }

  public Position with(int number, CellSet allowed) {
    CellSet[] changed = toArray();
    changed[number] = allowed;
    return new Position(geometry, changed);
  }

  public NumberSet missing() {
    return NumberSet.range(1, last()).where(number -> !isPlaced(number));
  }

  public CellSet empty() {
    long[] taken = new long[geometry.words()];
    for (CellSet own : cells) {
      if (own.isSingle()) {
        taken[own.first() >> 6] |= 1L << own.first();
      }
    }
    return geometry.all().minus(CellSet.ofWords(taken, 0, taken.length));
  }

  /** Returns each number's open cells: the empty ones that touch its placed neighbours. */
  public CellSet[] openCells() {
    CellSet empty = empty();
    CellSet[] open = toArray();
    for (int number = 1; number <= last(); number++) {
      open[number] = openCells(number, empty);
    }
    return open;
  }

  public CellSet openCells(int number, CellSet empty) {
    if (isPlaced(number)) {
      return cells[number];
    }
    CellSet open = cells[number].containsAll(empty) ? empty : cells[number].and(empty);
    for (int neighbour = number - 1; neighbour <= number + 1; neighbour += 2) {
      open = isPlaced(neighbour) ? open.and(geometry.around(cellOf(neighbour))) : open;
    }
    return open;
  }

  /** Draws the placed numbers on the board. */
  public Board toBoard() {
    int width = geometry.width();
    int[] numbers = new int[width * geometry.height()];
    for (int i = 0; geometry.cellCount() < numbers.length && i < numbers.length; i++) {
      numbers[i] = geometry.contains(new Cell(i / width, i % width)) ? Board.EMPTY : Board.HOLE;
    }
    for (int number = 1; number <= last(); number++) {
      if (isPlaced(number)) {
        Cell cell = geometry.cellAt(cellOf(number));
        numbers[cell.row() * width + cell.column()] = number;
      }
    }
    return Board.ofPlaces(geometry.height(), width, numbers);
  }
}
