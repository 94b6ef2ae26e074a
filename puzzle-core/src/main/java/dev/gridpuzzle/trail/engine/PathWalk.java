package dev.gridpuzzle.trail.engine;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.SplitMix;

/**
 * A random walk over the Hamiltonian king paths of a grid, by backbite moves: the free end picks
 * one of eight directions, joins the cell there, and the tail behind that cell is reversed. A
 * direction that leaves the grid changes nothing. Each move is as likely as its reverse, so in the
 * long run every path is equally likely.
 *
 * <p>For example, in the path A B C D E the end E may touch B. Joining them cuts the link from B to
 * C, and the tail C D E is reversed: the path becomes A B E D C, whose end is C. B is the pivot.
 *
 * <p>The path is kept as each cell's rank along it, a byte for each row in a long for each column.
 * Reversing a tail is then the same few sums on every column, whatever its length.
 */
public final class PathWalk {
  private static final long EVERY_BYTE = 0x0101010101010101L;
  private static final long TOP_BITS = EVERY_BYTE << 7;
  private static final int DIRECTIONS_PER_DRAW = 21;

  /** For each size, cell and direction: the cell there, or the cell itself at the grid's edge. */
  private static final byte[][] NEIGHBOURS = neighbours();

  private final int size;
  private final SplitMix random;
  private final long[] ranks;
  private int end;

  private PathWalk(int size, Cell start, SplitMix random) {
    this.size = size;
    this.random = random;
    this.ranks = new long[8];
    int[] tour = ClosedTour.draw(size, random);
    int at = 0;
    while (tour[at] != Masks.index(start.row(), start.column())) {
      at++;
    }
    for (long rank = 0; rank < tour.length; rank++) {
      end = tour[at];
      ranks[end & 7] |= rank << (end & ~7);
      at = at + 1 == tour.length ? 0 : at + 1;
    }
  }

  /** Walks to a random path among those with the given start. */
  public static PathWalk from(int size, Cell start, SplitMix random) {
    PathWalk walk = new PathWalk(size, start, random);
    walk.step(walk.mixingSteps());
    return walk;
  }

  /** Walks to a random path among all, by letting each end move in turn. */
  public static PathWalk free(int size, SplitMix random) {
    PathWalk walk = new PathWalk(size, new Cell(0, 0), random);
    for (int turn = 0; turn < 8; turn++) {
      walk.step(walk.mixingSteps() / 2);
      walk.end = Long.numberOfTrailingZeros(walk.position()[1]);
      for (int column = 0; column < size; column++) {
        long lastRanks = (size * size - 1) * (EVERY_BYTE >>> (8 * (8 - size)));
        walk.ranks[column] = lastRanks - walk.ranks[column];
      }
    }
    return walk;
  }

  /** Walks on to another path with the same start. It is as uniform as the one before. */
  void advance() {
    step(mixingSteps() / 6);
  }

  /** Returns the path as a position with every number placed. */
  public long[] position() {
    long[] position = new long[size * size + 2];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        position[rank(Masks.index(row, column)) + 1] = 1L << Masks.index(row, column);
      }
    }
    return position;
  }

  /** Enough moves to forget the first path. The cell after a fixed start changes most slowly. */
  private int mixingSteps() {
    return size < 5 ? 1000 : size * size * size * size * 3 / 4;
  }

  private int rank(int cell) {
    return (int) (ranks[cell & 7] >>> (cell & ~7)) & 0xFF;
  }

  private void step(int steps) {
    byte[] neighbours = NEIGHBOURS[size];
    for (int done = 0; done < steps; done += DIRECTIONS_PER_DRAW) {
      long directions = random.nextLong();
      for (int i = 0; i < DIRECTIONS_PER_DRAW; i++, directions >>>= 3) {
        int pivot = rank(neighbours[end * 8 + ((int) directions & 7)]);
        if (pivot < size * size - 2) {
          reverseAfter(pivot);
        }
      }
    }
  }

  private void reverseAfter(int pivot) {
    // The JIT unrolls loops of a fixed length, and grids up to 5x5 need only the first loop.
    long newEnd = 0;
    for (int column = 0; column < 5; column++) {
      newEnd |= reverseInColumn(column, pivot);
    }
    if (size > 5) {
      for (int column = 5; column < 8; column++) {
        newEnd |= reverseInColumn(column, pivot);
      }
    }
    end = Long.numberOfTrailingZeros(newEnd);
  }

  /** Mirrors the ranks past the pivot, and returns the new end's mask if it is in this column. */
  private long reverseInColumn(int column, int pivot) {
    int cells = size * size;
    long rank = ranks[column];
    long inTail = atLeast(rank, pivot + 1);
    ranks[column] =
        rank ^ ((rank ^ ((cells + pivot) * EVERY_BYTE - rank)) & (inTail - (inTail >>> 7)));
    return (inTail ^ atLeast(rank, pivot + 2)) >>> (7 - column);
  }

  /** Sets the top bit of each byte that reaches a bound. */
  private static long atLeast(long bytes, int bound) {
    return (bytes + (128 - bound) * EVERY_BYTE) & TOP_BITS;
  }

  private static byte[][] neighbours() {
    byte[][] table = new byte[9][64 * 8];
    for (int size = 1; size < table.length; size++) {
      for (int entry = 0; entry < 64 * 8; entry++) {
        int cell = entry / 8;
        // The nine cells of a 3x3 block, less its centre.
        int direction = entry % 8 < 4 ? entry % 8 : entry % 8 + 1;
        int row = cell / 8 + direction / 3 - 1;
        int column = cell % 8 + direction % 3 - 1;
        boolean inside = row >= 0 && row < size && column >= 0 && column < size;
        table[size][entry] = (byte) (inside ? Masks.index(row, column) : cell);
      }
    }
    return table;
  }
}
