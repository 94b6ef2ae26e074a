package dev.gridpuzzle.web.model;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import java.util.ArrayList;
import java.util.List;

/** Writes the lines of a board as the data of SVG paths, in hundredths of a cell. */
public record Outlines(Tiling tiling) {
  /** The box of the inner grid, with a margin in cells. */
  public String viewBox(double margin) {
    Point size = new Point(tiling.width() + 2 * margin, tiling.height() + 2 * margin);
    return text(new Point(-margin, -margin)) + " " + text(size);
  }

  public String edge() {
    return path(tiling.outline());
  }

  public String rules() {
    return path(tiling.innerSides());
  }

  public String tiles(List<Cell> cells) {
    List<List<Point>> tiles = new ArrayList<>();
    cells.forEach(cell -> tiles.add(tiling.corners(cell)));
    return path(tiles);
  }

  /** Joins the middles of each run of cells. */
  public String through(List<List<Cell>> runs) {
    List<List<Point>> lines = new ArrayList<>();
    for (List<Cell> run : runs) {
      List<Point> line = new ArrayList<>();
      run.forEach(cell -> line.add(tiling.centre(cell)));
      lines.add(line);
    }
    return path(lines);
  }

  /** Draws links from an empty cell. Each stops past halfway, short of any number at its end. */
  public String links(Cell from, List<Cell> others) {
    Point start = tiling.centre(from);
    List<List<Point>> lines = new ArrayList<>();
    for (Cell other : others) {
      Point end = tiling.centre(other);
      lines.add(
          List.of(
              start, new Point(0.4 * start.x() + 0.6 * end.x(), 0.4 * start.y() + 0.6 * end.y())));
    }
    return path(lines);
  }

  private static String path(List<List<Point>> lines) {
    StringBuilder path = new StringBuilder();
    for (List<Point> line : lines) {
      for (int i = 0; i < line.size(); i++) {
        path.append(i == 0 ? 'M' : 'L').append(text(line.get(i)));
      }
    }
    return path.toString();
  }

  private static String text(Point point) {
    return Math.round(100 * point.x()) + " " + Math.round(100 * point.y());
  }
}
