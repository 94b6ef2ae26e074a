package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;

/** A box for each number of a puzzle, for a pupil to cross off. The givens are crossed already. */
record NumberStrip(int columns, int rows, double boxWidth, double boxHeight, Font font) {
  private static final double GAP_ABOVE = 12;
  private static final double LINE = Page.THIN;
  private static final double WIDEST = 440;
  private static final int MOST_ROOMY_BOXES = 100;

  /** Takes as few rows as let each box have a least width. */
  static NumberStrip of(Item item, double slotWidth, boolean alone, Style style) {
    int count = item.lastNumber();
    double width = Math.min(slotWidth, WIDEST);
    boolean roomy = alone && width > 400 && count <= MOST_ROOMY_BOXES;
    double side = style.largePrint() ? 25 : roomy ? 21 : 16;
    double least = item.cellOfAtLeast(side, style);
    int most = Math.max(1, (int) ((width - LINE) / least));
    int rows = (count + most - 1) / most;
    int columns = (count + rows - 1) / rows;
    double boxWidth = Math.min(36, (width - LINE) / columns);
    double boxHeight = Math.min(boxWidth, roomy ? 28 : side);
    return new NumberStrip(columns, rows, boxWidth, boxHeight, style.regular(0.52 * boxHeight));
  }

  double height() {
    return GAP_ABOVE + rows * boxHeight + LINE;
  }

  void placeUnder(Box grid, Item item, Page page) {
    boolean[] given = new boolean[item.lastNumber() + 1];
    Board givens = item.givens();
    givens.cells().forEach(cell -> given[givens.numberAt(cell)] = true);
    for (int number = 1; number <= item.lastNumber(); number++) {
      int row = (number - 1) / columns;
      double left = grid.middle() + ((number - 1) % columns - columns / 2.0) * boxWidth;
      double top = grid.bottom() + GAP_ABOVE + row * boxHeight;
      double right = left + boxWidth;
      double bottom = top + boxHeight;
      page.line(0.45, LINE, left, top, right, top, right, bottom, left, bottom, left, top);
      if (given[number]) {
        page.line(0.3, 1, left + 3, bottom - 3, right - 3, top + 3);
      }
      page.cellText(item.notation().write(number), left + boxWidth / 2, top + boxHeight / 2, font);
    }
  }
}
