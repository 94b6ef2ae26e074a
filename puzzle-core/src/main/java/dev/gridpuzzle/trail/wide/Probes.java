package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Tries one number in one cell at a time, and remembers which trials cannot fail. */
final class Probes {
  private final Narrowing narrowing;
  private final Candidates left;
  private final @Nullable Position solution;

  /** For each number and cell, a bit that says that the trial is not needed. */
  private final BitSet spared = new BitSet();

  /** Takes a settled narrowing, and a solution if one is known, whose cells cannot fail. */
  Probes(Narrowing narrowing, @Nullable Position solution) {
    this.narrowing = narrowing;
    this.left = narrowing.left;
    this.solution = solution;
  }

  /** Returns a number's first cell from an index on that is worth a trial, or {@code END}. */
  int nextToTry(int number, int from) {
    int cell = left.countCells(number) > 1 ? left.nextCell(number, from) : END;
    while (cell != END
        && (spared.get(key(number, cell))
            || (solution != null && solution.cellOf(number) == cell))) {
      cell = left.nextCell(number, cell + 1);
    }
    return cell;
  }

  /** Tells whether a placement leads to a contradiction, and changes nothing. */
  boolean fails(int number, int cell) {
    int mark = left.logSize();
    left.place(number, cell);
    boolean holds = narrowing.settle();
    // A trial of anything that this one placed would meet no contradiction either.
    for (int entry = mark; holds && entry < left.logSize(); entry++) {
      int other = left.loggedNumber(entry);
      if (left.countCells(other) == 1) {
        spared.set(key(other, left.nextCell(other, 0)));
      }
    }
    narrowing.undoTo(mark);
    return !holds;
  }

  private int key(int number, int cell) {
    return 64 * left.words * number + cell;
  }

  /**
   * Rules out each cell whose trial fails, until none does or a goal is filled. What it ends with
   * does not depend on the order, so numbers with few cells go first, which is quickest.
   *
   * @return false on a contradiction, which only a position without solution has
   */
  boolean ruleOut(CellSet goal, Meter meter) {
    for (int most = 2; most / 2 <= left.last; ) {
      int before = left.logSize();
      for (int number = 1; number <= left.last; number++) {
        int cell = left.countCells(number) <= most ? nextToTry(number, 0) : END;
        for (; cell != END; cell = nextToTry(number, cell + 1)) {
          meter.pay(narrowing.takeExtraSteps());
          if (!meter.step()) {
            return true;
          }
          if (fails(number, cell)) {
            left.remove(number, cell);
            if (!narrowing.settle()) {
              return false;
            }
            if (isFilled(goal)) {
              return true;
            }
          }
        }
      }
      if (left.logSize() == before) {
        most *= 2;
      } else {
        most = 2;
        // Trials that held may fail now that more is ruled out.
        spared.clear();
      }
    }
    return true;
  }

  /** In a settled position, a cell with one number is filled. */
  boolean isFilled(CellSet goal) {
    int cell = goal.first();
    while (cell != END && left.countNumbers(cell) == 1) {
      cell = goal.after(cell);
    }
    return cell == END;
  }
}
