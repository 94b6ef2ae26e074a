package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws a board's empty cells, its holes, and a heavier line round both. */
record GridDrawing(Pen pen, Tiling tiling) {
  // These are shares of a cell's width.
  static final double OUTLINE = 0.055;
  private static final double INNER_LINE = 0.016;

  private static final double INNER_GREY = 0.45;
  private static final double HOLE_GREY = 0.45;

  static double outlineWidth(double cell) {
    return Math.max(OUTLINE * cell, 2 * Pen.lineWidth(INNER_LINE, cell));
  }

  void draw(List<Cell> tinted, List<Cell> holes, double outlineWidth) throws IOException {
    double thin = Pen.lineWidth(INNER_LINE, pen.unit());
    List<List<Point>> outline = tiling.outline();
    for (List<Point> loop : outline) {
      pen.fill(Pen.WHITE, loop);
    }
    for (Cell cell : tinted) {
      pen.fill(Pen.TINT, tiling.corners(cell));
    }
    for (Cell hole : holes) {
      pen.fill(HOLE_GREY, tiling.corners(hole));
      // A screen would show a seam between two holes.
      pen.stroke(HOLE_GREY, thin, tiling.corners(hole));
    }
    for (List<Point> line : innerLines()) {
      pen.stroke(INNER_GREY, thin, line);
    }
    for (List<Point> loop : outline) {
      pen.stroke(Pen.BLACK, outlineWidth, loop);
    }
  }

  /** Joins the sides that go on in a straight line, which makes a file several times smaller. */
  private List<List<Point>> innerLines() {
    List<List<Point>> lines = new ArrayList<>();
    Map<List<Point>, List<Point>> byEndAndStep = new HashMap<>();
    for (List<Point> side : tiling.innerSides()) {
      int first = side.get(0).x() <= side.get(1).x() ? 0 : 1;
      Point from = side.get(first);
      Point to = side.get(1 - first);
      Point step = new Point(to.x() - from.x(), to.y() - from.y());
      List<Point> line = byEndAndStep.remove(List.of(from, step));
      if (line == null) {
        line = new ArrayList<>(List.of(from, to));
        lines.add(line);
      }
      line.set(1, to);
      byEndAndStep.put(List.of(to, step), line);
    }
    return lines;
  }
}
