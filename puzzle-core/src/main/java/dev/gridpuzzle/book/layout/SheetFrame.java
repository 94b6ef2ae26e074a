package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;

/** What loose pages share: even margins, a heading with a line under it, and a page number. */
final class SheetFrame {
  /** Lines end short of the margin, in case an SVG viewer uses a wider font and ignores widths. */
  private static final double TEXT_SHARE = 0.93;

  private final Style style;
  private final Box frame;
  private final Paragraph title;
  private final Font note;

  SheetFrame(String title, boolean answers, Style style) {
    this.style = style;
    double margin = Math.max(14, Math.min(48, 0.085 * Math.min(style.width(), style.height())));
    frame = new Box(margin, margin, style.width() - margin, style.height() - margin);
    note = style.regular(12);
    double width = textWidth() - (answers ? note.width(style.say("page.answers") + "    ") : 0);
    if (width < 3 * note.size()) {
      throw style.noRoomFor("a heading");
    }
    this.title = Paragraph.heading(title, 22, 1, width, style);
  }

  double textWidth() {
    return TEXT_SHARE * frame.width();
  }

  /** What is left between the heading and the page number. */
  Box body() {
    // In large print, the page number needs more room than the margin has.
    return frame.withoutTop(underline() + 10).withoutBottom(style.largePrint() ? 10 : 0);
  }

  private double underline() {
    return title.lastBaseline() + 10;
  }

  Page begin(boolean answers) {
    Page page = new Page();
    title.place(page, frame.left(), frame.top(), Page.LEFT);
    if (answers) {
      double baseline = frame.top() + title.lastBaseline();
      page.text(style.say("page.answers"), frame.right(), baseline, note, Page.RIGHT);
    }
    page.rule(0, 0.9, frame.left(), frame.right(), frame.top() + underline());
    return page;
  }

  void number(Page page, int number) {
    double baseline = frame.bottom() + 0.4 * frame.top();
    page.text(Integer.toString(number), frame.middle(), baseline, style.small(), Page.CENTRE);
  }
}
