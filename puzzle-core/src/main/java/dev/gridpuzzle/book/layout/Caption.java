package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;

/** The line above a grid: its number or name on the left, and a label on the right. */
record Caption(Font name, Font label, Style style) {
  private static final double SMALLEST_LABEL = 7;
  private static final int MOST_LINES = 3;

  double height() {
    return 1.5 * name.size();
  }

  /** The least width that holds both texts unshrunk. */
  double width(String name, String label) {
    return this.name.width(name + "  ") + this.label.width(label);
  }

  void placeStars(Page page, String name, int halves, double left, double top, double width) {
    double star = Math.min(0.95 * this.name.size(), (width - width(name, "")) / Stars.COUNT);
    Stars.place(page, halves, left + width, top + this.name.size(), star);
  }

  /**
   * A label that is too long is set smaller, and then wrapped upwards into the gap between rows.
   * Large print allows neither.
   */
  void place(Page page, String name, String label, double left, double top, double width) {
    double baseline = top + this.name.size();
    page.text(name, left, baseline, this.name, Page.LEFT);
    double room = width - width(name, "");
    double size = this.label.size();
    if (width(name, label) > width) {
      size *= room / this.label.width(label);
    }
    if (size < style.smallestText() || size <= 0) {
      throw style.noRoomFor("the label \"" + label + "\"", "no labels", "fewer puzzles to a page");
    }
    if (size >= SMALLEST_LABEL) {
      page.text(
          Script.directed(label), left + width, baseline, this.label.resized(size), Page.RIGHT);
      return;
    }
    Paragraph lines = Paragraph.wrapped(label, this.label.resized(SMALLEST_LABEL), room);
    while (lines.lines().size() > MOST_LINES) {
      lines = Paragraph.wrapped(label, this.label.resized(0.9 * lines.font().size()), room);
    }
    lines.place(page, left + width, baseline - lines.lastBaseline(), Page.RIGHT);
  }
}
