package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Draws a cover's pictures from the answers of its book. They show no clue and no puzzle's number,
 * so a reader cannot easily tell which puzzles they solve.
 */
record CoverArt(List<Item> solved, CoverColours colours) {
  /** A board of about this many cells still shows well from across a shop. */
  private static final int BEST_CELLS = 30;

  private static final double TILT = -0.07;
  private static final double SHARE_SOLVED = 0.72;
  private static final double SMALLEST_NUMBER = 8;

  /** Puts a board's middle at a point of the page, and turns it by an angle. */
  private record Placing(Tiling tiling, double x, double y, double cell, double angle) {
    double[] onPage(List<Point> points) {
      double[] placed = new double[2 * points.size()];
      for (int i = 0; i < points.size(); i++) {
        double across = cell * (points.get(i).x() - tiling.width() / 2);
        double down = cell * (points.get(i).y() - tiling.height() / 2);
        placed[2 * i] = x + across * StrictMath.cos(angle) - down * StrictMath.sin(angle);
        placed[2 * i + 1] = y + across * StrictMath.sin(angle) + down * StrictMath.cos(angle);
      }
      return placed;
    }

    double[] centres(List<Cell> cells) {
      return onPage(Lists.map(cells, tiling::centre));
    }
  }

  private static List<Cell> path(Item item) {
    Board answer = item.answer();
    List<Cell> cells = new ArrayList<>(answer.cells());
    cells.sort(Comparator.comparingInt(answer::numberAt));
    return cells;
  }

  /** Fills a box with faint paths, in tiles of about some width. */
  void pattern(Page page, Box box, double tile) {
    int columns = (int) Math.max(1, Math.round(box.width() / tile));
    double side = box.width() / columns;
    int rows = (int) (box.height() / side);
    double top = box.top() + (box.height() - rows * side) / 2;
    page.colours(colours.plain());
    int tiles = rows * columns;
    for (int i = 0; i < tiles; i++) {
      Item item = solved.get((int) ((long) i * solved.size() / tiles));
      int row = i / columns;
      double x = box.left() + (i % columns + 0.5) * side;
      double cell = item.trail().grid().cellWithin(side, side);
      Tiling tiling = Tiling.of(item.trail().puzzle());
      Placing placing = new Placing(tiling, x, top + (row + 0.5) * side, cell, 0);
      page.line(0.86, Math.max(Page.THIN, 0.3 * cell), placing.centres(path(item)));
    }
  }

  /**
   * Lays a board that is being solved on a tilted card, as large as a box allows. Returns the
   * card's top right corner.
   */
  Point board(Page page, Box box) {
    Item item = showpiece();
    Tiling tiling = Tiling.of(item.trail().puzzle());
    double rim = 0.05 * Math.max(tiling.width(), tiling.height());
    // The rim is on both sides, and as much again is left for the tilt and the shadow.
    double cell =
        Math.min(
            box.width() / (tiling.width() + 4 * rim), box.height() / (tiling.height() + 4 * rim));
    double y = (box.top() + box.bottom()) / 2;
    Placing placing = new Placing(tiling, box.middle(), y, cell, TILT);
    Point topRight = new Point(tiling.width(), 0);
    List<Point> card =
        List.of(
            topRight,
            new Point(0, 0),
            new Point(0, tiling.height()),
            new Point(tiling.width(), tiling.height()));
    double drop = 0.4 * rim * cell;
    Placing below = new Placing(tiling, box.middle() + drop / 2, y + drop, cell, TILT);
    page.colours(colours.shadow());
    rounded(page, 0.62, 2 * rim * cell, below.onPage(card));
    page.colours(colours.card());
    rounded(page, 1, 2 * rim * cell, placing.onPage(card));
    drawCells(page, item, placing);
    double[] corner = placing.onPage(List.of(topRight));
    return new Point(corner[0], corner[1]);
  }

  /**
   * It is sought from the middle of the book, since the back shows the first and the last puzzle.
   */
  private Item showpiece() {
    List<Item> candidates = new ArrayList<>(solved);
    Collections.rotate(candidates, -solved.size() / 2);
    return Collections.min(
        candidates,
        Comparator.comparingInt((Item item) -> Math.abs(item.lastNumber() - BEST_CELLS))
            .thenComparing(CoverArt::hasNumberUnderBadge));
  }

  private static boolean hasNumberUnderBadge(Item item) {
    int number = item.answer().numberAt(0, item.answer().columns() - 1);
    return number <= drawnPart(item) || number == item.lastNumber();
  }

  private static int drawnPart(Item item) {
    return (int) Math.ceil(SHARE_SOLVED * item.lastNumber());
  }

  private void drawCells(Page page, Item item, Placing placing) {
    double cell = placing.cell;
    List<Cell> path = path(item);
    for (Cell place : path) {
      rounded(page, 0.88, 0.22 * cell, placing.onPage(shrunk(placing.tiling, place)));
    }
    Font font = Font.ofCells((item.trail().hasThreeDigits() ? 0.27 : 0.36) * cell, true);
    boolean numbered = font.size() >= SMALLEST_NUMBER;
    int drawn = numbered ? drawnPart(item) : path.size();
    page.colours(colours.path());
    page.line(0.6, (numbered ? 0.26 : 0.45) * cell, placing.centres(path.subList(0, drawn)));
    for (int number = 1; numbered && number <= path.size(); number++) {
      boolean atEnd = number == 1 || number == path.size();
      if (number <= drawn || atEnd) {
        double[] at = placing.centres(List.of(path.get(number - 1)));
        page.colours(atEnd ? colours.card() : colours.path());
        page.dot(atEnd ? 0 : 0.6, 0.7 * cell, at[0], at[1]);
        page.colours(colours.card());
        page.dot(1, 0.57 * cell, at[0], at[1]);
        page.cellText(item.notation().write(number), at[0], at[1], font);
      }
    }
  }

  private static List<Point> shrunk(Tiling tiling, Cell place) {
    Point centre = tiling.centre(place);
    return Lists.map(
        tiling.corners(place),
        corner ->
            new Point(0.7 * corner.x() + 0.3 * centre.x(), 0.7 * corner.y() + 0.3 * centre.y()));
  }

  /** Fills a polygon, and rounds it with a broad line along its sides. */
  static void rounded(Page page, double grey, double line, double[] corners) {
    double[] closed = Arrays.copyOf(corners, corners.length + 2);
    System.arraycopy(corners, 0, closed, corners.length, 2);
    page.fill(grey, corners);
    page.line(grey, Math.max(Page.THIN, line), closed);
  }
}
