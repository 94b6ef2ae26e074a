package dev.gridpuzzle.format.id;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.Locale;

/** The game id of the Ascent puzzle in its Edges mode, which is a trail's one-line form. */
public final class TrailId {

  private TrailId() {}

  public static String write(TrailPuzzle puzzle) {
    Board picture = puzzle.picture();
    int side = picture.rows();
    StringBuilder id = new StringBuilder(puzzle.size() + "x" + puzzle.size() + "mE:");
    for (int i = 0; i < side * side; i++) {
      int number = picture.numberAt(i / side, i % side);
      char last = id.charAt(id.length() - 1);
      boolean border = isBorder(i, side);
      if (number != Board.EMPTY) {
        id.append(Ascii.isDigit(last) ? "_" : "").append(number);
      } else if (border ? Character.isUpperCase(last) : Character.isLowerCase(last)) {
        // No run is longer than a side and a place, so the letters never run out.
        id.setCharAt(id.length() - 1, (char) (last + 1));
      } else {
        id.append(border ? 'A' : 'a');
      }
    }
    return id.toString();
  }

  /** Reads a picture from a span that holds one id and nothing else. */
  public static Board read(Span id) {
    String text = id.text();
    int widthEnd = Ascii.endOfDigits(text, 0);
    int heightEnd = Ascii.endOfDigits(text, widthEnd + 1);
    int colon = text.indexOf(':');
    if (colon < heightEnd || Character.toLowerCase(text.charAt(widthEnd)) != 'x') {
      throw id.fault(Subject.TRAIL, "read.trail-id-start");
    }
    int size = number(text.substring(0, widthEnd));
    int height = number(text.substring(widthEnd + 1, heightEnd));
    if (size < 0 || height < 0) {
      throw id.fault(Subject.TRAIL, "read.trail-id-start");
    }
    if (!isEdgesMode(text.substring(heightEnd, colon).toLowerCase(Locale.ROOT))) {
      throw id.part(0, colon).fault(Subject.TRAIL, "read.id-mode");
    }
    if (size != height || size < TrailPuzzle.MIN_SIZE || size > TrailPuzzle.MAX_SIZE) {
      throw id.part(0, colon).fault(Subject.TRAIL, "read.id-size");
    }
    // An id that was put in capitals from end to end has lost the difference.
    boolean caseCounts = !text.equals(text.toUpperCase(Locale.ROOT));
    return readCells(id.part(colon + 1, text.length()), size, caseCounts);
  }

  /** Ascent may add a second E, and a d with a letter for its own difficulty. */
  private static boolean isEdgesMode(String mode) {
    if (!mode.startsWith("me")) {
      return false;
    }
    String rest = mode.substring(mode.startsWith("mee") ? 3 : 2);
    return rest.isEmpty()
        || (rest.length() == 2 && rest.charAt(0) == 'd' && runLength(rest.charAt(1)) > 0);
  }

  private static Board readCells(Span cells, int size, boolean caseCounts) {
    int side = size + 2;
    int[] picture = new int[side * side];
    String text = cells.text();
    int filled = 0;
    for (int at = 0, end; at < text.length(); at = end) {
      end = Math.max(at + 1, Ascii.endOfDigits(text, at));
      if (text.charAt(at) == '_') {
        continue;
      }
      Span piece = cells.part(at, end);
      int number = number(piece.text());
      if (filled == picture.length) {
        throw piece.fault(Subject.TRAIL, "read.id-too-long").with("places", filled);
      }
      if (!Ascii.isDigit(text.charAt(at))) {
        filled += emptyRun(piece, filled, side, caseCounts);
      } else if (number >= 0 && number <= size * size) {
        picture[filled++] = number;
      } else {
        throw piece.fault(Subject.TRAIL, "read.id-number").with("last", (long) size * size);
      }
    }
    if (filled < picture.length) {
      Fault cut =
          cells.part(text.length(), text.length()).fault(Subject.TRAIL, "read.id-too-short");
      throw cut.with("count", filled).with("places", picture.length);
    }
    return Board.of(side, side, picture);
  }

  /** To Ascent a capital is a run of walls: blank places in the border, blocked cells inside. */
  private static int emptyRun(Span letter, int from, int side, boolean caseCounts) {
    int length = runLength(letter.text().charAt(0));
    if (length == 0) {
      throw letter.fault(Subject.TRAIL, "read.id-character");
    }
    for (int i = from; i < from + length; i++) {
      if (caseCounts && letter.text().charAt(0) <= 'Z' && i < side * side && !isBorder(i, side)) {
        throw letter.fault(Subject.TRAIL, "read.id-wall");
      }
      if (i == side * side || isBorder(i, side) != isBorder(from, side)) {
        throw letter.fault(Subject.TRAIL, "read.id-run");
      }
    }
    return length;
  }

  /** Returns 1 for an a or A, 26 for a z or Z, and 0 for what is no letter. */
  private static int runLength(char c) {
    return c >= 'a' && c <= 'z' ? c - 'a' + 1 : c >= 'A' && c <= 'Z' ? c - 'A' + 1 : 0;
  }

  private static int number(String digits) {
    return Notation.NUMBERS.read(digits).orElse(-1);
  }

  private static boolean isBorder(int index, int side) {
    return index < side || index >= side * (side - 1) || (index + 1) % side < 2;
  }
}
