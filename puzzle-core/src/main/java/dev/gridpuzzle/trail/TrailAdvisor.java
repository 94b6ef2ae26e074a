package dev.gridpuzzle.trail;

import dev.gridpuzzle.Budget;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Solutions;
import java.util.List;
import java.util.OptionalInt;

/** Helps a player from their own position. */
public final class TrailAdvisor {
  private TrailAdvisor() {}

  /**
   * {@return whether a position can be completed, giving nothing else away}
   *
   * @param state the position
   */
  public static TrailOutlook check(TrailState state) {
    return check(state, Budget.standard());
  }

  /**
   * {@return whether a position can be completed, as far as a budget allows to tell}
   *
   * @param state the position
   * @param budget the most work to do
   */
  public static TrailOutlook check(TrailState state, Budget budget) {
    return outlook(state, TrailSolver.search(state, new Meter(budget)));
  }

  /**
   * {@return the easiest next placement, for a game that keeps no history} At a dead end, the hint
   * cannot say how far to go back.
   *
   * @param state the position
   */
  public static TrailHint hint(TrailState state) {
    return hint(state, Budget.standard());
  }

  /**
   * {@return the result of {@link #hint(TrailState)}, within a budget}
   *
   * @param state the position
   * @param budget the most work to do
   */
  public static TrailHint hint(TrailState state, Budget budget) {
    return hint(History.of(state), budget);
  }

  /**
   * {@return the easiest next placement, or how far back the game went wrong} Of equally easy
   * steps, the hint has one beside the last move.
   *
   * @param history the game so far
   */
  public static TrailHint hint(History<TrailState, TrailMove> history) {
    return hint(history, Budget.standard());
  }

  /**
   * {@return the result of {@link #hint(History)}, within a budget}
   *
   * @param history the game so far
   * @param budget the most work to do
   */
  public static TrailHint hint(History<TrailState, TrailMove> history, Budget budget) {
    Meter meter = new Meter(budget);
    TrailState state = history.state();
    Solutions search = TrailSolver.searchForHint(state, meter);
    TrailOutlook outlook = outlook(state, search);
    TrailStep step = null;
    if (outlook == TrailOutlook.COMPLETABLE) {
      int lastPlaced = history.lastMove().map(TrailMove::number).orElse(0);
      step = TrailSolver.nextStep(state, search, lastPlaced, meter);
    }
    if (outlook == TrailOutlook.UNDECIDED || meter.ranOut()) {
      return new TrailHint(TrailOutlook.UNDECIDED, null, OptionalInt.empty(), List.of());
    }
    if (outlook == TrailOutlook.DEAD_END) {
      OptionalInt back = TrailSolver.movesToUndo(history, meter);
      return new TrailHint(outlook, null, back, WrongNumbers.of(state, history.moves(), meter));
    }
    return new TrailHint(outlook, step, OptionalInt.of(0), List.of());
  }

  private static TrailOutlook outlook(TrailState state, Solutions search) {
    if (search.count() > 0) {
      return state.status() == Status.WON ? TrailOutlook.SOLVED : TrailOutlook.COMPLETABLE;
    }
    return search.isDecided() ? TrailOutlook.DEAD_END : TrailOutlook.UNDECIDED;
  }
}
