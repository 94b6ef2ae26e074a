package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Extent;
import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/** Answers set close together in rows, without their borders. Each is sized for its own board. */
final class AnswerGrid {
  private static final double GAP = 12;
  private static final double HEADING_ROOM = 30;

  /** Cells shrink until this many answers fit, so a class of thirty needs three pages at most. */
  private static final int WANTED_ON_A_PAGE = 10;

  /** The least side of a cell in a book. It keeps the digits at 7 points or more. */
  static final int BOOK_CELL = 14;

  /** A teacher's key may go smaller, to stay short on small paper. */
  static final int KEY_CELL = 11;

  /** One row, with its count of answers. */
  record Row(int count, Block block) {}

  /** How many such answers a row holds, and the width of their cells. */
  private record Fit(int columns, double cell) {}

  private final Box area;
  private final int leastCell;
  private final Style style;
  private final Caption caption;
  private final double captionWidth;

  /** Takes answers whose captions are no wider than that of a number and a label. */
  AnswerGrid(Box area, int number, String label, int leastCell, Style style) {
    this.area = area;
    this.leastCell = leastCell;
    this.style = style;
    caption = new Caption(style.bold(10), style.regular(8), style);
    captionWidth = caption.width(Integer.toString(number), label) + 1;
  }

  private Fit fit(Item item) {
    Extent extent = item.trail().extent(false);
    double usualCell = item.cellOfAtLeast(style.largePrint() ? 26 : 15, style);
    double smallestCell = item.cellOfAtLeast(style.largePrint() ? 22 : leastCell, style);
    double least = 0;
    int columns = 0;
    int rows = 0;
    for (double cell = usualCell;
        cell >= smallestCell && columns * rows < WANTED_ON_A_PAGE;
        cell--) {
      int across = (int) ((area.width() + GAP) / (width(item, cell) + GAP));
      int down = (int) ((area.height() + GAP) / (height(item, cell) + GAP));
      if (across * down > columns * rows) {
        least = cell;
        columns = across;
        rows = down;
      }
    }
    if (columns == 0) {
      throw style.noRoomFor("the answer to a puzzle of " + item.trail().sizeName());
    }
    // The grids grow into what is left, but leave room for a heading.
    double widest = (area.width() + GAP) / columns - GAP;
    double tallest = (area.height() - HEADING_ROOM + GAP) / rows - GAP - caption.height();
    double grown = Math.min(extent.cellWithin(widest, tallest), 2 * usualCell);
    return new Fit(columns, Math.max(least, grown));
  }

  private double width(Item item, double cell) {
    return Math.max(cell * item.trail().extent(false).across(), captionWidth);
  }

  private double height(Item item, double cell) {
    return caption.height() + cell * item.trail().extent(false).down();
  }

  /** A number and a label are asked for by a puzzle's index in the list. */
  List<Row> rows(List<Item> items, IntUnaryOperator number, IntFunction<String> label) {
    List<Row> rows = new ArrayList<>();
    for (int end = 0; end < items.size(); ) {
      int first = end;
      double height = 0;
      for (double used = 0; end < items.size(); end++) {
        Fit fit = fit(items.get(end));
        used += 1.0 / fit.columns;
        if (used > 1.0001) {
          break;
        }
        height = Math.max(height, height(items.get(end), fit.cell));
      }
      List<Item> own = items.subList(first, end);
      Block.Content content =
          (page, box) ->
              place(page, box, own, i -> number.applyAsInt(first + i), i -> label.apply(first + i));
      rows.add(new Row(own.size(), new Block("a row of answers", height, GAP, content)));
    }
    return rows;
  }

  /** Spreads a full row from one edge to the other. A lone column stands in the middle. */
  private void place(
      Page page, Box box, List<Item> row, IntUnaryOperator number, IntFunction<String> label) {
    double used = 0;
    for (int i = 0; i < row.size(); i++) {
      Item item = row.get(i);
      Fit fit = fit(item);
      double share = 1.0 / fit.columns;
      double width = width(item, fit.cell);
      double left =
          box.left() + (box.width() - width) * (fit.columns == 1 ? 0.5 : used / (1 - share));
      String name = Integer.toString(number.applyAsInt(i));
      caption.place(page, name, label.apply(i), left, box.top(), width);
      page.figure(figure(item), left, box.top() + caption.height(), fit.cell);
      used += share;
    }
  }

  private Figure figure(Item item) {
    boolean tiny = leastCell == KEY_CELL && !item.trail().hasThreeDigits();
    return item.compact(item.answer(), (tiny ? style.regular(6.5) : style.smallestDigits()).size());
  }
}
