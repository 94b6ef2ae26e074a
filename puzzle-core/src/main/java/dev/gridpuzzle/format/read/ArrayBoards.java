package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the boards of a nested array, one at a time. A row is the cells between two brackets, and a
 * board ends where brackets close twice and open twice.
 */
final class ArrayBoards {
  /** Cells past so many are only counted, so that they take no memory. */
  private static final int MOST_CELLS = 50_000;

  private final Lines lines;
  private final ArrayText text;
  private final Span start;
  private List<Grid.Row> rows = new ArrayList<>();
  private int cells;
  private int depth;
  private boolean ended;

  /** The brackets since the last cell. Round ones count only if the first row stood in them. */
  private int closed;

  private int opened;
  private boolean roundRows;

  /** Whether the field since the last comma or bracket holds a cell, and whether it has quotes. */
  private boolean filled = true;

  private boolean quoted;

  ArrayBoards(Lines lines, Line first) {
    this.lines = lines;
    this.start = first.span();
    this.text = new ArrayText(new Span(first.whole, first.number, 0));
    lines.skipThrough(first.number);
  }

  /** A call, a list of boards, a board and a row may each open on a line of their own. */
  static boolean startAt(Lines lines, Line first) throws IOException {
    String text = first.text;
    Line line = first;
    for (int i = 0; i < 5 && !ArrayText.opensArray(text, false); i++) {
      line = lines.writtenAfter(line);
      if (line == null || line.kind.namesFormat() || line.has('=')) {
        return false;
      }
      text += " " + line.text;
    }
    return ArrayText.opensArray(text, false);
  }

  boolean hasEnded() {
    return ended;
  }

  Placed next(Meaning meaning, @Nullable SizeLine size) throws IOException {
    rows = new ArrayList<>();
    cells = 0;
    for (long characters = 0; !ended && !scanLine(); ) {
      ended = true;
      lines.requireWithinLimit(characters, start);
      Line next = lines.firstWritten();
      if (next != null && goesOnIn(next)) {
        ended = false;
        characters += lines.skipThrough(next.number);
        text.goOnIn(new Span(next.whole, next.number, 0));
      }
    }
    Grid grid = new Grid(rows, Grid.Extent.EXACT);
    if (closed == 0 || rows.isEmpty()) {
      throw (rows.isEmpty() ? start : grid.top()).fault(Subject.UNKNOWN, "read.cut-array");
    }
    WholeBlock whole =
        WholeBlock.ofRows(isSquare() || cells > MOST_CELLS ? List.of() : rows, meaning, size);
    Found evident = whole.evident();
    if (evident != null) {
      return new Placed(evident, grid.top().line());
    }
    if (cells <= MOST_CELLS
        && (isSquare() ? meaning.isDeal(grid) : meaning.isDeal(grid.written()))) {
      Deal deal = new Deal(grid.top());
      rows.forEach(row -> deal.addRow(row.cells()));
      return new Placed(deal.finish(meaning), grid.top().line());
    }
    Found found = isSquare() ? meaning.of(grid, size) : whole.possible();
    if (found == null) {
      throw Damage.firstIn(rows, null, cells > MOST_CELLS);
    }
    return new Placed(found, grid.top().line());
  }

  private boolean isSquare() {
    return rows.size() >= Grid.SMALLEST
        && !Lists.any(rows, row -> row.cells().size() != rows.size());
  }

  /** An array that is cut short ends where other text starts. One bracket too many ends none. */
  private boolean goesOnIn(Line next) throws IOException {
    boolean gap = next.above.blanks() > 0;
    boolean opens = next.kind == LineKind.BRACKETS;
    boolean closes =
        LineKind.countOf(ArrayText.CLOSERS, next.text) > 0
            && (depth > 0 || next.kind != LineKind.WORDS);
    if (next.kind.namesFormat()
        || (opens
            && ((depth <= 0 && closed > 1 && startAt(lines, next))
                || next.has('=')
                || (gap && closed + opened == 0)))) {
      return false;
    }
    boolean loneCell = next.tokens.size() <= 1 && next.fields().size() <= 2;
    if (depth <= 0) {
      return !gap && !isSquare() && (opens || closes || (loneCell && closed < 2));
    }
    return opens
        || closes
        || (gap
            ? loneCell && (closed == 0 || opened > 0 || !next.hasTokens() || next.has(','))
            : next.tokens.size() < Grid.SMALLEST || next.has(','));
  }

  /** Reads on to the end of the line, or returns true where the next board starts. */
  private boolean scanLine() {
    for (Token piece; (piece = text.next()) != null; ) {
      char c = piece.text().charAt(0);
      if (c == '"' || c == '\'') {
        quoted = true;
      } else if (c == ','
          || ArrayText.OPENERS.indexOf(c) >= 0
          || ArrayText.CLOSERS.indexOf(c) >= 0) {
        punctuation(c, piece.span());
        if (opened > 1 && !rows.isEmpty() && (closed > 1 || isSquare())) {
          return true;
        }
      } else {
        // Words may stand before the brackets, and arguments such as dtype=int after the rows.
        boolean outside =
            opened == 0 && (cells == 0 || (closed > 1 && piece.sign() != Sign.NUMBER));
        if (!outside) {
          add(piece);
        }
        filled = true;
      }
    }
    return false;
  }

  private void punctuation(char c, Span place) {
    boolean opens = ArrayText.OPENERS.indexOf(c) >= 0;
    boolean closes = c != ',' && !opens;
    if (!filled && (c == ',' || (closes && quoted))) {
      add(new Token(place.part(0, 0), Sign.BLANK, 0));
    }
    roundRows = (opens && cells == 0) ? c == '(' : roundRows;
    int counted = roundRows || (c != '(' && c != ')') ? 1 : 0;
    depth += opens ? 1 : closes ? -1 : 0;
    opened += opens ? counted : 0;
    closed += closes ? counted : 0;
    filled = closes || (c == ',' && closed > 0);
    quoted = false;
  }

  private void add(Token cell) {
    if (++cells <= MOST_CELLS) {
      if (closed + opened > 0 || rows.isEmpty()) {
        rows.add(new Grid.Row(cell.span(), new ArrayList<>()));
      }
      rows.get(rows.size() - 1).cells().add(cell);
    }
    closed = 0;
    opened = 0;
  }
}
