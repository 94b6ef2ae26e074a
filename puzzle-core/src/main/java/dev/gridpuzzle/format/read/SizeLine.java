package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.trail.TrailPuzzle;
import org.jspecify.annotations.Nullable;

/** A line that may give the size of the grid below it, as 7, 7 7, 7x7 or 7 x 7. */
record SizeLine(int rows, int columns, TextLine line) {
  static @Nullable SizeLine of(TextLine line) {
    int count = line.count();
    if (count == 0 || count > 3 || line.has('|') || !Ascii.isDigit(line.token(0).text.charAt(0))) {
      return null;
    }
    Token first = line.token(0);
    Token last = line.token(count - 1);
    if (count == 1 && first.isSize()) {
      int cross = Ascii.endOfDigits(first.text, 0);
      return new SizeLine(
          first.part(0, cross).value, first.part(cross + 1, first.text.length()).value, line);
    }
    boolean numbers = first.sign == Token.Sign.NUMBER && last.sign == Token.Sign.NUMBER;
    return numbers && (count < 3 || line.token(1).outline().equals("x"))
        ? new SizeLine(first.value, last.value, line)
        : null;
  }

  boolean says(int side) {
    return rows == side && columns == side;
  }

  /** A picture's size may be given with its border or without. */
  boolean fits(int side) {
    return says(side) || (side - 2 >= TrailPuzzle.MIN_SIZE && says(side - 2));
  }

  Fault mismatch(Table below) {
    return line.span()
        .mismatch(Subject.TRAIL, "the size of the " + below.size() + " grid below it")
        .adding("If this line is a label, start it with #.");
  }
}
