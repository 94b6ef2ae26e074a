package dev.gridpuzzle.cli.tui;

/**
 * One direction of a window on a drawing. The drawing's head and tail stay in place, and what lies
 * between them scrolls. At an end with more beyond it, one character is kept for an arrow.
 */
final class Scroll {
  private final int head;
  private final int tail;
  private final int length;
  private int end;
  private int offset;

  Scroll(int head, int tail, int length) {
    this.head = head;
    this.tail = tail;
    this.length = length;
    this.end = length;
  }

  /** Returns the first position of the screen after the window. */
  int end() {
    return end;
  }

  /** Ends the window within some room, and tells whether that changed it. */
  boolean fit(int room) {
    int before = end;
    end = Math.min(room, length);
    scrollTo(offset);
    return end != before;
  }

  boolean hidesAny() {
    return end < length;
  }

  /** Returns -1 or 1 where the screen has an arrow back or on, and otherwise 0. */
  int arrowAt(int position) {
    if (position == head && offset > 0) {
      return -1;
    }
    return position == end - tail - 1 && end + offset < length ? 1 : 0;
  }

  /** Returns the position in the drawing that a position of the screen shows. */
  int inDrawing(int position) {
    return position + (position < head ? 0 : position < end - tail ? offset : length - end);
  }

  boolean shows(int from, int size) {
    return staysInPlace(from)
        || (from - offset >= head - arrowAt(head)
            && from + size - offset <= end - tail - arrowAt(end - tail - 1));
  }

  /** Moves as little as it takes to show a stretch of the drawing, and a margin round it. */
  void reveal(int from, int size, int margin) {
    if (!staysInPlace(from)) {
      int most = from - margin - 1 - head;
      int least = from + size + margin + 1 - (end - tail);
      scrollTo(Math.max(least, Math.min(most, offset)));
    }
  }

  /** Moves by half a window, back for -1 and on for 1. */
  void move(int direction) {
    scrollTo(offset + direction * (end - head - tail) / 2);
  }

  private boolean staysInPlace(int position) {
    return position < head || position >= length - tail;
  }

  private void scrollTo(int wanted) {
    offset = Math.max(0, Math.min(length - end, wanted));
  }
}
