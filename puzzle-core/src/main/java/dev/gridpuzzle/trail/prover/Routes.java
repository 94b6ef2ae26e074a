package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All routes of one run, if they are few enough for a person to trace. */
final class Routes {
  private static final int MOST_MISSING = 8;

  /** The most cells that are tried on the way, dead ends included. */
  private static final int MOST_TRIES = 24;

  /**
   * All that the routes depend on. Proofs are replayed many times, so most questions come again.
   *
   * @param start the number that a route begins with
   * @param from the cell of the placed number before that
   * @param allowed the cells left to each number, in the order of the route
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Question(
      Geometry geometry, int start, int direction, int from, CellSet[] allowed, CellSet required) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Question that
          && start == that.start
          && direction == that.direction
          && from == that.from
          && required.equals(that.required)
          && Arrays.equals(allowed, that.allowed);
    }

    @Override
    public int hashCode() {
      return 31 * (Arrays.hashCode(allowed) + required.hashCode()) + from;
    }
  }

  /** The cells that every route must fill. */
  final CellSet required;

  private final Question question;
  private final int[] route;
  private final CellSet[] cells;
  private CellSet alwaysUsed = CellSet.NONE;

  int count;
  int tries;

  Routes(Question question) {
    this.question = question;
    this.required = question.required;
    this.route = new int[question.allowed.length];
    this.cells = new CellSet[route.length];
    Arrays.fill(cells, CellSet.NONE);
    extend(0, question.from, CellSet.NONE);
  }

  /**
   * Traces the run that holds a number, from whichever end is short enough.
   *
   * @param mayRequire the cells that a route must fill, if no other run can
   * @return the routes, or null if there is too much to trace
   */
  static @Nullable Routes of(Knowledge known, int number, CellSet mayRequire) {
    int missing = known.anchor(number, 1) - known.anchor(number, -1) - 1;
    if (missing < 2 || missing > MOST_MISSING) {
      return null;
    }
    CellSet required = required(known, number, mayRequire);
    for (int direction = 1; direction >= -1; direction -= 2) {
      int anchor = known.anchor(number, -direction);
      if (known.isPlaced(anchor)) {
        CellSet[] allowed = new CellSet[missing];
        for (int i = 0, each = anchor + direction; i < missing; i++, each += direction) {
          allowed[i] = known.cells[each].and(known.reach(each));
        }
        Routes routes =
            known.workings.routes(
                new Question(
                    known.geometry,
                    anchor + direction,
                    direction,
                    known.cells[anchor].first(),
                    allowed,
                    required));
        if (routes.tries <= MOST_TRIES) {
          return routes;
        }
      }
    }
    return null;
  }

  /** Returns the empty ones of some cells that no number outside a number's run can reach. */
  static CellSet required(Knowledge known, int number, CellSet among) {
    return among.isEmpty() ? among : among.and(known.reachedOnlyBy(known.run(number)));
  }

  private void extend(int index, int from, CellSet used) {
    if (!required.isEmpty() && !canStillFill(index, from, used)) {
      return;
    }
    if (index == route.length) {
      alwaysUsed = count++ == 0 ? used : alwaysUsed.and(used);
      for (int i = 0; i < route.length; i++) {
        cells[i] = cells[i].with(route[i]);
      }
      return;
    }
    CellSet next = question.geometry.around(from).and(question.allowed[index]).minus(used);
    for (int cell = next.first(); cell != END && ++tries <= MOST_TRIES; cell = next.after(cell)) {
      route[index] = cell;
      extend(index + 1, cell, used.with(cell));
    }
  }

  /** A person gives a route up once it has left a required cell behind. */
  private boolean canStillFill(int index, int from, CellSet used) {
    CellSet waiting = required.minus(used);
    if (waiting.size() > route.length - index) {
      return false;
    }
    CellSet wave = CellSet.of(from);
    for (int i = index; i < route.length && !waiting.isEmpty(); i++) {
      wave = question.geometry.touching(wave).and(question.allowed[i]).minus(used);
      waiting = waiting.minus(wave);
    }
    return waiting.isEmpty();
  }

  CellSet cellsOf(int number) {
    return cells[(number - question.start) * question.direction];
  }

  CellSet alwaysUsed() {
    return alwaysUsed;
  }
}
