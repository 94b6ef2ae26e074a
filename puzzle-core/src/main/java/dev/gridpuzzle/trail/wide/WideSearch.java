package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Solutions;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the solutions of a position: it puts a number in a cell, and afterwards keeps it out of
 * that cell. It stops after a fixed count of steps, so every machine gives the same answer.
 *
 * <p>On a large board, a search may undo much good work in one corner for a mistake in another. So
 * a run that takes long gives way to trials, whose results are kept, and is then begun again with
 * twice the steps and a preference for the numbers that have failed most.
 */
public final class WideSearch implements Solutions {
  private static final int FIRST_RUN = 200;

  private final Narrowing narrowing;
  private final Candidates left;
  private final int wanted;
  private final List<Position> solutions = new ArrayList<>();
  private final int[] failures;
  private int found;
  private int steps = 1;
  private boolean decided;

  private WideSearch(Position position, int wanted) {
    this.narrowing = Narrowing.of(position, Colours.of(position), true);
    this.left = narrowing.left;
    this.wanted = wanted;
    this.failures = new int[left.last + 1];
  }

  /** Looks for up to {@code wanted} solutions. */
  public static Solutions run(Position position, int wanted, int stepLimit) {
    WideSearch search = new WideSearch(position, wanted);
    search.decided = stepLimit > 0 && (Obstacle.of(position) != null || !search.narrowing.start());
    for (long run = Math.max(FIRST_RUN, 4L * position.last());
        !search.decided && stepLimit > 0;
        run *= 2) {
      search.decided = search.descend((int) Math.min(stepLimit, search.steps + run));
      if (search.steps >= stepLimit) {
        break;
      }
      search.decided =
          search.decided || !search.probe((int) Math.min(stepLimit - search.steps, run));
    }
    search.found = Math.max(search.found, search.solutions.size());
    search.steps = Math.min(search.steps, stepLimit);
    return search;
  }

  /** Returns true if it found all that is wanted, or all there are, before a count of steps. */
  private boolean descend(int end) {
    found = 0;
    int root = left.logSize();
    // The placements that are being tried, each with the size of the log before it.
    int[] numbers = new int[left.last];
    int[] cells = new int[left.last];
    int[] marks = new int[left.last];
    int depth = 0;
    for (boolean holds = true; ; ) {
      int number = holds ? chooseNumber() : 0;
      if (holds && number == 0 && ++found <= 2) {
        solutions.subList(found - 1, solutions.size()).clear();
        solutions.add(new Position(left.geometry, left.cells.toArray()));
      }
      if (found == wanted || (number == 0 && depth == 0)) {
        return true;
      }
      if (steps >= end) {
        narrowing.undoTo(root);
        return false;
      }
      if (number != 0) {
        numbers[depth] = number;
        cells[depth] = mostEnclosed(number);
        marks[depth] = left.logSize();
        left.place(number, cells[depth++]);
      } else {
        number = numbers[--depth];
        narrowing.undoTo(marks[depth]);
        left.remove(number, cells[depth]);
      }
      holds = narrowing.settle();
      steps += 1 + narrowing.takeExtraSteps();
      if (!holds) {
        failures[number]++;
        failures[narrowing.failedAt()]++;
      }
    }
  }

  /** Returns false if trials show that there is no solution. */
  private boolean probe(int most) {
    Meter meter = new Meter(Budget.ofSteps(most));
    Probes probes = new Probes(narrowing, solutions.isEmpty() ? null : solutions.get(0));
    boolean holds = probes.ruleOut(left.geometry.all(), meter);
    steps += most - meter.left();
    return holds;
  }

  /** Returns the missing number with the lowest ratio of cells left to failures so far, or 0. */
  private int chooseNumber() {
    int best = 0;
    long bestCells = 1;
    long bestWeight = 0;
    for (int number = 1; number <= left.last; number++) {
      int cells = left.countCells(number);
      long weight = failures[number] + 1L;
      if (cells > 1 && cells * bestWeight < bestCells * weight) {
        best = number;
        bestCells = cells;
        bestWeight = weight;
      }
    }
    return best;
  }

  /** Warnsdorff's rule: the cell with the fewest empty neighbours is the first to be cut off. */
  private int mostEnclosed(int number) {
    int best = END;
    int fewest = Integer.MAX_VALUE;
    for (int cell = left.nextCell(number, 0); cell != END; cell = left.nextCell(number, cell + 1)) {
      CellSet around = left.geometry.around(cell);
      int empty = 0;
      for (int other = around.first(); other != END; other = around.after(other)) {
        empty += left.countNumbers(other) > 1 ? 1 : 0;
      }
      if (empty < fewest) {
        best = cell;
        fewest = empty;
      }
    }
    return best;
  }

  @Override
  public boolean isDecided() {
    return decided;
  }

  @Override
  public int count() {
    return found;
  }

  @Override
  public Position solution(int index) {
    return solutions.get(index);
  }

  @Override
  public int steps() {
    return steps;
  }
}
