package dev.gridpuzzle.format.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows from one line on, and the blocks that they form. A block ends at a blank line or a
 * title. Where every row has a blank line under it, the block ends at a wider gap.
 */
final class Blocks {
  /** Enough for the tallest frame. A longer block is taken in parts of this length. */
  static final int LONGEST = 240;

  private final Lines lines;
  private final List<Line> rows = new ArrayList<>();
  private final BitSet starts = new BitSet();

  /** The gap above the last row, or no limit if that row starts a block. */
  private int spacing = Integer.MAX_VALUE;

  Blocks(Lines lines, Line first) {
    this.lines = lines;
    rows.add(first);
  }

  /** Reads on as far as an index, and tells whether there is a row. */
  boolean has(int index) throws IOException {
    while (index >= rows.size()) {
      Line above = rows.get(rows.size() - 1);
      Line row = rowBelow(above);
      if (row == null) {
        return false;
      }
      int gap = gapBetween(above, row);
      boolean shortRow = row.tokens.size() < above.tokens.size() && row.tokens.size() <= 3;
      Line below = gap > 0 || shortRow ? rowBelow(row) : null;
      boolean apart = gap > spacing || (gap > 0 && below != null && gapBetween(row, below) == 0);
      boolean words = row.kind == LineKind.WORDS;
      boolean letters = words && above.couldBeLetters() && row.isInOneCase();
      boolean title = words && !(letters && SizeLine.of(row) == null);
      starts.set(
          rows.size(), apart || title || (below != null && isNextSizeLine(above, row, below)));
      spacing = starts.get(rows.size()) ? Integer.MAX_VALUE : gap;
      rows.add(row);
    }
    return true;
  }

  Line get(int index) {
    return rows.get(index);
  }

  List<Line> part(int from, int to) {
    return new ArrayList<>(rows.subList(from, to));
  }

  /** Lists the tokens of some rows, without those of dashes between them. */
  List<Token> tokens(int from, int to) {
    return Line.tokensOf(Line.withoutSpacers(part(from, to)));
  }

  boolean endAt(int index) throws IOException {
    return !has(index) || starts.get(index);
  }

  /** Returns where the block of a row ends, but looks at no more than some rows. */
  int endFrom(int row, int most) throws IOException {
    int end = row + 1;
    while (end < row + most && !endAt(end)) {
      end++;
    }
    return end;
  }

  /** The rows under a heading are another board, so they say nothing about those above it. */
  private @Nullable Line rowBelow(Line above) throws IOException {
    Line line = lines.after(above);
    for (; line != null && !line.kind.isWritten(); line = lines.after(line)) {
      if (Heading.of(line) != null) {
        return null;
      }
    }
    if (line == null || line.kind.isRow() || line.couldBeLetters()) {
      return line;
    }
    // A bracket that opens no array is part of a damaged one.
    return line.kind == LineKind.BRACKETS
            && !line.hasTokens()
            && !JsonText.startsAt(lines, line)
            && !ArrayBoards.startAt(lines, line)
        ? line
        : null;
  }

  /** Counts the blank lines and rules between two rows. Inside one frame there is no gap. */
  private static int gapBetween(Line upper, Line lower) {
    Line.Gap gap = lower.above;
    boolean padding = gap.rules() == 0 && (upper.tokens.isEmpty() || lower.tokens.isEmpty());
    // Between two frames there are two rules.
    boolean ruled = gap.rules() == 1 && (gap.blanks() == 0 || upper.count('|') == lower.count('|'));
    boolean oneFrame = upper.has('|') && lower.has('|') && (padding || ruled);
    return oneFrame ? 0 : gap.blanks() + gap.rules();
  }

  /** Where the first board has a size line, another such line starts the next. */
  private boolean isNextSizeLine(Line above, Line row, Line below) {
    boolean betweenRows = Math.min(above.tokens.size(), below.tokens.size()) > Grid.SMALLEST;
    SizeLine size = betweenRows && SizeLine.of(rows.get(0)) != null ? SizeLine.of(row) : null;
    return size != null
        && row.fields().size() <= 3
        && (size.fits(below.tokens.size()) || size.hasSide(below.tokens.size()));
  }
}
