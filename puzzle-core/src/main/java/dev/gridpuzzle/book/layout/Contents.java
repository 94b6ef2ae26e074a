package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import java.util.ArrayList;
import java.util.List;

/**
 * A book's table of contents.
 *
 * @param firstPages the page of each title; it is read only when the table is placed
 */
record Contents(List<String> titles, List<Integer> firstPages) {
  List<Block> blocks(BookFrame frame, Style style) {
    List<Block> blocks = new ArrayList<>(List.of(frame.heading(style.say("book.contents"))));
    Font font = style.regular(12);
    for (int i = 0; i < titles.size(); i++) {
      int part = i;
      Paragraph title =
          Paragraph.wrapped(titles.get(i), font, frame.body().width() - font.width("  00000"));
      Block.Content line = (page, box) -> placeLine(page, box, title, firstPages.get(part));
      blocks.add(new Block("the contents", title.height(), 9, line));
    }
    return blocks;
  }

  private static void placeLine(Page page, Box box, Paragraph title, int pageNumber) {
    Font font = title.font();
    String number = Integer.toString(pageNumber);
    double baseline = box.top() + title.lastBaseline();
    title.place(page, box.left(), box.top(), Page.LEFT);
    page.text(number, box.right(), baseline, font, Page.RIGHT);
    double from = box.left() + font.width(title.lines().get(title.lines().size() - 1) + "  ");
    double to = box.right() - font.width("  " + number);
    if (from < to) {
      page.rule(0.7, Page.THIN, from, to, baseline);
    }
  }
}
