package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Font;
import dev.gridpuzzle.book.draw.Page;

/** The line above a grid: its number or name on the left, and a label on the right. */
record Caption(Font name, Font label, Style style) {
  double height() {
    return 1.5 * name.size();
  }

  /** The least width that holds both texts unshrunk. */
  double width(String name, String label) {
    return this.name.width(name + "  ") + this.label.width(label);
  }

  /** A label that is too long is set smaller, which large print does not allow. */
  void place(Page page, String name, String label, double left, double top, double width) {

    double baseline = top + this.name.size();
    page.text(name, left, baseline, this.name, Page.LEFT);
    double size = this.label.size();
    if (width(name, label) > width) {
      size *= (width - width(name, "")) / this.label.width(label);
    }
    if (size < style.smallestText() || size <= 0) {
      throw style.noRoomFor("the label \"" + label + "\"", "no labels", "fewer puzzles to a page");
    }
    page.text(label, left + width, baseline, new Font(size, false), Page.RIGHT);
  }
}
