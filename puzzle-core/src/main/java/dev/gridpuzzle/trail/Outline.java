package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.trail.wide.Obstacle;
import dev.gridpuzzle.words.CellNames;
import java.util.List;

/**
 * The empty board of a generator. Nothing that can be seen at once rules out a path through it.
 *
 * @param grid its cells, without a border and without outer rows and columns of holes
 * @param text the options that make it again, such as {@code size=12x12 shape=ring}
 */
record Outline(Variant variant, Board grid, String text) {
  static final String NO_HOLES_WITH_BORDER =
      "A board with border clues is a full rectangle. For a shape or holes, choose the variant hidoku, numbrix or hex";

  private static final int SMALLEST_SHAPE = 5;

  /** A square, or a hexagon of hexagons. */
  static Outline regular(Variant variant, int size) {
    if (variant != Variant.HEX) {
      return rectangle(variant, size, size);
    }
    checkSize(size, size);
    if (size % 2 == 0) {
      throw new IllegalArgumentException(
          "A hexagon has an odd count of rows. Choose "
              + (size + 1)
              + ", or "
              + size
              + "x"
              + size
              + " for a honeycomb");
    }
    return new Outline(variant, ShapeGrid.of(variant, Shape.HEXAGON, size, size), "size=" + size);
  }

  /** A rectangle, or a honeycomb. */
  static Outline rectangle(Variant variant, int width, int height) {
    checkSize(width, height);
    Board grid =
        requireNonNull(variant, "variant") == Variant.HEX
            ? ShapeGrid.honeycomb(width, height)
            : Shapes.empty(height, width, any -> true);
    return new Outline(variant, grid, "size=" + width + "x" + height);
  }

  static Outline shaped(Variant variant, Shape shape, int width, int height) {
    if (requireNonNull(shape, "shape") == Shape.HONEYCOMB && variant == Variant.HEX) {
      return rectangle(variant, width, height);
    }
    if (variant == Variant.EDGES) {
      throw new IllegalArgumentException(NO_HOLES_WITH_BORDER);
    }
    checkSize(width, height);
    String size = width + "x" + height;
    Board grid =
        Math.min(width, height) < SMALLEST_SHAPE
            ? null
            : ShapeGrid.of(variant, shape, width, height);
    if (grid == null
        || !grid.hasHoles()
        || !Shapes.isWithinLimits(grid, variant == Variant.HEX)
        || Obstacle.of(TrailPuzzle.ofGrid(variant, grid).position()) != null) {
      throw new IllegalArgumentException(
          "This shape cannot be made at "
              + size
              + " in "
              + variant.label()
              + ". Choose a larger size, or sides that differ less");
    }
    return new Outline(variant, grid, "size=" + size + " shape=" + shape.label());
  }

  /** Takes the cells of a board, and not its numbers. */
  static Outline drawn(Variant variant, Board board) {
    Board cells = Shapes.trimmed(board);
    if (!cells.hasHoles() && variant != Variant.HEX) {
      return rectangle(variant, cells.columns(), cells.rows());
    }
    if (variant == Variant.EDGES) {
      throw new IllegalArgumentException(NO_HOLES_WITH_BORDER);
    }
    Board grid = Shapes.empty(cells.rows(), cells.columns(), cells::contains);
    TrailPuzzle empty = TrailPuzzle.ofGrid(variant, grid);
    Obstacle obstacle = Obstacle.of(empty.position());
    if (obstacle != null) {
      throw new IllegalArgumentException(
          TrailConflict.of(empty, obstacle).message() + " Add or remove cells to mend that");
    }
    return new Outline(variant, grid, "shape=" + GeneratorText.drawing(grid));
  }

  private static void checkSize(int width, int height) {
    if (!Shapes.isWithinLimits(width, height)) {
      throw new IllegalArgumentException(
          "A size has sides from 2 to 50, and a width times height under 1,000, so equal sides end at 31. Found "
              + width
              + "x"
              + height);
    }
  }

  /** Returns a cell's row and column from 1, as "3,2". A hexagon has its position in the row. */
  String nameOf(Cell cell) {
    CellNames names = variant == Variant.HEX ? new CellNames(grid) : CellNames.SQUARES;
    return (cell.row() + 1) + "," + names.across(cell);
  }

  /** Returns the cell that has a {@link #nameOf name}, whose two numbers are given from 0. */
  Cell cellNamed(Cell name) {
    if (variant != Variant.HEX) {
      return name;
    }
    List<Cell> row = Lists.filter(grid.cells(), cell -> cell.row() == name.row());
    if (name.column() < 0 || name.column() >= row.size()) {
      throw new IllegalArgumentException(
          "The start is off the board: "
              + (row.isEmpty()
                  ? "rows run from 1 to " + grid.rows()
                  : "that row has positions 1 to " + row.size()));
    }
    return row.get(name.column());
  }

  boolean isBorderedSmallSquare() {
    return variant == Variant.EDGES && Shapes.isSmallSquare(grid);
  }

  boolean isSymmetric() {
    Geometry geometry = Geometry.of(grid, variant.steps);
    return Lists.all(
        grid.cells(), cell -> geometry.all().contains(geometry.opposite(geometry.indexOf(cell))));
  }

  /** Tells whether a half turn leaves one cell in its place. */
  boolean hasCentre() {
    Geometry geometry = Geometry.of(grid, variant.steps);
    int centre = geometry.centre();
    return geometry.opposite(centre) == centre && geometry.all().contains(centre);
  }
}
