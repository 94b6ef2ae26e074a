package dev.gridpuzzle.trail.engine;

/** The easy and medium grades, which start afresh from the open cells after every placement. */
public final class Singles {
  private Singles() {}

  /** Returns the open cells of a position in which nothing but clues and placements is known. */
  public static long[] openCells(long[] position) {
    long[] open = position.clone();
    fillOpenCells(position, placedCells(position), open);
    return open;
  }

  /**
   * Places numbers until the grade is stuck. Each round makes all the placements that it sees. That
   * ends as making them one by one would, since none can prevent another.
   *
   * @param position a position that has a solution
   * @param medium whether a cell's only number is placed too
   * @param goal the cells to fill
   * @return true as soon as the goal is filled
   */
  public static boolean run(long[] position, boolean medium, long goal) {
    int last = position.length - 2;
    long[] open = position.clone();
    long taken = placedCells(position);
    while ((goal & ~taken) != 0) {
      fillOpenCells(position, taken, open);
      long once = 0;
      long twice = 0;
      long before = Masks.ALL;
      for (int number = 1; number <= last; number++) {
        long reach = Masks.touching(open[number]);
        long cells = open[number] & before & Masks.touching(open[number + 1]);
        open[number] = cells;
        before = reach;
        twice |= once & cells;
        once |= cells;
      }
      long lonely = medium ? once & ~twice : 0;
      long known = taken;
      for (int number = 1; number <= last; number++) {
        long cell = open[number] & (lonely | ~Masks.ifSeveral(open[number]));
        position[number] = cell != 0 ? cell : position[number];
        taken |= cell;
      }
      if (taken == known) {
        return false;
      }
    }
    return true;
  }

  private static void fillOpenCells(long[] position, long taken, long[] open) {
    long before = Masks.ALL;
    long here = reachIfPlaced(position[1]);
    for (int number = 1; number < position.length - 1; number++) {
      long after = reachIfPlaced(position[number + 1]);
      long cells = position[number];
      open[number] = cells & ((~taken & before & after) | ~Masks.ifSeveral(cells));
      before = here;
      here = after;
    }
  }

  private static long reachIfPlaced(long cells) {
    return Masks.touching(cells) | Masks.ifSeveral(cells);
  }

  /** Returns the cells of the numbers that have one cell. */
  public static long placedCells(long[] position) {
    long placed = 0;
    for (long cells : position) {
      placed |= cells & ~Masks.ifSeveral(cells);
    }
    return placed;
  }
}
