package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that is never split between pages.
 *
 * @param name what a message calls it
 * @param gap the space that follows it on the same page
 * @param heading whether it must stay on the page of the next block
 */
record Block(String name, double height, double gap, boolean heading, Block.Content content) {
  /** Fills a box from its top. */
  interface Content {
    void place(Page page, Box box);
  }

  Block(String name, double height, double gap, Content content) {
    this(name, height, gap, false, content);
  }

  static Block of(String name, Paragraph text, double gap) {
    Content flushLeft = (page, box) -> text.place(page, box.left(), box.top(), Page.LEFT);
    return new Block(name, text.height(), gap, flushLeft);
  }

  static Block centred(Paragraph text, double gap) {
    Content lines = (page, box) -> text.place(page, box.middle(), box.top(), Page.CENTRE);
    return new Block("a title", text.height(), gap, lines);
  }

  /**
   * Makes a block of each line of some paragraphs, flush with the side where their script begins.
   * No page ends after a paragraph's first line or before its last.
   */
  static List<Block> prose(String name, List<String> paragraphs, Font font, double width) {
    List<Block> blocks = new ArrayList<>();
    for (String text : paragraphs) {
      List<Paragraph> lines = Paragraph.wrapped(text, font, width).singleLines();
      for (int i = 0; i < lines.size(); i++) {
        Paragraph line = lines.get(i);
        Content flush = (page, box) -> line.placeFlush(page, box.left(), box.top(), width);
        boolean last = i == lines.size() - 1;
        boolean held = !last && (i == 0 || i == lines.size() - 2);
        blocks.add(new Block(name, line.height(), last ? 0.65 * font.size() : 0, held, flush));
      }
    }
    return blocks;
  }

  Block asHeading() {
    return new Block(name, height, gap, true, content);
  }

  /** Deals blocks onto pages of a height, in order and as many to a page as fit. */
  static List<List<Block>> paginate(List<Block> blocks, double height, Style style) {
    List<List<Block>> pages = new ArrayList<>();
    int first = 0;
    while (first < blocks.size()) {
      int end = first;
      double used = 0;
      while (end < blocks.size() && used + blocks.get(end).height <= height) {
        used += blocks.get(end).height + blocks.get(end).gap;
        end++;
      }
      int unplaced = end;
      while (end > first && blocks.get(end - 1).heading) {
        end--;
      }
      if (end == first) {
        throw style.noRoomFor(blocks.get(unplaced).name);
      }
      pages.add(blocks.subList(first, end));
      first = end;
    }
    return pages;
  }

  /** The height of some blocks, each with its gap. */
  static double height(List<Block> blocks) {
    double height = 0;
    for (Block block : blocks) {
      height += block.height + block.gap;
    }
    return height;
  }

  static void stack(List<Block> blocks, Page page, Box box) {
    for (Block block : blocks) {
      block.content.place(page, box);
      box = box.withoutTop(block.height + block.gap);
    }
  }
}
