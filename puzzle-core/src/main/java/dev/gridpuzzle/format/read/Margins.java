package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.words.Phrase;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rectangles that a sheet could hold, where its blank outer rows and columns may be a margin or
 * part of the board.
 *
 * @param possible all of them, from the smallest up
 * @param likeliest the one to take if the numbers do not tell
 */
record Margins(List<Grid> possible, Grid likeliest) {
  /** How many blank rows or columns at one edge may belong to the board. */
  private static final int MOST_BLANK = 2;

  /** From one row or column up to another. */
  private record Stretch(int start, int end) {}

  static Margins of(Grid sheet) {
    if (sheet.extent() != Grid.Extent.MAY_HAVE_MARGINS || sheet.written().isEmpty()) {
      return new Margins(List.of(sheet), sheet);
    }
    BitSet rows = sheet.writtenLines(true);
    BitSet columns = sheet.writtenLines(false);
    // Where empty cells have a mark, a blank is no cell.
    int spare = sheet.count(Sign.MARK) > 0 ? 0 : MOST_BLANK;
    List<Grid> parts = new ArrayList<>();
    for (Stretch down : stretchesCovering(rows, spare, sheet.height())) {
      for (Stretch across : stretchesCovering(columns, spare, sheet.width())) {
        parts.add(
            sheet.part(down.start, across.start, down.end - down.start, across.end - across.start));
      }
    }
    parts.sort(Comparator.comparingInt(part -> part.cells().size()));
    // A sheet that starts at B2 or later has a margin. Any other is taken as it was saved.
    boolean inset = !rows.get(0) && !columns.get(0);
    return new Margins(parts, parts.get(inset ? 0 : parts.size() - 1));
  }

  /**
   * Lists the stretches that cover what is written, with at most some lines to spare at each end.
   */
  private static List<Stretch> stretchesCovering(BitSet written, int spare, int length) {
    List<Stretch> stretches = new ArrayList<>();
    int first = written.nextSetBit(0);
    for (int start = first; start >= Math.max(0, first - spare); start--) {
      for (int end = written.length(); end <= Math.min(length, written.length() + spare); end++) {
        stretches.add(new Stretch(start, end));
      }
    }
    return stretches;
  }

  /** Returns a sentence that names another size than that of a grid, if the numbers fit one. */
  @Nullable Message otherThan(Grid taken) {
    for (Grid other : List.of(likeliest, possible.get(0), possible.get(possible.size() - 1))) {
      if (!other.size().equals(taken.size()) && other.isPlayable()) {
        return doubt(taken, other);
      }
    }
    return null;
  }

  static Message doubt(Grid taken, Grid other) {
    return Phrase.of("verdict.other-size")
        .with("size", Phrase.literal(taken.size()))
        .with("other", Phrase.literal(other.size()));
  }
}
