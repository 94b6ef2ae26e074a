package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Answers set close together, without their borders, in rows of one width. */
record AnswerGrid(int columns, double side, double step, Caption caption, Style style) {
  private static final double GAP = 12;
  private static final double LARGEST_CELL = 30;

  /** So a class of thirty needs at most three pages for its key. */
  private static final int WANTED_ON_A_PAGE = 10;

  /**
   * Fits as many to a page as stay easy to read.
   *
   * @param longestNumber the highest number of a puzzle
   * @param longestLabel the widest text beside such a number
   */
  static AnswerGrid of(
      List<Item> items, Box area, int longestNumber, String longestLabel, Style style) {
    Caption caption = new Caption(style.bold(10), style.regular(8), style);
    Item largest = Item.largest(items);
    double captionWidth = caption.width(Integer.toString(longestNumber), longestLabel) + 1;
    double least = 0;
    int columns = 0;
    int rows = 0;
    for (double cell = style.largePrint() ? 26 : 15;
        cell >= (style.largePrint() ? 22 : 11);
        cell--) {
      double side = Math.max(cell * largest.size(), captionWidth);
      int across = (int) ((area.width() + GAP) / (side + GAP));
      int down = (int) ((area.height() + GAP) / (side + caption.height() + GAP));
      if (across * down > columns * rows && columns * rows < WANTED_ON_A_PAGE) {
        least = side;
        columns = across;
        rows = down;
      }
    }
    if (columns == 0) {
      throw style.noRoomFor("the answer to a puzzle of " + largest.sizeName());
    }
    double step = (area.width() + GAP) / columns;
    double tallest = (area.height() + GAP) / rows - GAP - caption.height();
    double roomy = Math.min(Math.min(step - GAP, tallest), LARGEST_CELL * largest.size());
    // Rounding down keeps the last row on its page.
    double side = Math.max(least, Math.floor(roomy - 0.01));
    return new AnswerGrid(
        columns, side, columns == 1 ? 0 : (area.width() - side) / (columns - 1), caption, style);
  }

  /** Returns one block for each row. The label is asked for by a puzzle's index in the list. */
  List<Block> rows(List<Item> items, int firstNumber, IntFunction<String> label) {
    List<Block> rows = new ArrayList<>();
    for (int start = 0; start < items.size(); start += columns) {
      int first = start;
      Block.Content row =
          (page, box) -> {
            for (int i = first; i < Math.min(first + columns, items.size()); i++) {
              double left = box.left() + (i - first) * step;
              caption.place(
                  page, Integer.toString(firstNumber + i), label.apply(i), left, box.top(), side);
              page.figure(figure(items.get(i)), left, box.top() + caption.height(), side);
            }
          };
      rows.add(new Block("a row of answers", caption.height() + side, GAP, false, row));
    }
    return rows;
  }

  /** At this size a line would crowd the numbers, so only the path's two ends are pointed out. */
  private Figure figure(Item item) {
    Board answer = item.answer();
    List<Cell> ends =
        Lists.filter(
            answer.cells(),
            cell -> answer.numberAt(cell) == 1 || answer.numberAt(cell) == item.lastNumber());
    return new Figure(
        item.picture(), answer, item.notation(), false, false, style.regular(6.5).size(), ends);
  }
}
