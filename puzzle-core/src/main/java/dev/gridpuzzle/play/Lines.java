package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for the lines that a player notes in a trail: where they go, and how they fill in. */
final class Lines {
  private final TrailState state;
  private final Board board;
  private final PencilMarks marks;

  Lines(TrailState state, PencilMarks marks) {
    this.state = state;
    this.board = state.board();
    this.marks = marks;
  }

  /**
   * Tells whether a timeline stands between two placements that filled in a line together. Only the
   * last of those removes the line, so a saved game needs no other sign that they are one action.
   */
  static boolean isHalfFilled(Timeline<?, ?> timeline) {
    if (!(timeline.history().lastMove().orElse(null) instanceof Placement last)) {
      return false;
    }
    return Lists.any(
        timeline.marks().linkedTo(last.cell()),
        other -> timeline.history().state().board().numberAt(other) != Board.EMPTY);
  }

  /** Returns why two cells cannot be linked, or null if they can be, or already are. */
  @Nullable Notice refusal(Cell first, Cell second) {
    if (marks.linkedTo(first).contains(second)) {
      return null;
    }
    boolean inside = board.contains(first) && board.contains(second);
    if (!inside || !state.puzzle().variant().touches(first, second)) {
      return Notice.refusing("play.link-needs-neighbours", second);
    }
    if (!isEmpty(first) && !isEmpty(second)) {
      return Notice.refusing("play.link-needs-empty-cell", first, second);
    }
    for (Cell end : List.of(first, second)) {
      if (marks.linkedTo(end).size() >= room(end)) {
        return Notice.refusing("play.too-many-links", end);
      }
    }
    return null;
  }

  /** Counts the neighbours on the path that a cell still lacks. */
  private int room(Cell cell) {
    int number = board.numberAt(cell);
    return number == Board.EMPTY
        ? 2
        : Lists.count(List.of(number - 1, number + 1), next -> state.checkChoice(next).isEmpty());
  }

  /** Returns the links that the numbers have made needless or impossible. */
  PencilMarks stale() {
    PencilMarks stale = PencilMarks.none();
    for (PencilMarks.Link link : marks.links()) {
      boolean numbered = !isEmpty(link.first()) && !isEmpty(link.second());
      if (numbered || room(link.first()) == 0 || room(link.second()) == 0) {
        stale = stale.toggleLink(link.first(), link.second());
      }
    }
    return stale;
  }

  /** Lists the placements for every line that the rules let be numbered in only one way. */
  List<Placement> numbering() {
    List<Placement> all = new ArrayList<>();
    Lines now = this;
    // Filling in one line may decide another that begins at the same number.
    for (List<TrailMove.Place> run = firstRun(); !run.isEmpty(); run = now.firstRun()) {
      all.addAll(run);
      now = new Lines(now.after(run).orElseThrow(), marks);
    }
    return all;
  }

  private List<TrailMove.Place> firstRun() {
    for (PencilMarks.Link link : marks.links()) {
      if (isEmpty(link.first()) != isEmpty(link.second())) {
        List<Cell> line =
            isEmpty(link.first())
                ? follow(link.second(), link.first())
                : follow(link.first(), link.second());
        List<TrailMove.Place> up = count(line, Hand.UP);
        List<TrailMove.Place> down = count(line, Hand.DOWN);
        if (up.isEmpty() != down.isEmpty()) {
          return up.isEmpty() ? down : up;
        }
      }
    }
    return List.of();
  }

  /** Lists a line's cells from a number up to the next number, its loose end, or a fork. */
  private List<Cell> follow(Cell number, Cell next) {
    List<Cell> line = new ArrayList<>(List.of(number, next));
    for (Cell end = next; isEmpty(end) && marks.linkedTo(end).size() == 2; ) {
      List<Cell> both = marks.linkedTo(end);
      end = both.get(both.get(0).equals(line.get(line.size() - 2)) ? 1 : 0);
      line.add(end);
    }
    return line;
  }

  /** Counts along a line from its first cell. Returns nothing if that breaks a rule. */
  private List<TrailMove.Place> count(List<Cell> line, int step) {
    List<TrailMove.Place> run = new ArrayList<>();
    int number = board.numberAt(line.get(0));
    for (Cell cell : line.subList(1, line.size())) {
      number += step;
      if (isEmpty(cell)) {
        run.add(new TrailMove.Place(number, cell));
      } else if (board.numberAt(cell) != number) {
        return List.of();
      }
    }
    return after(run).rejection().isEmpty() ? run : List.of();
  }

  private MoveResult<TrailState> after(List<TrailMove.Place> run) {
    MoveResult<TrailState> result = new MoveResult.Accepted<>(state);
    for (int i = 0; i < run.size() && result.rejection().isEmpty(); i++) {
      result = result.orElseThrow().play(run.get(i));
    }
    return result;
  }

  private boolean isEmpty(Cell cell) {
    return board.numberAt(cell) == Board.EMPTY;
  }
}
