package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Solutions;
import dev.gridpuzzle.trail.prover.Prover;
import dev.gridpuzzle.trail.solving.Engines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Solves, grades and diagnoses trails. Every search stops after a fixed count of steps, so answers
 * are the same on every machine. Only a large board with very few clues reaches the standard limit,
 * after a few seconds on a JVM. Pass a {@link Budget} to stop sooner.
 */
public final class TrailSolver {
  /**
   * The standard limit on explaining a position with several solutions, beyond the small squares.
   */
  private static final int MOST_TO_EXPLAIN = 5_000_000;

  private TrailSolver() {}

  /**
   * Counts solutions up to a limit. A limit of 2 tells a sound puzzle from a broken one.
   *
   * @param puzzle the puzzle
   * @param limit the count to stop at, at least 1
   * @return the count, at most the limit; or empty if the search reached its step limit first
   * @throws IllegalArgumentException if the limit is under 1
   */
  public static OptionalInt countSolutions(TrailPuzzle puzzle, int limit) {
    return countSolutions(puzzle, limit, Budget.standard());
  }

  /**
   * {@return the result of {@link #countSolutions(TrailPuzzle, int)}, within a budget}
   *
   * @param puzzle the puzzle
   * @param limit the count to stop at, at least 1
   * @param budget the most work to do
   * @throws IllegalArgumentException if the limit is under 1
   */
  public static OptionalInt countSolutions(TrailPuzzle puzzle, int limit, Budget budget) {
    if (limit < 1) {
      throw new IllegalArgumentException("The limit is at least 1, not " + limit);
    }
    Solutions search = Engines.search(puzzle.position(), limit, new Meter(budget));
    return search.isDecided() ? OptionalInt.of(search.count()) : OptionalInt.empty();
  }

  /**
   * {@return a puzzle's solution and grade, two solutions that differ, or the clues that conflict}
   *
   * @param puzzle the puzzle
   */
  public static TrailAnalysis analyze(TrailPuzzle puzzle) {
    return analyze(puzzle, Budget.standard());
  }

  /**
   * {@return the result of {@link #analyze(TrailPuzzle)}, within a budget}
   *
   * @param puzzle the puzzle
   * @param budget the most work to do
   */
  public static TrailAnalysis analyze(TrailPuzzle puzzle, Budget budget) {
    return new TrailAnalysis(puzzle, new Meter(budget));
  }

  /**
   * {@return the missing placements in rising order, or empty as for {@link #complete}}
   *
   * @param state the position
   */
  public static Optional<List<TrailMove>> solve(TrailState state) {
    return solve(state, Budget.standard());
  }

  /**
   * {@return the result of {@link #solve(TrailState)}, within a budget}
   *
   * @param state the position
   * @param budget the most work to do
   */
  public static Optional<List<TrailMove>> solve(TrailState state, Budget budget) {
    return complete(state, budget).map(full -> movesTo(full, state.board()));
  }

  private static List<TrailMove> movesTo(Board full, Board board) {
    List<Cell> empty = Lists.filter(board.cells(), cell -> board.numberAt(cell) == Board.EMPTY);
    List<TrailMove> moves =
        new ArrayList<>(Lists.map(empty, cell -> new TrailMove.Place(full.numberAt(cell), cell)));
    moves.sort(Comparator.comparingInt(TrailMove::number));
    return List.copyOf(moves);
  }

  /**
   * {@return a full inner grid that keeps the numbers placed} It is empty if there is none, or if
   * the search reached its step limit. {@link TrailAdvisor#check} tells those apart.
   *
   * @param state the position
   */
  public static Optional<Board> complete(TrailState state) {
    return complete(state, Budget.standard());
  }

  /**
   * {@return the result of {@link #complete(TrailState)}, within a budget}
   *
   * @param state the position
   * @param budget the most work to do
   */
  public static Optional<Board> complete(TrailState state, Budget budget) {
    Solutions found = search(state, new Meter(budget));
    return found.count() == 0 ? Optional.empty() : Optional.of(found.solution(0).toBoard());
  }

