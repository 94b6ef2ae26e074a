package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.trail.Tiling;

/** The size of a drawing, in widths of a cell. */
public record Extent(double across, double down) {
  public static Extent of(Tiling tiling) {
    return new Extent(tiling.width(), tiling.height());
  }

  public double longerSide() {
    return Math.max(across, down);
  }

  /** The width of a cell when the drawing is as large as a rectangle allows. */
  public double cellWithin(double width, double height) {
    return Math.min(width / across, height / down);
  }

  Extent grownBy(double cells) {
    return new Extent(across + cells, down + cells);
  }

  /** Takes the proportions that a line round it gives, and keeps its longer side. */
  Extent withRim(double cells) {
    Extent outer = grownBy(cells);
    return new Extent(
        outer.across / outer.longerSide() * longerSide(),
        outer.down / outer.longerSide() * longerSide());
  }
}
