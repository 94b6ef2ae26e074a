package dev.gridpuzzle.format;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.internal.Prose;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The game id of the Ascent puzzle in its Edges mode, which is a trail's one-line form. */
final class AscentId {
  private static final Pattern PARAMETERS =
      Pattern.compile("([0-9]{1,4})[xX]([0-9]{1,4})([a-zA-Z]*):");
  private static final Pattern EDGES_MODE = Pattern.compile("(?i)mEE?(d[a-z])?");

  private AscentId() {}

  static String write(TrailPuzzle puzzle) {
    Board picture = puzzle.picture();
    int side = picture.rows();
    StringBuilder id = new StringBuilder(puzzle.size() + "x" + puzzle.size() + "mE:");
    for (int i = 0; i < side * side; i++) {
      int number = picture.numberAt(i / side, i % side);
      char last = id.charAt(id.length() - 1);
      boolean border = isBorder(i, side);
      if (number != Board.EMPTY) {
        id.append(Character.isDigit(last) ? "_" : "").append(number);
      } else if (border ? Character.isUpperCase(last) : Character.isLowerCase(last)) {
        // No run is longer than a side and a place, so the letters never run out.
        id.setCharAt(id.length() - 1, (char) (last + 1));
      } else {
        id.append(border ? 'A' : 'a');
      }
    }
    return id.toString();
  }

  /** Reads the picture from a token of a line, which must be the last. */
  static Board read(Line line, int index) {
    Token id = line.token(index);
    Matcher parameters = PARAMETERS.matcher(id.text());
    if (!parameters.lookingAt()) {
      throw id.mismatch(PuzzleKind.TRAIL, "an id that starts like 5x5mE:");
    }
    int size = Integer.parseInt(parameters.group(1));
    String refusal = null;
    if (!EDGES_MODE.matcher(parameters.group(3)).matches()) {
      refusal = "Ascent's Edges mode, mE; its other modes are not trails";
    } else if (size != Integer.parseInt(parameters.group(2))) {
      refusal = "a square grid";
    } else if (size < TrailPuzzle.MIN_SIZE || size > TrailPuzzle.MAX_SIZE) {
      refusal = "a size from 4x4 to 8x8";
    }
    if (refusal != null) {
      throw id.part(0, parameters.end() - 1).mismatch(PuzzleKind.TRAIL, refusal);
    }
    if (line.count() > index + 1) {
      throw line.token(index + 1)
          .mismatch(PuzzleKind.TRAIL, "an id in one piece, alone on its line");
    }
    return readCells(id.part(parameters.end(), id.text().length()), size);
  }

  private static Board readCells(Token cells, int size) {
    int side = size + 2;
    int[] picture = new int[side * side];
    String text = cells.text();
    int filled = 0;
    for (int at = 0, end; at < text.length(); at = end) {
      end = at + 1;
      if (text.charAt(at) == '_') {
        continue;
      }
      while (isDigit(text.charAt(at)) && end < text.length() && isDigit(text.charAt(end))) {
        end++;
      }
      Token piece = cells.part(at, end);
      if (filled == picture.length) {
        throw piece.mismatch(PuzzleKind.TRAIL, "the end of the id after " + filled + " places");
      }
      if (!isDigit(text.charAt(at))) {
        filled += emptyRun(piece, filled, side);
      } else if (piece.number() >= 0 && piece.number() <= size * size) {
        picture[filled++] = piece.number();
      } else {
        throw piece.mismatch(PuzzleKind.TRAIL, "a number from 1 to " + size * size);
      }
    }
    if (filled < picture.length) {
      String reason =
          "Found an id of "
              + Prose.count(filled, "place", "places")
              + ", expected "
              + picture.length
              + ".";
      throw cells.part(text.length(), text.length()).error(PuzzleKind.TRAIL, reason);
    }
    return Board.of(side, side, picture);
  }

  /** Where a run lies says what its case would, so an id survives a change of case. */
  private static int emptyRun(Token letter, int from, int side) {
    int length = Character.toLowerCase(letter.text().charAt(0)) - 'a' + 1;
    if (length < 1 || length > 26) {
      throw letter.mismatch(PuzzleKind.TRAIL, "a digit, a letter or _");
    }
    for (int i = from; i < from + length; i++) {
      if (i == side * side || isBorder(i, side) != isBorder(from, side)) {
        throw letter.mismatch(
            PuzzleKind.TRAIL, "a run of empty places within the border or within one inner row");
      }
    }
    return length;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isBorder(int index, int side) {
    return index < side || index >= side * (side - 1) || (index + 1) % side < 2;
  }
}
