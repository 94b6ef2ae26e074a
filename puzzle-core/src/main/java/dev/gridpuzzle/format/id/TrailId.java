package dev.gridpuzzle.format.id;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.trail.model.Shapes;
import java.util.Arrays;
import java.util.Locale;

/** The game id of the Ascent puzzle, which is a trail's one-line form. */
public final class TrailId {
  private TrailId() {}

  public static String write(TrailPuzzle puzzle) {
    IdHeader header = IdHeader.of(puzzle);
    int columns = header.columns();
    Board board =
        header.variant() == Variant.EDGES
            ? puzzle.picture()
            : Shapes.window(puzzle.givens(), 0, 0, header.rows(), columns, Board.HOLE);
    StringBuilder id = new StringBuilder(header.text());
    for (int i = 0; i < header.rows() * columns; i++) {
      int number = board.numberAt(i / columns, i % columns);
      char last = id.charAt(id.length() - 1);
      char first = number == Board.HOLE || header.isBorder(i) ? 'A' : 'a';
      if (number > Board.EMPTY) {
        id.append(Ascii.isDigit(last) ? "_" : "").append(number);
      } else if (last >= first && last < first + 'z' - 'a') {
        id.setCharAt(id.length() - 1, (char) (last + 1));
      } else {
        id.append(first);
      }
    }
    return id.toString();
  }

  /** Reads a span that holds one id and nothing else. */
  public static TrailCells read(Span id) {
    String text = id.text();
    int colon = text.indexOf(':');
    IdHeader header = IdHeader.read(id, colon);
    // An id that was put in capitals from end to end has lost the difference.
    boolean caseCounts = !text.equals(text.toUpperCase(Locale.ROOT));
    Board board = readCells(id.part(colon + 1, text.length()), header, caseCounts);
    TrailCells cells = TrailCells.of(header.variant(), board);
    if (!cells.isWithinLimits()) {
      throw id.fault(Subject.TRAIL, "read.id-cells");
    }
    return cells;
  }

  private static Board readCells(Span cells, IdHeader header, boolean caseCounts) {
    int[] places = new int[header.rows() * header.columns()];
    String text = cells.text();
    int filled = 0;
    int last = header.variant() == Variant.EDGES ? header.width() * header.height() : places.length;
    int highest = 0;
    Span ofHighest = cells;
    for (int at = 0, end; at < text.length(); at = end) {
      end = Math.max(at + 1, Ascii.endOfDigits(text, at));
      if (text.charAt(at) == '_') {
        continue;
      }
      Span piece = cells.part(at, end);
      if (filled == places.length) {
        throw tooLong(piece, places.length);
      }
      if (Ascii.isDigit(text.charAt(at))) {
        places[filled] = Notation.NUMBERS.read(piece.text()).orElse(Integer.MAX_VALUE);
        ofHighest = places[filled] > highest ? piece : ofHighest;
        highest = Math.max(highest, places[filled++]);
        continue;
      }
      int length = runLength(piece);
      boolean capital = text.charAt(at) <= 'Z';
      if (header.variant() == Variant.EDGES) {
        checkRun(piece, filled, filled + length, header, capital && caseCounts);
      } else if (filled + length > places.length) {
        throw tooLong(piece, places.length);
      } else if (capital) {
        Arrays.fill(places, filled, filled + length, Board.HOLE);
        last -= length;
      }
      filled += length;
    }
    if (filled < places.length) {
      Fault cut =
          cells.part(text.length(), text.length()).fault(Subject.TRAIL, "read.id-too-short");
      throw cut.with("count", filled).with("places", places.length);
    }
    if (highest > last) {
      throw ofHighest.fault(Subject.TRAIL, "read.id-number").with("last", last);
    }
    return Board.ofPlaces(header.rows(), header.columns(), places);
  }

  private static Fault tooLong(Span piece, int places) {
    return piece.fault(Subject.TRAIL, "read.id-too-long").with("places", places);
  }

  /** With a border, capitals are its blank places. Inside it they would be holes. */
  private static void checkRun(Span letter, int from, int to, IdHeader header, boolean capital) {
    for (int i = from; i < to; i++) {
      boolean beyond = i == header.rows() * header.columns();
      if (capital && !beyond && !header.isBorder(i)) {
        throw letter.fault(Subject.TRAIL, "read.id-wall");
      }
      if (beyond || header.isBorder(i) != header.isBorder(from)) {
        throw letter.fault(Subject.TRAIL, "read.id-run");
      }
    }
  }

  /** Returns 1 for an a or A, and 26 for a z or Z. */
  private static int runLength(Span letter) {
    char c = letter.text().charAt(0);
    if ((c < 'a' || c > 'z') && (c < 'A' || c > 'Z')) {
      throw letter.fault(Subject.TRAIL, "read.id-character");
    }
    return c - (c <= 'Z' ? 'A' : 'a') + 1;
  }
}
