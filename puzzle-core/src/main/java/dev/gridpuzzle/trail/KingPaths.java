package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.PathWalk;
import java.util.ArrayList;
import java.util.List;

/**
 * Random Hamiltonian paths: a king's walk that visits each cell of a square grid once. Paths are
 * drawn by a long run of backbite moves, which makes them uniform as far as a statistical test can
 * tell. The same arguments give the same path on every JDK and in every release.
 */
public final class KingPaths {
  private static final int STREAM = 0;

  private KingPaths() {}

  /**
   * {@return a path drawn from all of a grid's paths: every cell once, each touching the next}
   *
   * @param size the side of the grid, from 2 to 8
   * @param seed any number
   * @throws IllegalArgumentException if the size is out of range
   */
  public static List<Cell> random(int size, long seed) {
    return cells(PathWalk.free(checkSize(size), SplitMix.of(seed, STREAM)));
  }

  /**
   * {@return a path drawn from those that start in a cell: every cell once, each touching the next}
   *
   * @param size the side of the grid, from 2 to 8
   * @param start the first cell
   * @param seed any number
   * @throws IllegalArgumentException if the size is out of range, or the start is off the grid
   */
  public static List<Cell> random(int size, Cell start, long seed) {
    checkOnGrid(checkSize(size), start);
    return cells(PathWalk.from(size, start, SplitMix.of(seed, STREAM)));
  }

  static void checkOnGrid(int size, Cell cell) {
    if (Math.min(cell.row(), cell.column()) < 0 || Math.max(cell.row(), cell.column()) >= size) {
      throw new IllegalArgumentException(cell + " is off a grid of " + size + "x" + size);
    }
  }

  private static int checkSize(int size) {
    if (size < 2 || size > TrailPuzzle.MAX_SIZE) {
      throw new IllegalArgumentException("A path's grid has a size from 2 to 8, not " + size);
    }
    return size;
  }

  private static List<Cell> cells(PathWalk walk) {
    long[] position = walk.position();
    List<Cell> cells = new ArrayList<>();
    for (int number = 1; number < position.length - 1; number++) {
      cells.add(Masks.first(position[number]));
    }
    return List.copyOf(cells);
  }
}
