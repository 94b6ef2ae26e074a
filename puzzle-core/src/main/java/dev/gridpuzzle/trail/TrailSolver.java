package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.trail.engine.Search;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Solves, grades and diagnoses trails. Every search stops after a fixed count of steps, a few
 * seconds at worst, so answers are the same on every machine. Only a large board with very few
 * clues reaches that limit.
 */
public final class TrailSolver {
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
    if (limit < 1) {
      throw new IllegalArgumentException("The limit is at least 1, not " + limit);
    }
    Search search = Search.run(puzzle.size(), puzzle.position(), limit, Search.STEP_LIMIT);
    return search.isDecided() ? OptionalInt.of(search.count()) : OptionalInt.empty();
  }

  /**
   * Finds out all there is to say of a puzzle.
   *
   * @param puzzle the puzzle
   * @return its solution and grade, two solutions that differ, or the clues that conflict
   */
  public static TrailAnalysis analyze(TrailPuzzle puzzle) {
    return new TrailAnalysis(puzzle);
  }

  /**
   * Finds a win.
   *
   * @param state the position
   * @return a placement for each missing number, in rising order; or empty as for {@link #complete}
   */
  public static Optional<List<TrailMove>> solve(TrailState state) {
    return complete(state)
        .map(
            full ->
                full.cells().stream()
                    .filter(cell -> state.board().numberAt(cell) == Board.EMPTY)
                    .<TrailMove>map(cell -> new TrailMove.Place(full.numberAt(cell), cell))
                    .sorted(Comparator.comparingInt(TrailMove::number))
                    .toList());
  }

  /**
   * Fills the grid.
   *
   * @param state the position
   * @return a full inner grid that keeps the numbers placed; or empty if there is none, or the
   *     search reached its step limit, which {@link TrailAdvisor#check} tells apart
   */
  public static Optional<Board> complete(TrailState state) {
    return search(state, Search.STEP_LIMIT).solutions().stream()
        .findFirst()
        .map(state.puzzle()::toBoard);
  }

  /**
   * Reasons from a position, always by the easiest step there is. The hardest step from a puzzle's
   * start is its grade. Where the levels are stuck, a {@link TrailTechnique#SEARCH} step follows.
   *
   * @param state the position
   * @return one step for each empty cell; none if {@link #solve} finds no solution
   */
  public static List<TrailStep> explain(TrailState state) {
    List<TrailStep> steps = new ArrayList<>();
    List<long[]> solutions = search(state, Search.STEP_LIMIT).solutions();
    while (!solutions.isEmpty() && state.status() == Status.PLAYING) {
      TrailStep step = Reasoner.nextStep(state, solutions.get(0));
      steps.add(step);
      state = state.play(step.move()).orElseThrow();
    }
    return List.copyOf(steps);
  }

  /**
   * Finds where a game went wrong.
   *
   * @param history the game
   * @return 0 if it can be completed as it stands, or else the fewest moves to take back until it
   *     can; empty if it never could, or the search reached its step limit
   */
  public static OptionalInt movesToUndo(History<TrailState, TrailMove> history) {
    int stepsLeft = Search.STEP_LIMIT;
    for (int moves = 0; ; moves++, history = history.undo()) {
      Search search = search(history.state(), stepsLeft);
      if (search.count() > 0) {
        return OptionalInt.of(moves);
      }
      if (!search.isDecided() || !history.canUndo()) {
        return OptionalInt.empty();
      }
      stepsLeft -= search.steps();
    }
  }

  static Search search(TrailState state, int stepLimit) {
    return Search.run(state.puzzle().size(), state.position(), 1, stepLimit);
  }
}
