package dev.gridpuzzle.trail.levels;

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

  private Bands() {}

  /** A level's least effort. Counting up costs at most 1 a cell, and plain moves at most 4. */
  static int least(int size, int level) {
    return switch (level) {
      case 1 -> 0;
      case 2 -> size * size + 1;
      case 3 -> 4 * size * size + 1;
      default -> level > LEVELS ? Integer.MAX_VALUE : FROM_LEVEL_4[size - 4][level - 4];
    };
  }

  /** A board of another count of cells has the bands of the nearest square, in proportion. */
  public static int level(int cells, int effort) {
    int size = (int) Math.max(4, Math.min(8, Math.round(Math.sqrt(cells))));
    int level = 1;
    while (level < LEVELS
        && effort * size * size > (least(size, level + 1) - 1) * scale(cells, level + 1)) {
      level++;
    }
    return level;
  }

  /** One hard step is as hard on a tiny board as on a 4x4, so the upper bands shrink no further. */
  private static int scale(int cells, int level) {
    return level <= 3 ? cells : Math.max(16, cells);
  }
}
