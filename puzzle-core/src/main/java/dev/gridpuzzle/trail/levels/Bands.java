package dev.gridpuzzle.trail.levels;

import dev.gridpuzzle.trail.model.Geometry;

/** The efforts at which the levels begin. */
public final class Bands {
  public static final int LEVELS = 10;

  /** For each size from 4, the least effort of levels 4 to 10. */
  private static final int[][] FROM_LEVEL_4 = {
    {115, 145, 180, 220, 275, 340, 420},
    {175, 215, 255, 300, 430, 550, 680},
    {240, 300, 370, 460, 590, 740, 920},
    {320, 390, 480, 590, 720, 870, 1050},
    {410, 490, 580, 690, 800, 930, 1070}
  };

  /** On other boards, what reasoning adds at levels 4 to 10, for a hundred cells. */
  private static final int[] WITH_BORDER = {24, 45, 75, 115, 170, 250, 370};

  private static final int[] WITHOUT_DIAGONALS = {26, 44, 66, 94, 128, 170, 225};
  private static final int[] OTHERWISE = {20, 32, 46, 64, 88, 120, 170};

  private Bands() {}

  /** A level's least effort on a small square. */
  static int least(int size, int level) {
    return least(size * size, size, level);
  }

  /** Counting up costs at most 1 a cell, and plain moves at most 4. */
  private static int least(int cells, int size, int level) {
    return switch (level) {
      case 1 -> 0;
      case 2 -> cells + 1;
      case 3 -> 4 * cells + 1;
      default -> level > LEVELS ? Integer.MAX_VALUE : FROM_LEVEL_4[size - 4][level - 4];
    };
  }

  /** The same on any board. From level 4, it adds reasoning to what plain moves mostly cost. */
  public static int least(Geometry geometry, boolean bordered, int level) {
    int cells = geometry.cellCount();
    if (level <= 3 || level > LEVELS || geometry.isSmallSquare()) {
      return least(cells, geometry.width(), level);
    }
    boolean sides = geometry.alternatesColours();
    int reasoning = (bordered ? WITH_BORDER : sides ? WITHOUT_DIAGONALS : OTHERWISE)[level - 4];
    return ((sides ? 980 : 960) * cells + reasoning * (cells + 100)) / 200;
  }

  public static int level(Geometry geometry, boolean bordered, int effort) {
    int level = 1;
    while (effort >= least(geometry, bordered, level + 1)) {
      level++;
    }
    return level;
  }
}
