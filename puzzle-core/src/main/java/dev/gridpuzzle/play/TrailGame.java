package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.trail.TrailAdvisor;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailHint;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.TrailStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The trail, as a session plays it. */
final class TrailGame implements Game<TrailState, TrailMove> {
  static final TrailGame INSTANCE = new TrailGame();

  private TrailGame() {}

  @Override
  public int lastNumber(TrailState state) {
    return state.puzzle().lastNumber();
  }

  @Override
  public boolean hasBorder(TrailState state) {
    return state.puzzle().hasClues();
  }

  @Override
  public boolean hidesNothing() {
    return true;
  }

  @Override
  public TrailMove placement(int number, Cell cell) {
    return new TrailMove.Place(number, cell);
  }

  @Override
  public TrailMove erasure(int number) {
    return new TrailMove.Erase(number);
  }

  @Override
  public List<Integer> choices(TrailState state) {
    List<Integer> missing = new ArrayList<>();
    for (int number = 1; number <= lastNumber(state); number++) {
      if (isMissing(state, number)) {
        missing.add(number);
      }
    }
    return List.copyOf(missing);
  }

  private boolean isMissing(TrailState state, int number) {
    return number >= 1 && number <= lastNumber(state) && state.cellOf(number).isEmpty();
  }

  @Override
  public Optional<RuleViolation> checkChoice(TrailState state, int number) {
    return state.checkChoice(number);
  }

  @Override
  public Hand goingOn(TrailState state, int from, int direction) {
    for (int step : new int[] {direction, -direction}) {
      int next = from + step;
      if (isMissing(state, next)) {
        return new Hand(next, step);
      }
    }
    // Both neighbours are placed, so the path goes on at the far end of the numbers that are there.
    for (int step : new int[] {direction, -direction}) {
      for (int next = from; next >= 1 && next <= lastNumber(state); next += step) {
        if (isMissing(state, next)) {
          return new Hand(next, step);
        }
      }
    }
    return Hand.EMPTY;
  }

  @Override
  public List<Cell> openCells(TrailState state, int number) {
    return isMissing(state, number) ? state.openCells(number) : List.of();
  }

  @Override
  public List<Cell> line(TrailState state, int number) {
    return state.puzzle().clue(number).map(TrailClue::line).orElse(List.of());
  }

  @Override
  public int clueAt(TrailState state, Cell place) {
    return state.puzzle().clueAt(place).map(TrailClue::number).orElse(Board.EMPTY);
  }

  @Override
  public boolean rulesOut(Placement placement, int mark, Cell cell) {
    int apart = Math.abs(mark - placement.number());
    return apart == 0 || (apart == 1 && !cell.touches(placement.cell()));
  }

  @Override
  public Ending ending(TrailState over) {
    return Ending.WON;
  }

  @Override
  public List<Message> afterword(History<TrailState, TrailMove> history) {
    return List.of();
  }

  @Override
  public Lesson lesson(SavedGame<TrailState, TrailMove> saved, Budget budget) {
    TrailHint hint = TrailAdvisor.hint(saved.history(), budget);
    TrailStep step = hint.step().orElse(null);
    return step == null
        ? Lesson.ofDeadEnd(saved.history().state(), hint)
        : Lesson.of(step.nudge(), step.reasons(), hint, step.move());
  }

  @Override
  public Notice check(TrailState state, Budget budget) {
    return Notice.saying(List.of(TrailAdvisor.check(state, budget)));
  }

  @Override
  public Notice solution(History<TrailState, TrailMove> history, Budget budget) {
    // Of several solutions, the one that the player is on the way to comes first.
    Optional<Board> solution = TrailSolver.complete(history.state(), budget);
    solution = solution.isPresent() ? solution : TrailSolver.complete(history.start(), budget);
    return solution.map(Notice::showing).orElse(Notice.refusing("play.no-solution-found"));
  }
}
