package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.words.Claim;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The rules for pencil marks: where they may go, and which of them an action adds or removes. */
final class Pencil {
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

  /** Returns the marks that a move makes impossible. */
  static PencilMarks stale(Game<?, ?> game, Move move) {
    if (!(move instanceof Placement place)) {
      return PencilMarks.none();
    }
    return select(
        game.saved().marks(),
        (mark, cell) -> cell.equals(place.cell()) || game.rulesOut(place, mark, cell));
  }

  /** Returns a mark for each number in each of its open cells. */
  static PencilMarks open(Game<?, ?> game) {
    Map<Cell, List<Integer>> byCell = new HashMap<>();
    for (int number = 1; number <= game.lastNumber(); number++) {
      for (Cell cell : game.openCells(number)) {
        byCell.computeIfAbsent(cell, any -> new ArrayList<>()).add(number);
      }
    }
    PencilMarks open = PencilMarks.none();
    for (Map.Entry<Cell, List<Integer>> marks : byCell.entrySet()) {
      open = open.with(marks.getKey(), marks.getValue());
    }
    return open;
  }

  /**
   * Removes the marks that some reasons rule out. The numbers and cells that the reasons are about
   * then get a mark for each choice that is left to them.
   */
  static PencilMarks keeping(Game<?, ?> game, List<Reason> reasons) {
    PencilMarks marks = game.saved().marks();
    PencilMarks possible = open(game);
    Set<Integer> numbers = new HashSet<>();
    Set<Cell> cells = new HashSet<>();
    for (Reason reason :
        Lists.filter(reasons, each -> !each.isSupposed() && each.code().startsWith("trail."))) {
      Exclusion exclusion = new Exclusion((Claim) reason);
      numbers.addAll(exclusion.numbers());
      cells.addAll(exclusion.cells());
      possible = possible.toggleAll(select(possible, exclusion::rulesOut));
      marks = marks.toggleAll(select(marks, exclusion::rulesOut));
    }
    PencilMarks kept = marks;
    return kept.toggleAll(
        select(
            possible,
            (number, cell) ->
                (numbers.contains(number) || cells.contains(cell))
                    && !kept.at(cell).contains(number)));
  }

  private static PencilMarks select(PencilMarks marks, BiPredicate<Integer, Cell> wanted) {
    PencilMarks selected = PencilMarks.none();
    for (Cell cell : marks.cells()) {
      List<Integer> numbers = Lists.filter(marks.at(cell), number -> wanted.test(number, cell));
      selected = numbers.isEmpty() ? selected : selected.with(cell, numbers);
    }
    return selected;
  }
}
