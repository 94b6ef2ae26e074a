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

  Box withoutBottom(double height) {
    return new Box(left, top, right, bottom - height);
  }
}
