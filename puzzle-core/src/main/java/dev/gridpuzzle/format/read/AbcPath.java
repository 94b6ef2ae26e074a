package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.format.text.Subject;
import java.io.IOException;
import java.util.List;

/** The layout of the ABC Path solver: a header, then seven rows of seven letters or spaces. */
final class AbcPath {
  static final int SIDE = 7;

  private AbcPath() {}

  static Found read(Lines lines, Line header) throws IOException {
    lines.skip(1);
    List<Line> rows = GridFinder.rows(lines, 0, SIDE, true);
    Grid grid = GridFinder.find(lines, 0);
    if (rows.size() == SIDE && (grid == null || grid.side() != SIDE)) {
      // Under the header, even a blank row or column has its place.
      int indent = header.asToken().start();
      grid = Layouts.place(rows, Layouts::characters, (line, token) -> token.start() - indent);
      boolean whole = grid != null && grid.blanksAreDeliberate(indent + SIDE - 1);
      grid = whole ? requireNonNull(grid).taking(SIDE) : null;
    }
    if (rows.stream().noneMatch(row -> row.count() > 0) && grid == null) {
      throw header.asToken().error(Subject.TRAIL, "Found no rows, expected 7 under this line.");
    }
    if (grid == null || grid.side() != SIDE) {
      throw GridFaults.skipAndDescribe(lines);
    }
    lines.skip(grid.lineCount());
    if (!header.token(header.count() - 1).text().matches("1:?")) {
      throw header.asToken().mismatch(Subject.TRAIL, "version 1 of this layout");
    }
    return grid.content();
  }
}
