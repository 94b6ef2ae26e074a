package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Choices;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Tally;
import java.util.ArrayList;
import java.util.List;

/** Models a person who always takes the simplest step, and adds up what the steps cost. */
public final class WideEffort {
  private final Position solution;
  private final Meter meter;
  private final Filling board;
  private final Tally tally;

  private WideEffort(Position start, Position solution, Meter meter) {
    this.solution = solution;
    this.meter = meter;
    this.board = new Filling(start);
    this.tally = new Tally(start.last());
  }

  /** Returns the effort of a position with one solution. It means nothing if the meter runs out. */
  public static int of(Position position, Position solution, Meter meter) {
    WideEffort model = new WideEffort(position, solution, meter);
    while (!model.board.missing.isEmpty() && !meter.ranOut()) {
      NumberSet next = model.nextNumbers();
      for (int number = next.first(); number != END; number = next.after(number)) {
        model.board.place(number, solution.cellOf(number));
      }
    }
    return model.tally.effort();
  }

  /** Finds what to place next, and pays for it. Equally simple steps are found in one look. */
  private NumberSet nextNumbers() {
    int lowest = board.missing.first();
    if (board.open[lowest].isSingle()) {
      tally.countUp();
      return NumberSet.of(lowest);
    }
    NumberSet plain = board.plain();
    if (!plain.isEmpty()) {
      tally.plainMove(plain.size());
      return NumberSet.of(plain.first());
    }
    WideDeliberation thought = new WideDeliberation(board);
    if (thought.simplest.isEmpty()) {
      return NumberSet.of(byGroupsAndTrials(thought.last()));
    }
    tally.narrowing(
        thought.facts, thought.decided.size(), thought.simplest.size(), board.missing.size());
    return thought.simplest;
  }

  /** Each pass rules out all cells whose trials fail at once, so their order does not matter. */
  private int byGroupsAndTrials(CellSet[] narrowed) {
    Narrowing narrowing = new Narrowing(board.geometry, narrowed, false);
    narrowing.start();
    int passes = 0;
    boolean stuck = false;
    while (!stuck && !narrowing.left.filled().intersects(board.empty)) {
      stuck = !makePass(narrowing);
      passes++;
    }
    tally.groupsAndTrials(stuck ? Tally.SEARCH : passes, board.missing.size());
    return Choices.tightest(narrowing.left.toArray(), board.missing);
  }

  private boolean makePass(Narrowing narrowing) {
    Probes probes = new Probes(narrowing, solution);
    List<Runnable> removals = new ArrayList<>();
    for (int each = board.missing.first(); each != END; each = board.missing.after(each)) {
      int number = each;
      for (int next = probes.nextToTry(number, 0);
          next != END && meter.step();
          next = probes.nextToTry(number, next + 1)) {
        int cell = next;
        if (probes.fails(number, cell)) {
          removals.add(() -> narrowing.left.remove(number, cell));
        }
        meter.pay(narrowing.takeExtraSteps());
      }
    }
    removals.forEach(Runnable::run);
    narrowing.settle();
    return !removals.isEmpty();
  }
}
