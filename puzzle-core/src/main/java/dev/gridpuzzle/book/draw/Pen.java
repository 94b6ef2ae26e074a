package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.format.Surface;
import dev.gridpuzzle.trail.Tiling.Point;
import java.io.IOException;
import java.util.List;

/**
 * Draws at the points of a tiling. Widths of lines and sizes of text stay in points of the page.
 *
 * @param unit the width of a cell
 */
record Pen(Surface surface, double left, double top, double unit) {
  static final double BLACK = 0;
  static final double TINT = 0.89;
  static final double WHITE = 1;

  private static final double HEAVIEST_THIN_LINE = 0.06;

  /** Keeps a line thick enough to print, unless that would swamp a tiny cell. */
  static double lineWidth(double share, double cell) {
    return Math.max(share * cell, Math.min(Page.THIN, HEAVIEST_THIN_LINE * cell));
  }

  void fill(double grey, List<Point> corners) throws IOException {
    surface.fill(grey, onPage(corners));
  }

  void stroke(double grey, double width, List<Point> points) throws IOException {
    surface.stroke(grey, width, onPage(points));
  }

  void dot(double grey, double diameter, Point centre) throws IOException {
    stroke(grey, diameter, List.of(centre, centre));
  }

  void text(String text, Font font, Point centre) throws IOException {
    double baseline = font.baselineAround(top + centre.y() * unit);
    surface.cellText(text, left + centre.x() * unit, baseline, font.size(), font.bold());
  }

  private double[] onPage(List<Point> points) {
    double[] placed = new double[2 * points.size()];
    for (int i = 0; i < points.size(); i++) {
      placed[2 * i] = left + points.get(i).x() * unit;
      placed[2 * i + 1] = top + points.get(i).y() * unit;
    }
    return placed;
  }
}
