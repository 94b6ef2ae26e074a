package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.internal.Prose;

/** A book's mirrored margins, running heads and page numbers. Page 1 is a right-hand page. */
record BookFrame(String title, double gutter, Style style) {
  /** Half an inch, and a little for letters that lean out of their line. */
  private static final double MARGIN = 38;

  /** The least width of a page's text, in multiples of the font size. */
  private static final double NARROWEST_TEXT = 10;

  BookFrame {
    if (style.width() - MARGIN - gutter < NARROWEST_TEXT * style.body().size()) {
      throw style.noRoomFor("a book's text between its margins", "a narrower gutter");
    }
  }

  static boolean isRightHand(int number) {
    return number % 2 == 1;
  }

  private Box frame(int number) {
    double left = isRightHand(number) ? gutter : MARGIN;
    double right = isRightHand(number) ? MARGIN : gutter;
    return new Box(left, MARGIN, style.width() - right, style.height() - MARGIN);
  }

  /** What is left between the running head and the page number. */
  Box body(int number) {
    double line = style.small().leading();
    return frame(number).withoutTop(line + 14).withoutBottom(line + 8);
  }

  /** The body of any page, for measuring. */
  Box body() {
    return body(1);
  }

  /** Heads a left-hand page with the book's title, and a right-hand one with its part's. */
  void head(Page page, int number, String part) {
    Box frame = frame(number);
    Font font = style.small();
    String text = Prose.printable(isRightHand(number) ? part : title);
    String line = Script.directed(Paragraph.shortened(text, font, frame.width()));
    outside(page, number, line, frame.top() + font.ascent());
    page.rule(0.6, Page.THIN, frame.left(), frame.right(), frame.top() + font.leading() + 2);
  }

  void number(Page page, int number) {
    outside(
        page, number, Integer.toString(number), frame(number).bottom() - style.small().descent());
  }

  private void outside(Page page, int number, String text, double baseline) {
    boolean right = isRightHand(number);
    double x = right ? frame(number).right() : frame(number).left();
    page.text(text, x, baseline, style.small(), right ? Page.RIGHT : Page.LEFT);
  }

  /** The heading of the contents, the rules or the answers. */
  Block heading(String text) {
    return heading(text, 20, 12);
  }

  Block subheading(String text) {
    return heading(text, 13, 6);
  }

  private Block heading(String text, double size, double gap) {
    Paragraph line = Paragraph.heading(text, size, 1, body().width(), style);
    return Block.of("a heading", line, gap).asHeading();
  }
}
