package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Outlines;
import dev.gridpuzzle.web.model.Pick;
import java.util.ArrayList;
import java.util.List;

/** The picker's small pictures. */
final class Icons {
  private static final Cell MIDDLE = new Cell(1, 1);
  private static final List<Cell> SOME_HOLES =
      List.of(new Cell(1, 4), new Cell(3, 1), new Cell(4, 4));

  private Icons() {}

  /** A cell with a line to each that it touches, and dots for the clues of a border. */
  static Element ofRule(Variant variant) {
    Board grid = TrailGenerator.of(variant, 3).grid();
    Outlines outlines = new Outlines(Tiling.of(variant, grid));
    List<List<Cell>> spokes = new ArrayList<>();
    List<List<Cell>> dots = new ArrayList<>();
    for (int i = 0; i < 25; i++) {
      Cell place = new Cell(i / 5 - 1, i % 5 - 1);
      if (variant.touches(MIDDLE, place)) {
        spokes.add(List.of(MIDDLE, place));
      } else if (variant == Variant.EDGES && !grid.contains(place)) {
        dots.add(List.of(place, place));
      }
    }
    return svg(
        outlines,
        dots.isEmpty() ? 0.2 : 0.8,
        "",
        path("rules", outlines.rules())
            + path("spokes", outlines.through(spokes))
            + path("dots", outlines.through(dots)));
  }

  static Element ofShape(Variant variant, String shape) {
    // Without diagonals a shape is built from larger blocks.
    boolean coarse = variant == Variant.NUMBRIX && !shape.equals(Pick.HOLES);
    Board grid = new Pick(variant, shape, coarse ? 15 : 7).offered().generator().grid();
    List<Cell> holes = shape.equals(Pick.HOLES) ? SOME_HOLES : List.of();
    Outlines outlines = new Outlines(Tiling.of(variant, grid));
    return svg(outlines, 0.3, outlines.tiles(holes), "");
  }

  private static Element svg(Outlines outlines, double margin, String holes, String more) {
    return Dom.parseSvg(
        "<svg xmlns='http://www.w3.org/2000/svg' aria-hidden='true' viewBox='"
            + (outlines.viewBox(margin)
                + "'>"
                + path("floor", outlines.edge() + holes)
                + more
                + "</svg>"));
  }

  private static String path(String kind, String data) {
    return "<path class='" + kind + "' d='" + data + "'/>";
  }
}
