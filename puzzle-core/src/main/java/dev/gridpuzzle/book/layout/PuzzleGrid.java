package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Page;
import java.util.List;
import java.util.OptionalInt;

/**
 * The rows and columns of puzzles on a page. Each puzzle has a slot, with a caption above its grid
 * and perhaps something below.
 *
 * @param side the side of each grid
 * @param below the height that is kept free under each grid
 */
record PuzzleGrid(int columns, int rows, double side, double below, Caption caption) {

  static final double WIDEST = 440;
  private static final double COLUMN_GAP = 24;
  private static final double ROW_GAP = 14;

  /** The height that something under a grid needs, in a slot of some width. */
  interface Below {
    double height(double slotWidth);
  }

  /** Arranges the count that was asked for, or else up to four puzzles with comfortable cells. */
  static PuzzleGrid of(List<Item> items, OptionalInt perPage, Box area, Below below, Style style) {
    int most = items.size() > 2 ? 4 : items.size();
    for (int count = most; perPage.isEmpty() && count > 1; count /= 2) {
      PuzzleGrid grid = largest(count, area, below, style);
      if (grid.side >= Item.widest(items).cellsAcross() * style.comfortableCell()) {
        return grid;
      }
    }
    return exactly(perPage.orElse(1), items, area, below, style);
  }

  static PuzzleGrid exactly(int perPage, List<Item> items, Box area, Below below, Style style) {
    Item widest = Item.widest(items);
    PuzzleGrid grid = largest(perPage, area, below, style);
    if (grid.side < widest.cellsAcross() * style.smallestCell()) {
      throw perPage == 1
          ? style.noRoomFor("a puzzle of " + widest.sizeName())
          : style.noRoomFor(perPage + " puzzles of " + widest.sizeName(), "fewer to a page");
    }
    return grid;
  }

  private static PuzzleGrid largest(int count, Box area, Below below, Style style) {
    PuzzleGrid best = inColumns(1, count, area, below, style);
    for (int columns = 2; columns <= count; columns++) {
      if (count % columns == 0) {
        PuzzleGrid grid = inColumns(columns, count / columns, area, below, style);
        best = grid.side > best.side ? grid : best;
      }
    }
    return best;
  }

  private static PuzzleGrid inColumns(int columns, int rows, Box area, Below below, Style style) {
    Caption caption = new Caption(style.bold(13), style.small(), style);
    double width = share(area.width(), columns, COLUMN_GAP);
    double under = below.height(Math.min(width, WIDEST));
    double height = share(area.height(), rows, ROW_GAP) - caption.height() - under;
    return new PuzzleGrid(columns, rows, Math.min(WIDEST, Math.min(width, height)), under, caption);
  }

  private static double share(double length, int parts, double gap) {
    return (length + gap) / parts - gap;
  }

  int perPage() {
    return columns * rows;
  }

  /** The width of what stands under a grid. */
  double slotWidth(Box area) {
    return Math.min(share(area.width(), columns, COLUMN_GAP), WIDEST);
  }

  /** Puts a puzzle in a slot, counted along the rows from 0, and returns the square of its grid. */
  Box place(Page page, Box area, int slot, String name, String label, Figure figure) {
    double width = share(area.width(), columns, COLUMN_GAP);
    double height = share(area.height(), rows, ROW_GAP);
    int row = slot / columns;
    double left = area.left() + slot % columns * (width + COLUMN_GAP) + (width - side) / 2;
    double spare = height - caption.height() - side - below;
    double top = area.top() + row * (height + ROW_GAP) + spare / 3;
    caption.place(page, name, label, left, top, side);
    top += caption.height();
    page.figure(figure, left, top, side);
    return new Box(left, top, left + side, top + side);
  }
}
