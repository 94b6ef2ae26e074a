package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line that may give the size of the grid below it, as 7, 7 7, 7x7 or 7 x 7. */
public record SizeLine(int first, int second, Span span) {
  static @Nullable SizeLine of(@Nullable Line line) {
    boolean couldBe = line != null && line.hasTokens() && line.tokens.size() <= 3 && !line.has('|');
    return line != null && couldBe ? of(line.tokens, line.span()) : null;
  }

  static @Nullable SizeLine of(List<Token> tokens, Span span) {
    Token first = tokens.get(0);
    Token last = tokens.get(tokens.size() - 1);
    if (tokens.size() == 1 && !first.isCell() && Token.outline(first.text()).equals("9x9")) {
      int cross = Ascii.endOfDigits(first.text(), 0);
      last = Token.of(first.span().part(cross + 1, first.text().length()));
      first = Token.of(first.span().part(0, cross));
    }
    boolean numbers = first.sign() == Sign.NUMBER && last.sign() == Sign.NUMBER;
    boolean crossed = tokens.size() < 3 || Token.outline(tokens.get(1).text()).equals("x");
    return numbers && crossed ? new SizeLine(first.value(), last.value(), span) : null;
  }

  /** People give the width first, or the height. */
  boolean says(int width, int height) {
    return (first == width && second == height) || (first == height && second == width);
  }

  boolean hasSide(int side) {
    return first == side || second == side;
  }

  boolean fits(Grid grid) {
    return says(grid.width(), grid.height()) || says(grid.width() - 2, grid.height() - 2);
  }

  /** A picture's size may be given with its border or without. */
  boolean fits(int side) {
    return says(side, side) || (side - 2 >= TrailPuzzle.MIN_SIZE && says(side - 2, side - 2));
  }

  Fault mismatch(Grid below) {
    return span.fault(Subject.TRAIL, "read.size-line").with("size", below.size());
  }
}
