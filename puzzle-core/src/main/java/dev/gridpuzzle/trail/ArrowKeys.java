package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.Lists;
import java.util.List;

/** Finds the cell that lies next in a direction. A step is 1 or -1. */
record ArrowKeys(Tiling tiling, Board grid, boolean hexagons) {
  Cell along(Cell from, int step) {
    return nearest(
        Lists.filter(row(from.row()), cell -> (cell.column() - from.column()) * step > 0), from);
  }

  Cell across(Cell from, int step) {
    List<Cell> nextRow = List.of();
    for (int row = from.row() + step; nextRow.isEmpty() && isRow(row); row += step) {
      nextRow = row(row);
    }
    // Jump over holes only if the next row can still be entered straight from a cell of this one.
    boolean mayJump = Lists.any(nextRow, cell -> grid.contains(inLine(cell, from.row())));
    for (int row = from.row() + step; mayJump && isRow(row); row += step) {
      if (grid.contains(inLine(from, row))) {
        return inLine(from, row);
      }
    }
    return nearest(nextRow, from);
  }

  private boolean isRow(int row) {
    return row >= 0 && row < grid.rows();
  }

  private List<Cell> row(int row) {
    return Lists.filter(grid.cells(), cell -> cell.row() == row);
  }

  /** The place straight above or below a cell, or for hexagons on the same zigzag. */
  private Cell inLine(Cell cell, int row) {
    return new Cell(row, cell.column() + (hexagons ? cell.row() / 2 - row / 2 : 0));
  }

  private Cell nearest(List<Cell> cells, Cell from) {
    Tiling.Point middle = tiling.centre(from);
    Cell best = from;
    for (Cell cell : cells) {
      if (best.equals(from)
          || tiling.distanceSquared(cell, middle) < tiling.distanceSquared(best, middle)) {
        best = cell;
      }
    }
    return best;
  }
}
