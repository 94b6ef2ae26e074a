package dev.gridpuzzle.web.model;

import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import java.util.List;

/**
 * Which part of a board is in sight, and how large. Points of the board are those of its {@link
 * Tiling}. All other lengths are pixels, from the top left of the window that shows it.
 */
public final class Camera {
  /** A finger hits a cell of this width with ease. */
  private static final double COMFORTABLE = 42;

  private static final double LARGEST = 96;

  /** From a cell's middle to just beyond its neighbours, in cells. */
  private static final double ELBOW_ROOM = 1.7;

  /** One direction of the window and of the board in it. */
  private static final class Axis {
    final double cells;
    double window;

    /** Where the inner grid begins. */
    double offset;

    Axis(double cells) {
      this.cells = cells;
    }
  }

  private final Axis across;
  private final Axis down;
  private final double rim;
  private double cell;

  /** The rim is what lies round the inner grid, in cells. */
  public Camera(Tiling tiling, double rim) {
    this.across = new Axis(tiling.width());
    this.down = new Axis(tiling.height());
    this.rim = rim;
  }

  /** The width of a cell. */
  public double cell() {
    return cell;
  }

  public double left() {
    return across.offset;
  }

  public double top() {
    return down.offset;
  }

  public boolean isWhole() {
    return cell <= smallest() * 1.001;
  }

  /** How many cells are out of sight at the left, the top, the right and the bottom. */
  public List<Double> cuts() {
    return List.of(before(across), before(down), beyond(across), beyond(down));
  }

  private double before(Axis axis) {
    return Math.max(0, rim - axis.offset / cell);
  }

  private double beyond(Axis axis) {
    return Math.max(0, axis.cells + rim - (axis.window - axis.offset) / cell);
  }

  private double smallest() {
    return Math.min(across.window / (across.cells + 2 * rim), down.window / (down.cells + 2 * rim));
  }

  public void resize(double width, double height) {
    boolean whole = isWhole() || cell == 0;
    across.window = Math.max(1, width);
    down.window = Math.max(1, height);
    cell = whole ? smallest() : Math.max(cell, smallest());
    pan(0, 0);
  }

  public void showWhole() {
    cell = smallest();
    pan(0, 0);
  }

  /** Zooms to a size for fingers, with a point in the middle. */
  public void closeUp(Point point) {
    cell = Math.max(COMFORTABLE, 1.5 * smallest());
    across.offset = across.window / 2 - point.x() * cell;
    down.offset = down.window / 2 - point.y() * cell;
    pan(0, 0);
  }

  /** Zooms so that what is under a pixel stays there. */
  public void zoom(double factor, double x, double y) {
    double before = cell;
    cell = Math.max(smallest(), Math.min(cell * factor, Math.max(LARGEST, 1.5 * smallest())));
    pan((across.offset - x) * (cell / before - 1), (down.offset - y) * (cell / before - 1));
  }

  /** Zooms round a point of the board. */
  public void zoom(double factor, Point point) {
    zoom(factor, left() + point.x() * cell, top() + point.y() * cell);
  }

  /** Moves the board, but never its edge into the window. */
  public void pan(double right, double below) {
    move(across, right);
    move(down, below);
  }

  private void move(Axis axis, double pixels) {
    double first = rim * cell;
    double last = axis.window - (axis.cells + rim) * cell;
    axis.offset =
        first < last ? (first + last) / 2 : Math.max(last, Math.min(first, axis.offset + pixels));
  }

  /** Brings cells and their neighbours into sight by the least move, zooming out if it must. */
  public void reveal(List<Point> middles) {
    if (middles.isEmpty()) {
      return;
    }
    Point least = middles.get(0);
    Point most = least;
    for (Point point : middles) {
      least = new Point(Math.min(least.x(), point.x()), Math.min(least.y(), point.y()));
      most = new Point(Math.max(most.x(), point.x()), Math.max(most.y(), point.y()));
    }
    // Border clues stay at the window's edge, and cover what is there.
    double margin = 1.1 + 2 * rim;
    double fitting =
        Math.min(
            across.window / (most.x() - least.x() + margin),
            down.window / (most.y() - least.y() + margin));
    zoom(Math.min(1, fitting / cell), least);
    pan(shift(across, least.x(), most.x()), shift(down, least.y(), most.y()));
  }

  private double shift(Axis axis, double from, double to) {
    double room = Math.min(ELBOW_ROOM + rim, (axis.window / cell - (to - from)) / 2);
    double before = axis.offset + (from - room) * cell;
    double beyond = axis.offset + (to + room) * cell - axis.window;
    return before < 0 ? -before : Math.min(0, -beyond);
  }
}
