package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.Shapes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a board's cells lie in a drawing. Lengths are in widths of a cell, from the top left of the
 * rectangle that {@link #width} and {@link #height} measure. Hexagons stand on a corner. A border
 * of clues lies outside that rectangle.
 */
public final class Tiling {
  /**
   * A point of the drawing.
   *
   * @param x how far right it is
   * @param y how far down it is
   */
  public record Point(double x, double y) {}

  /** The direction of an arrow key. */
  public enum Direction {
    /** Towards the first row. */
    UP,
    /** Towards the last row. */
    DOWN,
    /** Towards the start of the row. */
    LEFT,
    /** Towards the end of the row. */
    RIGHT
  }

  /** A side of a cell. They are counted clockwise, and each begins at the corner of its index. */
  private record Side(Cell cell, int index) {}

  private static final double HEXAGON_ROW = Math.sqrt(3) / 2;

  // For each side: its first corner in halves of a cell and thirds of a row, and the cell beyond.
  private static final double[][] SQUARE = {
    {-1, -1.5, -1, 0}, {1, -1.5, 0, 1}, {1, 1.5, 1, 0}, {-1, 1.5, 0, -1}
  };
  private static final double[][] HEXAGON = {
    {0, -2, -1, 1}, {1, -1, 0, 1}, {1, 1, 1, 0}, {0, 2, 1, -1}, {-1, 1, 0, -1}, {-1, -1, -1, 0}
  };

  private final Board grid;
  private final boolean hexagons;
  private final double left;
  private final double width;

  private Tiling(Board grid, boolean hexagons) {
    this.grid = grid;
    this.hexagons = hexagons;
    double least = hexagons ? Double.MAX_VALUE : 0;
    double most = hexagons ? 0 : grid.columns() - 1;
    for (Cell cell : grid.cells()) {
      least = Math.min(least, across(cell));
      most = Math.max(most, across(cell));
    }
    left = Math.min(least, most);
    width = most - left + 1;
  }

  /**
   * {@return the tiling of a puzzle's inner grid}
   *
   * @param puzzle the puzzle
   */
  public static Tiling of(TrailPuzzle puzzle) {
    return of(puzzle.variant(), puzzle.givens());
  }

  /**
   * {@return the tiling of any grid}
   *
   * @param variant {@link Variant#HEX} for hexagons, and any other for squares
   * @param grid a grid without border, whose numbers do not matter
   */
  public static Tiling of(Variant variant, Board grid) {
    return new Tiling(grid, variant.equals(Variant.HEX));
  }

  /**
   * {@return the width of the drawing, without any border} For squares it spans every column, even
   * one of holes. For hexagons it reaches from the leftmost cell to the rightmost.
   */
  public double width() {
    return width;
  }

  /**
   * {@return the height of the drawing, without any border} It spans every row, even one of holes.
   */
  public double height() {
    return (grid.rows() - 1) * rowHeight() + 2 * halfHeight();
  }

  /**
   * {@return the middle of a cell}
   *
   * @param place any cell, also a hole or a place of the border
   */
  public Point centre(Cell place) {
    return point(place, 0, 0);
  }

  /**
   * {@return the corners of a cell, clockwise}
   *
   * @param place any cell, also a hole or a place of the border
   */
  public List<Point> corners(Cell place) {
    return Lists.map(sidesOf(place), this::start);
  }

  /**
   * {@return the cell of the inner grid under a point, or empty anywhere else} It never gives a
   * hole or a place of the border. A clue under a point is at {@code new Cell((int) Math.floor(y),
   * (int) Math.floor(x))}.
   *
   * @param point any point
   */
  public Optional<Cell> cellAt(Point point) {
    int above = (int) Math.floor((point.y - halfHeight()) / rowHeight());
    Cell upper = inRow(above, point.x);
    Cell lower = inRow(above + 1, point.x);
    Cell nearest = distanceSquared(upper, point) < distanceSquared(lower, point) ? upper : lower;
    boolean near = distanceSquared(nearest, point) < 1;
    return near && grid.contains(nearest) ? Optional.of(nearest) : Optional.empty();
  }

  /**
   * {@return the lines round the board and round its holes} Each ends where it began, and has the
   * cells on its right. So they can be filled as one shape, by either rule of winding.
   */
  public List<List<Point>> outline() {
    List<List<Point>> loops = new ArrayList<>();
    Set<Side> drawn = new HashSet<>();
    for (Cell cell : grid.cells()) {
      for (Side first : Lists.filter(sidesOf(cell), side -> !grid.contains(beyond(side)))) {
        List<Point> loop = new ArrayList<>();
        for (Side side = first; drawn.add(side); side = alongTheEdge(side)) {
          loop.add(start(side));
        }
        if (!loop.isEmpty()) {
          loop.add(loop.get(0));
          loops.add(List.copyOf(loop));
        }
      }
    }
    return List.copyOf(loops);
  }

  /**
   * {@return the holes that have a line all round them, row by row} Left blank, they would look
   * like cells. Any other hole is open to the outside.
   */
  public List<Cell> innerHoles() {
    Set<Cell> inner = new LinkedHashSet<>();
    List<Cell> open = new ArrayList<>();
    for (Cell place : Shapes.borderAndHoles(grid)) {
      (Shapes.isInRectangle(grid, place.row(), place.column()) ? inner : open).add(place);
    }
    while (!open.isEmpty()) {
      List<Cell> beside = Lists.map(sidesOf(open.remove(open.size() - 1)), this::beyond);
      open.addAll(Lists.filter(beside, inner::remove));
    }
    return List.copyOf(inner);
  }

  /** {@return each side that two cells share, as its two ends} */
  public List<List<Point>> innerSides() {
    List<List<Point>> lines = new ArrayList<>();
    for (Cell cell : grid.cells()) {
      for (Side side : sidesOf(cell)) {
        if (grid.contains(beyond(side)) && beyond(side).compareTo(cell) > 0) {
          lines.add(List.of(start(side), start(turned(side, 1))));
        }
      }
    }
    return List.copyOf(lines);
  }

  /**
   * Tells where an arrow key leads. It jumps over holes, goes up and down hexagons in a zigzag, and
   * follows a sloping edge. Every cell can be reached so.
   *
   * @param from a cell of the board
   * @param direction the key
   * @return the next cell, or the same one if there is none that way
   */
  public Cell next(Cell from, Direction direction) {
    ArrowKeys keys = new ArrowKeys(this, grid, hexagons);
    return switch (direction) {
      case UP -> keys.across(from, -1);
      case DOWN -> keys.across(from, 1);
      case LEFT -> keys.along(from, -1);
      case RIGHT -> keys.along(from, 1);
    };
  }

  private Cell inRow(int row, double x) {
    return new Cell(row, (int) Math.floor(x + left - across(new Cell(row, 0))));
  }

  double distanceSquared(Cell cell, Point point) {
    Point middle = centre(cell);
    return (middle.x - point.x) * (middle.x - point.x)
        + (middle.y - point.y) * (middle.y - point.y);
  }

  /** Turns round the side's end, from cell to cell, until it meets the edge again. */
  private Side alongTheEdge(Side side) {
    Side next = turned(side, 1);
    while (grid.contains(beyond(next))) {
      next = turned(new Side(beyond(next), next.index), sides().length / 2 + 1);
    }
    return next;
  }

  private List<Side> sidesOf(Cell cell) {
    List<Side> all = new ArrayList<>();
    for (int index = 0; index < sides().length; index++) {
      all.add(new Side(cell, index));
    }
    return all;
  }

  private Side turned(Side side, int steps) {
    return new Side(side.cell, (side.index + steps) % sides().length);
  }

  private Point start(Side side) {
    return point(side.cell, sides()[side.index][0], sides()[side.index][1]);
  }

  private Cell beyond(Side side) {
    double[] table = sides()[side.index];
    return new Cell(side.cell.row() + (int) table[2], side.cell.column() + (int) table[3]);
  }

  /** Rounds only once, so that cells agree exactly on a corner that they share. */
  private Point point(Cell cell, double halves, double thirds) {
    return new Point(
        across(cell) - left + (halves + 1) / 2,
        (3.0 * cell.row() + thirds - sides()[0][1]) * rowHeight() / 3);
  }

  private double across(Cell cell) {
    return cell.column() + (hexagons ? cell.row() / 2.0 : 0);
  }

  private double[][] sides() {
    return hexagons ? HEXAGON : SQUARE;
  }

  private double rowHeight() {
    return hexagons ? HEXAGON_ROW : 1;
  }

  private double halfHeight() {
    return centre(new Cell(0, 0)).y;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Tiling that
        && hexagons == that.hexagons
        && grid.rows() == that.grid.rows()
        && width == that.width
        && grid.cells().equals(that.grid.cells());
  }

  @Override
  public int hashCode() {
    return grid.cells().hashCode();
  }

  @Override
  public String toString() {
    return "Tiling[" + grid.cells().size() + (hexagons ? " hexagons]" : " squares]");
  }
}
