package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Tells the holes inside a board from the blank paper round its shape. */
final class Holes {
  private Holes() {}

  /** A hole that meets the outside only at a corner has a line all round it, so it is inside. */
  static List<Cell> enclosedBy(Board grid, Variant variant) {
    Set<Cell> enclosed = new LinkedHashSet<>();
    List<Cell> outside = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      for (int column = 0; column < grid.columns(); column++) {
        if (grid.numberAt(row, column) == Board.HOLE) {
          boolean atEdge =
              row == 0 || column == 0 || row == grid.rows() - 1 || column == grid.columns() - 1;
          (atEdge ? outside : enclosed).add(new Cell(row, column));
        }
      }
    }
    Variant bySides = variant == Variant.HEX ? variant : Variant.NUMBRIX;
    while (!outside.isEmpty()) {
      Cell open = outside.remove(outside.size() - 1);
      for (int near = 0; near < 9; near++) {
        Cell next = new Cell(open.row() + near / 3 - 1, open.column() + near % 3 - 1);
        if (bySides.touches(open, next) && enclosed.remove(next)) {
          outside.add(next);
        }
      }
    }
    return List.copyOf(enclosed);
  }
}
