package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Claim;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rules for pencil marks: where they may go, and which of them an action adds or removes. */
final class Pencil {
  /** So many take a sixth of a saved game's 1 MiB. */
  private static final int MOST_MARKS = 20_000;

  private Pencil() {}

  /** Returns the refusal of a mark, or null if it is allowed. */
  static @Nullable Notice refusal(Game<?, ?> game, int number, Cell cell) {
    Board board = game.state().board();
    if (!board.contains(cell) || board.numberAt(cell) != Board.EMPTY) {
      return Notice.refusing("play.mark-needs-empty-cell", cell);
    }
    int last = game.lastNumber();
    if (number >= 1 && number <= last) {
      return null;
    }
    String code = "play.mark-out-of-range";
    Message words = Phrase.of(code).withNumber("first", 1).withNumber("last", last);
    return Notice.refusing(
        RuleViolation.ofMessage(code, words, List.of(number, 1, last), List.of(cell)));
  }

  /** Returns the refusal of a link, or null if it is allowed. */
  static @Nullable Notice refusal(Game<?, ?> game, Cell first, Cell second) {
    Lines lines = game.lines().orElse(null);
    return lines == null
        ? Notice.refusing("play.link-needs-neighbours")
        : lines.refusal(first, second);
  }

  /** Returns the marks that a move makes impossible. */
  static PencilMarks stale(Game<?, ?> game, Move move) {
    if (!(move instanceof Placement place)) {
      return PencilMarks.none();
    }
    return select(
        game.saved().marks(),
        (mark, cell) -> cell.equals(place.cell()) || game.rulesOut(place, mark, cell));
  }

  /** Returns the links that a move makes needless or impossible. */
  static PencilMarks staleLinks(Game<?, ?> game, Move move) {
    PencilMarks marks = game.saved().marks();
    return !marks.links().isEmpty()
            && game.state() instanceof TrailState state
            && move instanceof TrailMove.Place place
            && state.play(place) instanceof MoveResult.Accepted<TrailState> played
        ? new Lines(played.orElseThrow(), marks).stale()
        : PencilMarks.none();
  }

  /** Marks each cell with all its candidates, and keeps the links. Null if they are too many. */
  static @Nullable PencilMarks filled(Game<?, ?> game) {
    PencilMarks marks = game.saved().marks();
    List<Integer> all = numbers(game);
    PencilMarks links = marks.toggleAll(select(marks, (number, cell) -> true));
    return withinLimit(candidates(game, cell -> all).toggleAll(links));
  }

  private static @Nullable PencilMarks withinLimit(PencilMarks marks) {
    return Lists.sum(marks.cells(), cell -> marks.at(cell).size()) > MOST_MARKS ? null : marks;
  }

  private static List<Integer> numbers(Game<?, ?> game) {
    List<Integer> numbers = new ArrayList<>();
    for (int number = 1; number <= game.lastNumber(); number++) {
      numbers.add(number);
    }
    return numbers;
  }

  /** Marks each cell with those of its wanted numbers that it can take. */
  private static PencilMarks candidates(Game<?, ?> game, Function<Cell, List<Integer>> wanted) {
    BiPredicate<Integer, Cell> allowed = game.candidates();
    Map<Cell, List<Integer>> byCell = new HashMap<>();
    for (Cell cell : game.state().board().cells()) {
      byCell.put(cell, Lists.filter(wanted.apply(cell), number -> allowed.test(number, cell)));
    }
    return PencilMarks.of(byCell);
  }

  /**
   * Removes the marks that some reasons rule out. The numbers and cells that the reasons are about
   * then get a mark for each choice that is left to them. Null if those are too many.
   */
  static @Nullable PencilMarks keeping(Game<?, ?> game, List<Reason> reasons) {
    List<Exclusion> exclusions =
        Lists.map(
            Lists.filter(reasons, each -> !each.isSupposed() && each.code().startsWith("trail.")),
            reason -> new Exclusion((Claim) reason));
    Set<Integer> numbers = new HashSet<>();
    Set<Cell> cells = new HashSet<>();
    for (Exclusion exclusion : exclusions) {
      numbers.addAll(exclusion.numbers());
      cells.addAll(exclusion.cells());
    }
    PencilMarks marks = game.saved().marks();
    List<Integer> every = numbers(game);
    List<Integer> named = Lists.filter(every, numbers::contains);
    PencilMarks wanted = candidates(game, cell -> cells.contains(cell) ? every : named);
    PencilMarks all =
        marks.toggleAll(select(wanted, (number, cell) -> !marks.at(cell).contains(number)));
    return withinLimit(
        all.toggleAll(
            select(
                all,
                (number, cell) -> Lists.any(exclusions, each -> each.rulesOut(number, cell)))));
  }

  private static PencilMarks select(PencilMarks marks, BiPredicate<Integer, Cell> wanted) {
    Map<Cell, List<Integer>> selected = new HashMap<>();
    for (Cell cell : marks.cells()) {
      selected.put(cell, Lists.filter(marks.at(cell), number -> wanted.test(number, cell)));
    }
    return PencilMarks.of(selected);
  }
}
