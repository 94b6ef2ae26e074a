package dev.gridpuzzle.format.id;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.trail.model.Shapes;
import java.util.List;
import java.util.Locale;

/**
 * The start of an id, such as {@code 7x6mC}.
 *
 * @param mode Ascent's letter: E for edges, R for hidoku, O for numbrix, and for hexagons H if they
 *     form one large hexagon, or C for a honeycomb
 */
record IdHeader(int width, int height, char mode) {
  /** Squares from 4x4 to 8x8 keep the mode E even without clues, since their ids are released. */
  static IdHeader of(TrailPuzzle puzzle) {
    int width = puzzle.width();
    int height = puzzle.height();
    return switch (puzzle.variant()) {
      case EDGES -> new IdHeader(width, height, 'E');
      case HIDOKU -> new IdHeader(width, height, puzzle.isSmallSquare() ? 'E' : 'R');
      case NUMBRIX -> new IdHeader(width, height, 'O');
      case HEX -> {
        IdHeader hexagon = new IdHeader(width, height, 'H');
        IdHeader honeycomb = new IdHeader(Shapes.honeycombWidth(puzzle.givens()), height, 'C');
        yield hexagon.isValid() && !Lists.all(puzzle.givens().cells(), honeycomb::outlines)
            ? hexagon
            : honeycomb;
      }
    };
  }

  /** Tells whether a cell lies within the outline of a honeycomb of this size. */
  private boolean outlines(Cell cell) {
    return Shapes.isInHoneycomb(width, height, cell);
  }

  /** Reads the part of an id before its colon. */
  static IdHeader read(Span id, int colon) {
    String text = id.text();
    int widthEnd = Ascii.endOfDigits(text, 0);
    int heightEnd = Ascii.endOfDigits(text, widthEnd + 1);
    if (colon < heightEnd || Character.toLowerCase(text.charAt(widthEnd)) != 'x') {
      throw id.fault(Subject.TRAIL, "read.trail-id-start");
    }
    int width = Notation.NUMBERS.read(text.substring(0, widthEnd)).orElse(-1);
    int height = Notation.NUMBERS.read(text.substring(widthEnd + 1, heightEnd)).orElse(-1);
    if (width < 0 || height < 0) {
      throw id.fault(Subject.TRAIL, "read.trail-id-start");
    }
    String mode = text.substring(heightEnd, colon);
    String lowerCase = mode.toLowerCase(Locale.ROOT);
    // Only in the mode E can an id do without its case, which elsewhere tells holes from cells.
    boolean known =
        lowerCase.startsWith("me") || Lists.any(List.of("mR", "mO", "mH", "mC"), mode::startsWith);
    if (!known || !areOptions(lowerCase.substring(2))) {
      throw id.part(0, colon).fault(Subject.TRAIL, "read.id-mode");
    }
    IdHeader header = new IdHeader(width, height, Character.toUpperCase(mode.charAt(1)));
    if (!header.isValid()) {
      throw id.part(0, colon)
          .fault(
              Subject.TRAIL,
              Shapes.isWithinLimits(width, height) ? "read.id-hexagon" : "read.id-size");
    }
    return header;
  }

  /** Ascent may add an E, a d with a letter for its own difficulty, and an S. */
  private static boolean areOptions(String options) {
    int at = options.startsWith("e") ? 1 : 0;
    boolean graded =
        options.startsWith("d", at)
            && at + 1 < options.length()
            && Character.isLetter(options.charAt(at + 1));
    String rest = options.substring(graded ? at + 2 : at);
    return rest.isEmpty() || rest.equals("s");
  }

  private boolean isValid() {
    return Shapes.isWithinLimits(width, height)
        && (mode != 'H' || (height % 2 == 1 && width > height / 2));
  }

  Variant variant() {
    return switch (mode) {
      case 'E' -> Variant.EDGES;
      case 'R' -> Variant.HIDOKU;
      case 'O' -> Variant.NUMBRIX;
      default -> Variant.HEX;
    };
  }

  /** Counts the rows that the id spells out. */
  int rows() {
    return mode == 'E' ? height + 2 : height;
  }

  int columns() {
    return width + (mode == 'E' ? 2 : mode == 'C' ? Shapes.skew(height) : 0);
  }

  /** Tells whether a place, counted row by row, belongs to a border of clues. */
  boolean isBorder(int place) {
    return mode == 'E'
        && (place < columns() || place >= columns() * (rows() - 1) || (place + 1) % columns() < 2);
  }

  String text() {
    return width + "x" + height + "m" + mode + ":";
  }
}
