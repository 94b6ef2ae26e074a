package dev.gridpuzzle.trail;

import static java.lang.Math.abs;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Shapes;

/** Lays a shape over a grid. Seeds depend on every cell that it chooses. */
final class ShapeGrid {
  private ShapeGrid() {}

  /** Returns an empty board, without outer rows and columns that have no cell. */
  static Board of(Variant variant, Shape shape, int width, int height) {
    Board grid =
        switch (variant) {
          case HEX -> hexagons(shape, width, height);
          case NUMBRIX -> inBlocks(squares(shape, width / 2, height / 2), width, height);
          case EDGES, HIDOKU -> squares(shape, width, height);
        };
    return Shapes.trimmed(withoutDeadEnds(variant, Shapes.trimmed(grid)));
  }

  /** Returns rows of hexagons that are equally long. */
  static Board honeycomb(int width, int height) {
    return Shapes.empty(
        height, width + Shapes.skew(height), cell -> Shapes.isInHoneycomb(width, height, cell));
  }

  private static Board squares(Shape shape, int width, int height) {
    return Shapes.empty(
        height,
        width,
        cell -> {
          int across = 2 * cell.column() + 1 - width;
          int down = 2 * cell.row() + 1 - height;
          boolean pierced =
              shape == Shape.HONEYCOMB
                  && abs(across) < width - 1
                  && abs(down) < height - 1
                  && abs(down) / 2 % 2 == 0
                  && (abs(across) / 2 + abs(down) / 2) % 4 == 0;
          return !pierced && shape.covers((double) across / width, (double) down / height);
        });
  }

  /** Doubles each cell. On an odd side, the middle line is there once more. */
  private static Board inBlocks(Board blocks, int width, int height) {
    return Shapes.empty(
        height,
        width,
        cell -> blocks.contains(new Cell(block(cell.row(), height), block(cell.column(), width))));
  }

  private static int block(int line, int lines) {
    return (line < lines / 2 ? line : line - lines % 2) / 2;
  }

  /** The middle row has the full width. To be symmetric, every second row is one cell shorter. */
  private static Board hexagons(Shape shape, int width, int height) {
    return Shapes.empty(
        height,
        width + height,
        cell -> {
          int across = 2 * cell.column() + 1 - width + cell.row() - 3 * (height / 2);
          int down = 2 * cell.row() + 1 - height;
          return abs(across) < width
              && shape.covers((double) across / width, (double) down / height);
        });
  }

  /** A cell with one neighbour would fix an end of the path, and three would leave no path. */
  private static Board withoutDeadEnds(Variant variant, Board grid) {
    Geometry geometry = Geometry.of(grid, variant.steps);
    return Shapes.empty(
        grid.rows(),
        grid.columns(),
        cell -> grid.contains(cell) && geometry.around(geometry.indexOf(cell)).size() > 1);
  }
}
