package dev.gridpuzzle.trail;

import dev.gridpuzzle.History;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.trail.engine.Search;
import java.util.OptionalInt;

/** Helps a player from their own position. */
public final class TrailAdvisor {
  private TrailAdvisor() {}

  /**
   * Checks a position, and gives nothing else away.
   *
   * @param state the position
   * @return whether it can be completed
   */
  public static TrailOutlook check(TrailState state) {
    return outlook(state, TrailSolver.search(state, Search.STEP_LIMIT));
  }

  /**
   * Finds the easiest next placement, for a game that keeps no history.
   *
   * @param state the position
   * @return the hint, which at a dead end cannot say how far to go back
   */
  public static TrailHint hint(TrailState state) {
    return hint(History.of(state));
  }

  /**
   * Finds the easiest next placement, or how far back the game went wrong.
   *
   * @param history the game so far
   * @return the hint; its step is the first of {@link TrailSolver#explain}
   */
  public static TrailHint hint(History<TrailState, TrailMove> history) {
    TrailState state = history.state();
    Search search = TrailSolver.search(state, Search.STEP_LIMIT);
    TrailOutlook outlook = outlook(state, search);
    return switch (outlook) {
      case SOLVED -> new TrailHint(outlook, null, OptionalInt.of(0));
      case COMPLETABLE ->
          new TrailHint(
              outlook, Reasoner.nextStep(state, search.solutions().get(0)), OptionalInt.of(0));
      case DEAD_END -> new TrailHint(outlook, null, TrailSolver.movesToUndo(history));
      case UNDECIDED -> new TrailHint(outlook, null, OptionalInt.empty());
    };
  }

  private static TrailOutlook outlook(TrailState state, Search search) {
    if (search.count() > 0) {
      return state.status() == Status.WON ? TrailOutlook.SOLVED : TrailOutlook.COMPLETABLE;
    }
    return search.isDecided() ? TrailOutlook.DEAD_END : TrailOutlook.UNDECIDED;
  }
}
