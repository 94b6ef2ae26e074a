package dev.gridpuzzle.trail.engine;

/**
 * Counting arguments that narrowing cannot make. They cost more than they save on a well-made
 * puzzle, so a search uses them only after a restart.
 */
final class Pigeonholes {
  private final long[] position;
  private final int[] numberOfCell = new int[64];
  private long free = Masks.ALL;
  private long visited;

  private Pigeonholes(long[] position) {
    this.position = position;
  }

  /** Settles a position further, and returns false on a contradiction. */
  static boolean settle(long[] position, long grid) {
    while (requireTwoNeighbours(position)) {
      if (!Propagation.settle(position, grid)) {
        return false;
      }
    }
    return new Pigeonholes(position).seatsEveryNumber();
  }

  /** The numbers before and after a number need two different cells beside it. */
  private static boolean requireTwoNeighbours(long[] position) {
    boolean changed = false;
    for (int number = 2; number < position.length - 2; number++) {
      long cells = position[number] & touchingTwo(position[number - 1] | position[number + 1]);
      changed |= cells != position[number];
      position[number] = cells;
    }
    return changed;
  }

  private static long touchingTwo(long mask) {
    long left = Masks.left(mask);
    long right = Masks.right(mask);
    long oneInRow = left | right | mask;
    long twoInRow = (left & right) | ((left | right) & mask);
    long above = oneInRow >>> 8;
    long below = oneInRow << 8;
    return (left & right)
        | (twoInRow >>> 8)
        | (twoInRow << 8)
        | (above & below)
        | ((above | below) & (left | right));
  }

  /** Tells whether every number can have a cell of its own, whatever touches what. */
  private boolean seatsEveryNumber() {
    for (int number = 1; number < position.length - 1; number++) {
      visited = 0;
      if (!seat(number)) {
        return false;
      }
    }
    return true;
  }

  private boolean seat(int number) {
    long cell = Long.lowestOneBit(position[number] & free);
    free &= ~cell;
    while (cell == 0 && (position[number] & ~visited) != 0) {
      long wanted = Long.lowestOneBit(position[number] & ~visited);
      visited |= wanted;
      cell = seat(numberOfCell[Long.numberOfTrailingZeros(wanted)]) ? wanted : 0;
    }
    if (cell != 0) {
      numberOfCell[Long.numberOfTrailingZeros(cell)] = number;
    }
    return cell != 0;
  }
}
