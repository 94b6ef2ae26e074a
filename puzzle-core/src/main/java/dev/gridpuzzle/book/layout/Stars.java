package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Page;
import java.util.Arrays;

/** Five stars, of which half a star is filled for each level. They are drawn, so need no font. */
final class Stars {
  static final int COUNT = 5;

  private static final int CORNERS = 10;
  private static final double EMPTY_GREY = 0.8;

  private Stars() {}

  /** Takes the width of one star, with its share of the gaps. */
  static void place(Page page, int halves, double right, double baseline, double width) {
    for (int star = 0; star < COUNT; star++) {
      double[] corners = corners(right - (COUNT - star - 0.5) * width, baseline, 0.5 * width);
      int filled = halves - 2 * star;
      page.fill(filled >= 2 ? 0 : EMPTY_GREY, corners);
      if (filled == 1) {
        page.fill(0, Arrays.copyOf(corners, CORNERS + 2));
      }
    }
  }

  /** They run from the top down the left side, so the first six are the left half. */
  private static double[] corners(double middle, double baseline, double radius) {
    double[] corners = new double[2 * CORNERS];
    for (int i = 0; i < CORNERS; i++) {
      double angle = 2 * Math.PI * i / CORNERS;
      double reach = i % 2 == 0 ? radius : 0.44 * radius;
      corners[2 * i] = middle - reach * StrictMath.sin(angle);
      corners[2 * i + 1] = baseline - 0.8 * radius - reach * StrictMath.cos(angle);
    }
    return corners;
  }
}
