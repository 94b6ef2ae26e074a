package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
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
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** The trail, as a session plays it. */
record TrailGame(SavedGame<TrailState, TrailMove> saved) implements Game<TrailState, TrailMove> {
  @Override
  public TrailGame with(SavedGame<TrailState, TrailMove> changed) {
    return new TrailGame(changed);
  }

  @Override
  public int lastNumber() {
    return state().puzzle().lastNumber();
  }

  @Override
  public boolean hasBorder() {
    return state().puzzle().hasClues();
  }

  @Override
  public boolean takesBackMoves() {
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
  public List<Integer> choices() {
    Board board = state().board();
    BitSet placed = new BitSet();
    board.cells().forEach(cell -> placed.set(board.numberAt(cell)));
    List<Integer> missing = new ArrayList<>();
    for (int number = 1; number <= lastNumber(); number++) {
      if (!placed.get(number)) {
        missing.add(number);
      }
    }
    return List.copyOf(missing);
  }

  private boolean isMissing(int number) {
    return number >= 1 && number <= lastNumber() && state().cellOf(number).isEmpty();
  }

  @Override
  public Optional<RuleViolation> checkChoice(int number) {
    return state().checkChoice(number);
  }

  @Override
  public Hand goingOn(int from, int direction) {
    for (int step : new int[] {direction, -direction}) {
      if (isMissing(from + step)) {
        return new Hand(from + step, step);
      }
    }
    // Neither neighbour is missing, so skip over the placed numbers to the next one that is.
    for (int step : new int[] {direction, -direction}) {
      for (int next = from; next >= 1 && next <= lastNumber(); next += step) {
        if (isMissing(next)) {
          return new Hand(next, step);
        }
      }
    }
    return Hand.EMPTY;
  }

  @Override
  public List<Cell> openCells(int number) {
    return isMissing(number) ? state().openCells(number) : List.of();
  }

  @Override
  public BiPredicate<Integer, Cell> candidates() {
    return new Gaps(state())::allows;
  }

  @Override
  public List<Cell> gapEnds(int number) {
    return new Gaps(state()).ends(number);
  }

  @Override
  public Optional<Lines> lines() {
    return Optional.of(new Lines(state(), saved.marks()));
  }

  @Override
  public List<Cell> line(int number) {
    return state().puzzle().clue(number).map(TrailClue::line).orElse(List.of());
  }

  @Override
  public int clueAt(Cell place) {
    return state().puzzle().clueAt(place).map(TrailClue::number).orElse(Board.EMPTY);
  }

  @Override
  public boolean rulesOut(Placement placement, int mark, Cell cell) {
    int apart = Math.abs(mark - placement.number());
    return apart == 0
        || (apart == 1 && !state().puzzle().variant().touches(cell, placement.cell()));
  }

  @Override
  public Ending ending() {
    return Ending.WON;
  }

  @Override
  public List<Message> afterword() {
    return List.of();
  }

  @Override
  public Lesson<TrailMove> lesson(Budget budget) {
    TrailHint hint = TrailAdvisor.hint(saved.history(), budget);
    TrailStep step = hint.step().orElse(null);
    return step == null
        ? Lesson.ofDeadEnd(state(), hint)
        : Lesson.of(state().board(), step.nudge(), step.parts(), hint, step.move());
  }

  @Override
  public Notice check(Budget budget) {
    return Notice.saying(List.of(TrailAdvisor.check(state(), budget)));
  }

  @Override
  public Notice solution(Budget budget) {
    // Of several solutions, the one that the player is on the way to comes first.
    Optional<Board> solution = TrailSolver.complete(state(), budget);
    if (solution.isEmpty()) {
      solution = TrailSolver.complete(saved.history().start(), budget);
    }
    return solution.map(Notice::showing).orElse(Notice.refusing("play.no-solution-found"));
  }
}
