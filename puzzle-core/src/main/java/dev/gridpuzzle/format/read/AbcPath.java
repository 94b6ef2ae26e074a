package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The file of the ABC Path solver: a header, then seven rows of seven letters or spaces. */
final class AbcPath {
  private static final int SIDE = 7;
  private static final Meaning BORDERED = Meaning.SMALL_SQUARES.with(Form.BORDERED);

  private AbcPath() {}

  /** Reads the rows below a header that has been skipped. */
  static Found read(Lines lines, Line header) throws IOException {
    int left = header.tokens.get(0).start();
    List<Line> rows = new ArrayList<>();
    // Under this header each character has its place, so even a row or column of spaces counts.
    for (Line line = lines.first(); line != null && isRow(line, left); line = lines.after(line)) {
      rows.add(line);
    }
    Found found = null;
    Line first = lines.firstWritten();
    if (rows.size() == SIDE) {
      lines.skipThrough(header.number + SIDE);
      found = BORDERED.of(CompactLayout.between(rows, left, left + SIDE), null);
    } else if (first != null) {
      Placed board = new BareBoards(lines, BORDERED).read(first, null, null);
      found = board == null ? null : board.found();
    }
    if (found instanceof Found.Damaged) {
      return found;
    }
    if (!(found instanceof Found.Trail trail)
        || !trail.cells().isSmallSquare()
        || trail.cells().grid().rows() != SIDE - 2) {
      for (Line row;
          (row = lines.first()) != null && row.hasTokens() && !row.kind.namesFormat(); ) {
        lines.skipThrough(row.number);
      }
      throw header.span().fault(Subject.TRAIL, "read.abc-rows");
    }
    if (!List.of("1", "1:").contains(header.tokens.get(header.tokens.size() - 1).text())) {
      throw header.span().fault(Subject.TRAIL, "read.abc-version");
    }
    return found;
  }

  private static boolean isRow(Line line, int left) {
    boolean inPlace =
        !Lists.any(line.tokens, token -> token.start() < left || token.end() > left + SIDE);
    return line.hasTokens()
        ? inPlace && line.couldBeLetters()
        : line.raw.isBlank() && line.raw.length() >= SIDE;
  }
}
