package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * Goes through some givens in order, and drops each that a solver finds again from the rest.
 *
 * <p>Solving afresh for each given would repeat nearly all the work. So it halves the list: what
 * follows from one half is worked out once, and serves for every given of the other half.
 */
public final class Spares {
  /** A solver that can be told numbers, and can forget them again. */
  private interface Solver {
    void tell(int number);

    void reason();

    boolean knows(int number);

    /** Tells whether some extra work finds a number. */
    boolean findsByTrial(int number);

    /** Does some work, and then goes back to what it knew before. */
    void suppose(Runnable work);
  }

  private final Solver solver;
  private final List<int[]> givens;
  private final List<int[]> needed = new ArrayList<>();

  private Spares(Solver solver, List<int[]> givens) {
    this.solver = solver;
    this.givens = givens;
  }

  /**
   * Returns the givens that are needed, in their order.
   *
   * @param base the clues, and the givens that stay in any case
   * @param givens groups of numbers that stay or go together
   */
  public static List<int[]> needed(
      Position base, Position solution, List<int[]> givens, Power power) {
    Solver solver =
        power == Power.HARD || power == Power.TRIALS
            ? new Remembering(base, solution, power)
            : new Afresh(base, solution, power);
    Spares spares = new Spares(solver, givens);
    spares.thin(List.of(), 0, givens.size());
    return spares.needed;
  }

  /**
   * Decides which givens of a range are needed. It first tells the solver {@code more}, after which
   * the solver knows every given outside the range that has not been dropped.
   */
  private void thin(List<int[]> more, int from, int to) {
    for (int[] group : more) {
      for (int number : group) {
        solver.tell(number);
      }
    }
    solver.reason();
    int first = from;
    while (first < to && isFound(givens.get(first), to - from == 1)) {
      first++;
    }
    if (to - first > 1 || (first < to && first > from)) {
      int start = first;
      int middle = (start + to + 1) / 2;
      int known = needed.size();
      solver.suppose(() -> thin(givens.subList(middle, to), start, middle));
      thin(needed.subList(known, needed.size()), middle, to);
    } else if (first < to) {
      needed.add(givens.get(first));
    }
  }

  private boolean isFound(int[] group, boolean mayTry) {
    for (int number : group) {
      if (!solver.knows(number) && !(mayTry && solver.findsByTrial(number))) {
        return false;
      }
    }
    return true;
  }

  /** Up to the medium grade. */
  private static final class Afresh implements Solver {
    private final Position solution;
    private final Power power;
    private final Filling board;
    private final WideSingles singles;

    /** The boards to go back to. They are kept, so that each depth allocates once. */
    private final List<Filling> earlier = new ArrayList<>();

    private int depth;

    Afresh(Position base, Position solution, Power power) {
      this.solution = solution;
      this.power = power;
      board = new Filling(base, Colours.of(solution));
      singles = new WideSingles(board);
    }

    @Override
    public void tell(int number) {
      if (board.isMissing(number)) {
        board.place(number, solution.cellOf(number));
      }
    }

    @Override
    public void reason() {
      if (power == Power.COUNTING_UP) {
        while (board.missingCount > 0 && board.isPlain(board.missing[0])) {
          tell(board.missing[0]);
        }
      } else if (power == Power.PLAIN_MOVES) {
        board.makePlainMoves();
      } else {
        singles.run(power == Power.MEDIUM);
      }
    }

    @Override
    public boolean knows(int number) {
      return !board.isMissing(number);
    }

    @Override
    public boolean findsByTrial(int number) {
      return false;
    }

    @Override
    public void suppose(Runnable work) {
      if (depth == earlier.size()) {
        earlier.add(new Filling(board.geometry, board.colours));
      }
      earlier.get(depth++).copyFrom(board);
      work.run();
      board.copyFrom(earlier.get(--depth));
    }
  }

  /** From the hard grade, which remembers what it has ruled out. */
  private static final class Remembering implements Solver {
    private final Position solution;
    private final boolean trials;
    private final Narrowing narrowing;
    private final Candidates left;

    Remembering(Position base, Position solution, Power power) {
      this.solution = solution;
      trials = power == Power.TRIALS;
      narrowing = Narrowing.settled(base, Colours.of(solution));
      left = narrowing.left;
    }

    @Override
    public void tell(int number) {
      left.place(number, solution.cellOf(number));
    }

    @Override
    public void reason() {
      narrowing.settle();
    }

    @Override
    public boolean knows(int number) {
      return left.countCells(number) == 1;
    }

    @Override
    public boolean findsByTrial(int number) {
      int mark = left.logSize();
      boolean fails = trials;
      for (int cell = left.nextCell(number, 0);
          fails && cell != END;
          cell = left.nextCell(number, cell + 1)) {
        if (cell != solution.cellOf(number)) {
          left.place(number, cell);
          fails = !narrowing.settle();
          narrowing.undoTo(mark);
        }
      }
      return fails;
    }

    @Override
    public void suppose(Runnable work) {
      int mark = left.logSize();
      work.run();
      narrowing.undoTo(mark);
    }
  }
}
