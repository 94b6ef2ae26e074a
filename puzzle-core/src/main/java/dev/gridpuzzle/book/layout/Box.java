package dev.gridpuzzle.book.layout;

/** A rectangle on a page, in points from its top left corner. */
record Box(double left, double top, double right, double bottom) {
  double width() {
    return right - left;
  }

  double height() {
    return bottom - top;
  }

  double middle() {
    return (left + right) / 2;
  }

  Box withoutTop(double height) {
    return new Box(left, top + height, right, bottom);
  }

  Box withoutLeft(double width) {
    return new Box(left + width, top, right, bottom);
  }

  Box inset(double margin) {
    return new Box(left + margin, top + margin, right - margin, bottom - margin);
  }

  /** As x and y of each corner in turn. */
  double[] corners() {
    return new double[] {left, top, right, top, right, bottom, left, bottom};
  }

  Box withoutBottom(double height) {
    return new Box(left, top, right, bottom - height);
  }
}
