package dev.gridpuzzle.trail.setting;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Shapes;
import java.util.List;

/** The board of one puzzle, with its holes dug: its cells, and the places of its border. */
final class Layout {
  final Brief brief;
  final Geometry geometry;

  /** The places that can hold a clue. There are none without a border. */
  final List<Cell> places;

  /** Each cell as a set. They are made once, since every draft needs them all. */
  private final CellSet[] singles;

  Layout(Brief brief, Board grid) {
    this.brief = brief;
    geometry = Geometry.of(grid, brief.steps());
    singles = new CellSet[64 * geometry.words()];
    for (int cell = geometry.all().first(); cell != END; cell = geometry.all().after(cell)) {
      singles[cell] = CellSet.of(cell);
    }
    places = brief.bordered() ? Shapes.borderAndHoles(grid) : List.of();
  }

  /** Returns the layout that has only the cells of a path. */
  Layout around(int[] path) {
    if (path.length == geometry.cellCount()) {
      return this;
    }
    boolean[] kept = new boolean[singles.length];
    for (int cell : path) {
      kept[cell] = true;
    }
    return new Layout(
        brief,
        Shapes.empty(geometry.height(), geometry.width(), cell -> kept[geometry.indexOf(cell)]));
  }

  CellSet single(int cell) {
    return singles[cell];
  }

  /** Returns the cell that a half turn puts in a cell's place, or without symmetry the cell. */
  int partner(int cell) {
    return brief.symmetric() ? geometry.opposite(cell) : cell;
  }

  /** Returns the cells that are given or hidden together with one. */
  CellSet group(int cell) {
    return singles[cell].or(singles[partner(cell)]);
  }
}
