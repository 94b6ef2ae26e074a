package dev.gridpuzzle.play;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.internal.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/** Works out which pencil marks an action toggles. */
final class Pencil {
  private Pencil() {}

  /** Returns the marks that a placement makes stale. */
  static PencilMarks stale(Game<?, ?> game, PencilMarks marks, Placement placement) {
    return select(
        marks,
        (mark, cell) -> cell.equals(placement.cell()) || game.rulesOut(placement, mark, cell));
  }

  /** Returns a mark for each number in each of its open cells. */
  static PencilMarks open(Game<?, ?> game) {
    PencilMarks open = PencilMarks.none();
    for (int number = 1; number <= game.lastNumber(); number++) {
      for (Cell cell : game.openCells(number)) {
        open = open.toggle(cell, number);
      }
    }
    return open;
  }

  /**
   * Returns the marks with what some reasons leave to the numbers and cells that they are about.
   */
  static PencilMarks keeping(Game<?, ?> game, PencilMarks marks, List<Reason> reasons) {
    PencilMarks possible = open(game);
    Set<Integer> numbers = new HashSet<>();
    Set<Cell> cells = new HashSet<>();
    for (Reason reason :
        Lists.filter(reasons, each -> !each.isSupposed() && each.code().startsWith("trail."))) {
      Exclusion exclusion = new Exclusion(reason);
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
      for (int number : marks.at(cell)) {
        selected = wanted.test(number, cell) ? selected.toggle(cell, number) : selected;
      }
    }
    return selected;
  }
}
