package dev.gridpuzzle.trail;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.engine.Masks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How sentences name a trail's cells and lines: counted from 1. */
final class Wording {
  private Wording() {}

  static String cell(Cell cell) {
    return "row " + (cell.row() + 1L) + ", column " + (cell.column() + 1L);
  }

  static String line(TrailClue clue) {
    return clue.lineName().toString();
  }

  /** Names a cell of a line by what the line leaves unsaid. */
  static String cellOnLine(Cell cell, TrailClue clue) {
    if (clue.isRow()) {
      return "column " + (cell.column() + 1);
    }
    return clue.isColumn() ? "row " + (cell.row() + 1) : cell(cell);
  }

  /** Names some cells as alternatives, such as "row 2, column 3 or 4". */
  static String anyOf(long mask) {
    List<Cell> cells = Masks.cells(mask);
    if (cells.size() > 1 && cells.stream().allMatch(c -> c.column() == cells.get(0).column())) {
      List<String> rows = Lists.map(cells, c -> Integer.toString(c.row() + 1));
      return "column " + (cells.get(0).column() + 1) + ", row " + Prose.or(rows);
    }
    Map<Integer, List<String>> columnsByRow = new LinkedHashMap<>();
    for (Cell cell : cells) {
      columnsByRow
          .computeIfAbsent(cell.row() + 1, row -> new ArrayList<>())
          .add(Integer.toString(cell.column() + 1));
    }
    List<String> text = new ArrayList<>();
    columnsByRow.forEach(
        (row, columns) -> text.add("row " + row + ", column " + Prose.or(columns)));
    return String.join(", or in ", text);
  }
}
