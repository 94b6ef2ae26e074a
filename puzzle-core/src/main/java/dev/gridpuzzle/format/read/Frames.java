package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;

/** Takes the padding out of a tall frame, which leaves one line for each row. */
final class Frames {
  private Frames() {}

  /** Lists the ways to take some lines as rows: dashes or a # may start a row, or only part two. */
  static List<List<Line>> readingsOf(List<Line> lines) {
    List<Line> rows = rowsOf(lines);
    if (!Lists.any(rows, row -> row.hasHoles() || row.kind == LineKind.SPACER)) {
      return List.of(rows);
    }
    boolean bullets =
        Lists.all(rows, row -> row.text.stripLeading().startsWith("* ") && row.count('*') == 1);
    return List.of(
        bullets ? rows : Lists.map(rows, Line::withHoles), rows, Line.withoutSpacers(rows));
  }

  /** In such a frame, the lines from one rule to the next are one row, written on one of them. */
  static List<Line> rowsOf(List<Line> lines) {
    List<Line> rows = new ArrayList<>();
    for (Line line : lines) {
      int last = rows.size() - 1;
      if (last < 0 || line.above.rules() > 0) {
        rows.add(line);
      } else if (!line.has('|') || (line.hasTokens() && rows.get(last).hasTokens())) {
        return lines;
      } else if (line.hasTokens()) {
        rows.set(last, line);
      }
    }
    // Rules that only set a picture's border apart leave its top row alone between two of them.
    boolean tall = rows.size() >= Grid.SMALLEST && lines.get(1).above.rules() == 0;
    return tall ? rows : lines;
  }
}
