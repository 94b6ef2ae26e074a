package dev.gridpuzzle.words;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Names the cells of a trail, counting from 1. A square has a row and a column. Hexagons form no
 * upright columns, so each has a row and a position, which counts that row's cells from the left.
 *
 * @param hexagons the board, or null if its cells are squares
 */
public record CellNames(@Nullable Board hexagons) {
  public static final CellNames SQUARES = new CellNames(null);

  /** Returns the second number in a cell's name. */
  public int across(Cell cell) {
    if (hexagons == null) {
      return cell.column() + 1;
    }
    int position = 1;
    for (int column = 0; column < cell.column(); column++) {
      position += hexagons.contains(new Cell(cell.row(), column)) ? 1 : 0;
    }
    return position;
  }

  /** Such as "row 2, column 3". */
  public Message of(Cell cell) {
    return named("cell", cell);
  }

  /** Such as "r2c3". */
  Message label(Cell cell) {
    return named("cell.short", cell);
  }

  private Phrase named(String key, Cell cell) {
    return phrase(key)
        .withCount("row", cell.row() + 1L)
        .withCount("column", hexagons == null ? cell.column() + 1L : across(cell));
  }

  private Phrase phrase(String key) {
    return Phrase.of(hexagons == null ? key : key + ".hex");
  }

  /** Such as "row 2, column 3 or 4". */
  Message of(List<Cell> cells, Conjunction word) {
    List<Integer> rows = Lists.sortedDistinct(Lists.map(cells, Cell::row));
    List<Integer> columns = Lists.sortedDistinct(Lists.map(cells, Cell::column));
    boolean byRow = rows.size() <= columns.size() || hexagons != null;
    List<Message> lines = new ArrayList<>();
    for (int index : byRow ? rows : columns) {
      List<Cell> inLine =
          Lists.filter(cells, cell -> (byRow ? cell.row() : cell.column()) == index);
      Phrase several =
          byRow
              ? phrase("cells.in-row." + word.key)
                  .withCount("row", index + 1)
                  .with("columns", digits(Lists.map(inLine, this::across), word))
              : phrase("cells.in-column." + word.key)
                  .withCount("column", index + 1)
                  .with("rows", digits(Lists.map(inLine, cell -> cell.row() + 1), word));
      lines.add(inLine.size() == 1 ? of(inLine.get(0)) : several);
    }
    return Phrase.join(lines, "cells." + word.key, "cells." + word.key);
  }

  private static Message digits(List<Integer> counts, Conjunction word) {
    return Phrase.join(Lists.map(counts, count -> Phrase.literal(Integer.toString(count))), word);
  }
}
