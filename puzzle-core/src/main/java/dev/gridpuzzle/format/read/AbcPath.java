package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The layout of the ABC Path solver: a header, then seven rows of seven letters or spaces. */
final class AbcPath {
  static final int SIDE = 7;

  private AbcPath() {}

  static Found read(LineQueue queue, TextLine header) throws IOException {
    queue.skipThrough(header);
    TextLine first = queue.first();
    if (first == null || first.kind.announces()) {
      throw header.span().fault(Subject.TRAIL, "Found no rows, expected 7 under this line.");
    }
    SquareFinder finder = new SquareFinder(queue);
    SquareFinder.Squares squares = finder.rowsAt(first);
    Table square = squares == null ? null : squares.plainest();
    if (square == null || square.side != SIDE) {
      square = byPlace(queue, first, header.span().start());
    }
    if (square == null) {
      List<TextLine> lines = linesOfLayout(queue, first, header);
      queue.skipThrough(lines.get(lines.size() - 1));
      throw fault(header, Paragraph.written(lines), queue.nextMargin());
    }
    queue.skipThrough(requireNonNull(square.lastLine));
    String version = header.token(header.count() - 1).text;
    if (!version.equals("1") && !version.equals("1:")) {
      throw header.span().mismatch(Subject.TRAIL, "version 1 of this layout");
    }
    return new Choice(Form.BORDERED).meaning(square, null);
  }

  /** Under the header, even a blank row or column has its place. */
  private static @Nullable Table byPlace(LineQueue queue, TextLine first, int indent)
      throws IOException {
    List<TextLine> rows = new ArrayList<>();
    TextLine line = first;
    while (line != null
        && rows.size() < SIDE
        && line.above.blanks == 0
        && Paragraph.isRow(line, true)) {
      rows.add(line);
      line = queue.after(line);
    }
    boolean rowToSpare =
        line != null
            && line.above.blanks == 0
            && Paragraph.isRow(line, true)
            && line.kind != LineKind.SPACER
            && (line.kind == LineKind.ROW || line.text.length() == SIDE || isCutShort(rows));
    return rows.size() == SIDE && !rowToSpare ? AlignedRows.squareFrom(rows, indent) : null;
  }

  /** The rows are the next seven lines, whatever they hold, and any that touch them. */
  private static List<TextLine> linesOfLayout(LineQueue queue, TextLine first, TextLine header)
      throws IOException {
    List<TextLine> lines = new ArrayList<>(List.of(first));
    int places = first.text.length();
    for (TextLine line = queue.after(first); line != null; line = queue.after(line)) {
      boolean within =
          line.number <= header.number + SIDE + 1
              && line.counts.numbers == 0
              && LetterRows.couldBeOne(line)
              && places <= SIDE * (SIDE - 1);
      if (lines.size() > SIDE
          || Openings.startsOwnFormat(queue, line)
          || (line.above.blanks > 0 && !within)) {
        break;
      }
      lines.add(line);
      places += line.text.length();
    }
    return lines;
  }

  private static boolean isCutShort(List<TextLine> rows) {
    return !Lists.filter(rows, row -> row.count() > 0 && row.text.length() < SIDE).isEmpty();
  }

  private static Fault fault(TextLine header, List<TextLine> rows, Margin below) {
    if (rows.isEmpty() || rows.size() == LetterRows.usualWidth(rows)) {
      return header
          .span()
          .fault(
              Subject.TRAIL,
              "Found other rows under this line, expected 7 of 7 letters or spaces.");
    }
    return new RowFaults(rows, TokenCounts.of(rows).numbers < SIDE).first(0, below);
  }
}
