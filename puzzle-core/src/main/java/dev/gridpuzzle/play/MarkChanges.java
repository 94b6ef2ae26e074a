package dev.gridpuzzle.play;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Placement;

/** Works out which pencil marks an action toggles. */
final class MarkChanges {
  private MarkChanges() {}

  /** Returns the marks that a placement makes stale. */
  static PencilMarks stale(Game<?, ?> game, PencilMarks marks, Placement placement) {
    PencilMarks stale = PencilMarks.none();
    for (Cell cell : marks.cells()) {
      for (int mark : marks.at(cell)) {
        if (cell.equals(placement.cell()) || game.rulesOut(placement, mark, cell)) {
          stale = stale.toggle(cell, mark);
        }
      }
    }
    return stale;
  }

  /** Returns a mark for each number in each of its open cells. */
  static <S extends GameState<S, M>, M extends Move> PencilMarks open(Game<S, M> game, S state) {
    PencilMarks open = PencilMarks.none();
    for (int number = 1; number <= game.lastNumber(state); number++) {
      for (Cell cell : game.openCells(state, number)) {
        open = open.toggle(cell, number);
      }
    }
    return open;
  }
}
