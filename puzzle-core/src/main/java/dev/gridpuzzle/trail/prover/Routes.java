package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;

import dev.gridpuzzle.trail.engine.Masks;
import org.jspecify.annotations.Nullable;

/** All routes of one run, if they are few enough for a person to trace. */
final class Routes {
  private static final int MOST_MISSING = 8;

  /** The most cells that are tried on the way, dead ends included. */
  private static final int MOST_TRIES = 24;

  /** The cells that every route must fill. */
  final long required;

  private final Knowledge known;
  private final int start;
  private final int direction;
  private final long[] route;
  private final long[] cells;
  private long alwaysUsed = Masks.ALL;

  int count;
  int tries;

  private Routes(Knowledge known, long required, int start, int direction, int missing) {
    this.known = known;
    this.required = required;
    this.start = start;
    this.direction = direction;
    this.route = new long[missing];
    this.cells = new long[missing];
  }

  /**
   * Traces the run that holds a number, from whichever end is short enough.
   *
   * @param mayRequire the cells that a route must fill, if no other run can
   * @return the routes, or null if there is too much to trace
   */
  static @Nullable Routes of(Knowledge known, int number, long mayRequire) {
    int missing = known.anchor(number, 1) - known.anchor(number, -1) - 1;
    if (missing < 2 || missing > MOST_MISSING) {
      return null;
    }
    long required = mayRequire == 0 ? 0 : mayRequire & required(known, number);
    for (int direction = 1; direction >= -1; direction -= 2) {
      int anchor = known.anchor(number, -direction);
      if (known.isPlaced(anchor)) {
        Routes routes = new Routes(known, required, anchor + direction, direction, missing);
        if (routes.extend(0, known.cells[anchor], 0)) {
          return routes;
        }
      }
    }
    return null;
  }

  /** Returns the empty cells that no number outside a number's run can reach. */
  static long required(Knowledge known, int number) {
    long reached = 0;
    for (long rest = known.unplaced & ~known.run(number); rest != 0; rest &= rest - 1) {
      reached |= known.cells[firstNumber(rest)] & known.reach(firstNumber(rest));
    }
    return known.empty & ~reached;
  }

  private boolean extend(int index, long from, long used) {
    if (!canStillFill(index, from, used)) {
      return true;
    }
    if (index == route.length) {
      count++;
      alwaysUsed &= used;
      for (int i = 0; i < route.length; i++) {
        cells[i] |= route[i];
      }
      return true;
    }
    for (long rest = next(index, from, used); rest != 0; rest &= rest - 1) {
      route[index] = Long.lowestOneBit(rest);
      if (++tries > MOST_TRIES || !extend(index + 1, route[index], used | route[index])) {
        return false;
      }
    }
    return true;
  }

  private long next(int index, long from, long used) {
    int number = start + index * direction;
    return Masks.touching(from) & known.cells[number] & known.reach(number) & ~used;
  }

  /** A person gives a route up once it has left a required cell behind. */
  private boolean canStillFill(int index, long from, long used) {
    long waiting = required & ~used;
    if (Long.bitCount(waiting) > route.length - index) {
      return false;
    }
    for (int i = index; i < route.length && waiting != 0; i++) {
      from = next(i, from, used);
      waiting &= ~from;
    }
    return waiting == 0;
  }

  long cellsOf(int number) {
    return cells[(number - start) * direction];
  }

  long alwaysUsed() {
    return count == 0 ? 0 : alwaysUsed;
  }
}