  /**
   * Reasons from a position, by an easy step while there is one, and otherwise by the one that is
   * shortest to explain. The hardest step from a puzzle's start is its grade. Where no reasoning
   * helps, a {@link TrailTechnique#SEARCH} step follows.
   *
   * @param state the position
   * @return one step for each empty cell; none if there is no solution, or the steps ran out
   */
  public static List<TrailStep> explain(TrailState state) {
    return explain(state, Budget.standard());
  }

  /**
   * {@return the result of {@link #explain(TrailState)}, within a budget}
   *
   * @param state the position
   * @param budget the most work to do
   */
  public static List<TrailStep> explain(TrailState state, Budget budget) {
    Meter meter = new Meter(budget);
    List<TrailStep> steps = new ArrayList<>();
    Solutions found = searchForHint(state, meter);
    while (found.count() > 0 && state.status() == Status.PLAYING) {
      int lastPlaced = steps.isEmpty() ? 0 : steps.get(steps.size() - 1).move().number();
      TrailStep step = nextStep(state, found, lastPlaced, meter);
      boolean tooLong =
          budget.steps().isEmpty()
              && !state.puzzle().isSmallSquare()
              && !found.isUnique()
              && meter.spent() > MOST_TO_EXPLAIN;
      if (step == null || tooLong) {
        return List.of();
      }
      steps.add(step);
      state = state.play(step.move()).orElseThrow();
      if (found.count() > 1
          && found.solution(1).cellOf(step.move().number())
              != found.solution(0).cellOf(step.move().number())) {
        found = searchForHint(state, meter);
      }
    }
    return found.count() == 0 ? List.of() : List.copyOf(steps);
  }

  /**
   * Finds where a game went wrong.
   *
   * @param history the game
   * @return 0 if it can be completed as it stands, or else the fewest moves to take back until it
   *     can; empty if it never could, or the search reached its step limit
   */
  public static OptionalInt movesToUndo(History<TrailState, TrailMove> history) {
    return movesToUndo(history, Budget.standard());
  }

  /**
   * {@return the result of {@link #movesToUndo(History)}, within a budget}
   *
   * @param history the game
   * @param budget the most work to do
   */
  public static OptionalInt movesToUndo(History<TrailState, TrailMove> history, Budget budget) {
    return movesToUndo(history, new Meter(budget));
  }

  static OptionalInt movesToUndo(History<TrailState, TrailMove> history, Meter meter) {
    // The searches share one search's limit, so that a long history cannot multiply it.
    int stepsLeft = meter.left();
    for (int moves = 0; ; moves++, history = history.undo()) {
      TrailState state = history.state();
      Solutions search = Engines.search(state.position(), 1, stepsLeft, meter);
      if (search.count() > 0) {
        return OptionalInt.of(moves);
      }
      if (!search.isDecided() || !history.canUndo()) {
        return OptionalInt.empty();
      }
      stepsLeft -= search.steps();
    }
  }

  /**
   * Returns the next step, or null if the meter runs out.
   *
   * @param lastPlaced the number that was placed last, or 0 for none
   */
  static @Nullable TrailStep nextStep(
      TrailState state, Solutions solutions, int lastPlaced, Meter meter) {
    Prover.Finding found =
        Prover.next(state.puzzle().cluePlaces(), state.position(), solutions, lastPlaced, meter);
    return found == null ? null : new TrailStep(state.puzzle(), found);
  }

  /** Beyond the small squares, a hint must also know whether there is a second solution. */
  static Solutions searchForHint(TrailState state, Meter meter) {
    return Engines.search(state.position(), state.puzzle().isSmallSquare() ? 1 : 2, meter);
  }

  static Solutions search(TrailState state, Meter meter) {
    return Engines.search(state.position(), 1, meter);
  }
}
