package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Choices;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Tally;
import java.util.ArrayList;
import java.util.List;

/** Models a person who always takes the simplest step, and adds up what the steps cost. */
public final class WideEffort {
  /**
   * How a solve went.
   *
   * @param reasoned the cells that it filled by more than a plain move
   * @param emptyWhenStuck how many cells were empty when plain moves first ran out
   */
  public record Outcome(
      boolean solved, int effort, boolean opensPlainly, CellSet reasoned, int emptyWhenStuck) {}

  private final Position solution;
  private final Filling board;
  private final WideDeliberation thought;
  private final Tally tally;
  private CellSet reasoned = CellSet.NONE;
  private int emptyWhenStuck;

  private WideEffort(Position start, Position solution) {
    this.solution = solution;
    this.board = new Filling(start, Colours.of(start));
    this.thought = new WideDeliberation(board);
    this.tally = new Tally(start.last());
  }

  /** Returns the effort of a position with one solution. It means nothing if the meter runs out. */
  public static int of(Position position, Position solution, Meter meter) {
    WideEffort model = new WideEffort(position, solution);
    while (!model.solve(Integer.MAX_VALUE) && !meter.ranOut()) {
      model.place(model.byGroupsAndTrials(meter));
    }
    return model.tally.effort();
  }

  /** Solves with steps of at most some facts. If that succeeds, the solution is the only one. */
  public static Outcome tryOut(Position position, Position solution, int mostFacts) {
    WideEffort model = new WideEffort(position, solution);
    boolean opensPlainly = model.countPlainMoves() > 0;
    boolean solved = model.solve(mostFacts);
    return new Outcome(
        solved, model.tally.effort(), opensPlainly, model.reasoned, model.emptyWhenStuck);
  }

  /** Takes the simplest step and pays for it, until the board is full or narrowing finds none. */
  private boolean solve(int mostFacts) {
    while (board.missingCount > 0) {
      if (!makePlainMove() && !narrow(mostFacts)) {
        return false;
      }
    }
    return true;
  }

  private boolean makePlainMove() {
    int first = 0;
    while (first < board.missingCount && !board.isPlain(board.missing[first])) {
      first++;
    }
    if (first == board.missingCount) {
      return false;
    }
    if (first == 0) {
      tally.countUp();
    } else {
      tally.plainMove(countPlainMoves());
    }
    place(board.missing[first]);
    return true;
  }

  private int countPlainMoves() {
    int count = 0;
    for (int i = 0; i < board.missingCount; i++) {
      count += board.isPlain(board.missing[i]) ? 1 : 0;
    }
    return count;
  }

  /** Equally simple steps are found in one look. */
  private boolean narrow(int mostFacts) {
    thought.think(mostFacts);
    if (thought.simplestCount == 0 || thought.facts > mostFacts) {
      return false;
    }
    emptyWhenStuck = Math.max(emptyWhenStuck, board.missingCount);
    tally.narrowing(thought.facts, thought.decidedCount, thought.simplestCount, board.missingCount);
    for (int i = 0; i < thought.simplestCount; i++) {
      place(thought.simplest[i]);
      reasoned = reasoned.with(solution.cellOf(thought.simplest[i]));
    }
    return true;
  }

  private void place(int number) {
    board.place(number, solution.cellOf(number));
  }

  /** Each pass rules out all cells whose trials fail at once, so their order does not matter. */
  private int byGroupsAndTrials(Meter meter) {
    NumberSet missing = NumberSet.range(1, solution.last()).where(board::isMissing);
    CellSet[] narrowed = solution.toArray();
    for (int number = missing.first(); number != END; number = missing.after(number)) {
      narrowed[number] = thought.rounds.last().cellsOf(number);
    }
    Narrowing narrowing = new Narrowing(board.geometry, narrowed, false);
    narrowing.start();
    int passes = 0;
    boolean stuck = false;
    while (!stuck && !narrowing.left.filled().intersects(board.emptyCells())) {
      stuck = !makePass(narrowing, missing, meter);
      passes++;
    }
    tally.groupsAndTrials(stuck ? Tally.SEARCH : passes, board.missingCount);
    return Choices.tightest(narrowing.left.cells.toArray(), missing);
  }

  private boolean makePass(Narrowing narrowing, NumberSet missing, Meter meter) {
    Probes probes = new Probes(narrowing, solution);
    List<Runnable> removals = new ArrayList<>();
    for (int each = missing.first(); each != END; each = missing.after(each)) {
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
