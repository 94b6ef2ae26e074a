package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.trail.TrailPuzzle;
import org.jspecify.annotations.Nullable;

/** A line that may give the size of the grid below it, as 7, 7 7, 7x7 or 7 x 7. */
record SizeLine(int first, int second, Span span) {
  static @Nullable SizeLine of(@Nullable Line line) {
    if (line == null || line.tokens.isEmpty() || line.tokens.size() > 3 || line.has('|')) {
      return null;
    }
    Token first = line.tokens.get(0);
    Token last = line.tokens.get(line.tokens.size() - 1);
    if (line.tokens.size() == 1 && !first.isCell() && Token.outline(first.text()).equals("9x9")) {
      int cross = Ascii.endOfDigits(first.text(), 0);
      last = Token.of(first.span().part(cross + 1, first.text().length()));
      first = Token.of(first.span().part(0, cross));
    }
    boolean numbers = first.sign() == Sign.NUMBER && last.sign() == Sign.NUMBER;
    boolean crossed =
        line.tokens.size() < 3 || Token.outline(line.tokens.get(1).text()).equals("x");
    return numbers && crossed ? new SizeLine(first.value(), last.value(), line.span()) : null;
  }

  boolean says(int side) {
    return first == side && second == side;
  }

  /** A picture's size may be given with its border or without. */
  boolean fits(int side) {
    return says(side) || (side - 2 >= TrailPuzzle.MIN_SIZE && says(side - 2));
  }

  Fault mismatch(Grid below) {
    return span.fault(Subject.TRAIL, "read.size-line").with("size", below.size());
  }
}
