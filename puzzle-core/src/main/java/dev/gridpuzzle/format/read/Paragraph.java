package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.internal.Lists;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of text that stand together, up to a gap, a title or the start of something else. */
final class Paragraph {
  /** The most lines that are held at once: a tall frame of any size that is worth naming. */
  static final int LONGEST = 240;

  /** Every line, with the padding of a tall frame and any rule of single dashes. */
  final List<TextLine> lines;

  /** The lines that are rows, with a spreadsheet's empty ones. */
  final List<TextLine> rows;

  /** Whether it goes on past the lines that are held. */
  final boolean open;

  /** Whether short lines of words count as rows of letters. */
  final boolean lettered;

  private final List<TextLine> written;
  private @Nullable List<Table> squares;

  private Paragraph(List<TextLine> lines, boolean open, boolean lettered) {
    this.lines = lines;
    this.rows = withoutPadding(has(lines, LineKind.DASHES) ? withoutRules(lines) : lines);
    this.written = written(rows);
    this.open = open;
    this.lettered = lettered;
  }

  static Paragraph at(LineQueue queue, TextLine first, boolean lettered) throws IOException {
    Paragraph known = lettered ? first.letteredParagraph : first.paragraph;
    if (known != null) {
      return known;
    }
    Paragraph paragraph = gather(queue, first, lettered);
    if (lettered) {
      first.letteredParagraph = paragraph;
    } else {
      first.paragraph = paragraph;
    }
    return paragraph;
  }

  private static Paragraph gather(LineQueue queue, TextLine first, boolean lettered)
      throws IOException {
    List<TextLine> lines = new ArrayList<>();
    lines.add(first);
    TextLine last = first;
    for (TextLine line = queue.after(first); line != null; line = queue.after(line)) {
      if (!isRow(line, lettered) || gapBetween(last, line) > 0) {
        break;
      }
      if (lines.size() == LONGEST) {
        return new Paragraph(lines, true, lettered);
      }
      lines.add(line);
      last = line;
    }
    return new Paragraph(lines, false, lettered);
  }

  /** Returns the paragraph that this and the next one make, if the gap between them is ignored. */
  Paragraph joinedTo(Paragraph next) {
    List<TextLine> both = new ArrayList<>(lines);
    both.addAll(next.lines);
    return new Paragraph(both, next.open, lettered);
  }

  /** Tells whether this is a tall frame, with lines that are neither rows nor rules. */
  boolean isPadded() {
    return rows.size() < lines.size() && lastLine().has('|');
  }

  TextLine lastLine() {
    return lines.get(lines.size() - 1);
  }

  /** Returns the rows that are not a spreadsheet's empty ones. */
  List<TextLine> written() {
    return written;
  }

  static List<TextLine> written(List<TextLine> rows) {
    return has(rows, LineKind.SPACER)
        ? Lists.filter(rows, row -> row.kind != LineKind.SPACER)
        : rows;
  }

  private static boolean has(List<TextLine> lines, LineKind kind) {
    for (TextLine line : lines) {
      if (line.kind == kind) {
        return true;
      }
    }
    return false;
  }

  /** Returns the squares that all its rows together could be. */
  List<Table> squares() {
    if (squares == null) {
      squares = open ? List.of() : Recognisers.squaresOf(rows);
    }
    return squares;
  }

  /** Returns the paragraph that follows, unless something other than rows comes first. */
  @Nullable Paragraph next(LineQueue queue) throws IOException {
    TextLine line = queue.after(lastLine());
    return open || !isRow(line, lettered) ? null : at(queue, requireNonNull(line), lettered);
  }

  static boolean isRow(@Nullable TextLine line, boolean lettered) {
    if (line == null || line.opensArray) {
      return false;
    }
    return line.kind.isRowOrFiller()
        || (lettered && line.kind == LineKind.WORDS && LetterRows.couldBeOne(line));
  }

  /** Measures the blank lines or rules between two lines. Inside one frame there is no gap. */
  static int gapBetween(TextLine upper, TextLine lower) {
    Margin margin = lower.above;
    if (upper.has('|') && lower.has('|')) {
      // Between two frames are two rules, each as long as a row.
      boolean oneRule =
          margin.rules == 1
              || (margin.rules > 1
                  && margin.ruleLength <= Math.min(upper.text.length(), lower.text.length()) + 1);
      boolean padding = margin.rules == 0 && (upper.count() == 0 || lower.count() == 0);
      if (padding
          || (oneRule
              && (margin.blanks == 0
                  || upper.count() + lower.count() == 0
                  || upper.bars() == lower.bars()))) {
        return 0;
      }
    }
    return Math.max(margin.blanks, margin.rules);
  }

  /** Dashes are empty cells, unless they do not fit the rows or these have a mark of their own. */
  private static List<TextLine> withoutRules(List<TextLine> lines) {
    List<TextLine> others = Lists.filter(lines, line -> line.kind != LineKind.DASHES);
    List<TextLine> written = others.size() == lines.size() ? List.of() : written(others);
    if (written.isEmpty()) {
      return lines;
    }
    TokenCounts counts = TokenCounts.of(written);
    int width = usualWidth(written);
    boolean allWritten = counts.all == width * written.size() && counts.emptyMarks == 0;
    boolean cells = counts.dashes > 0 || (allWritten && width > 0 && written.size() % width != 0);
    List<TextLine> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).kind != LineKind.DASHES || (cells && isAsWideAsARowNearby(lines, i))) {
        rows.add(lines.get(i));
      }
    }
    return rows;
  }

  /** A row of dashes that has lost or gained one is still a row. */
  private static boolean isAsWideAsARowNearby(List<TextLine> lines, int at) {
    int end = Math.min(lines.size(), at + Table.LARGEST);
    for (TextLine line : lines.subList(Math.max(0, at - Table.LARGEST), end)) {
      if (line.kind == LineKind.ROW && Math.abs(line.width() - lines.get(at).count()) <= 1) {
        return true;
      }
    }
    return false;
  }

  /** In a tall frame, the lines from one rule to the next are one row, written on one of them. */
  private static List<TextLine> withoutPadding(List<TextLine> lines) {
    List<TextLine> rows = new ArrayList<>();
    for (TextLine line : lines) {
      int last = rows.size() - 1;
      if (last < 0 || line.above.rules > 0) {
        rows.add(line);
      } else if (!line.has('|') || (line.count() > 0 && rows.get(last).count() > 0)) {
        return lines;
      } else if (line.count() > 0) {
        rows.set(last, line);
      }
    }
    return rows.size() >= Table.SMALLEST && hasEvenBands(lines) ? rows : lines;
  }

  /** Tells a tall frame from a picture whose rules only set its border apart. */
  private static boolean hasEvenBands(List<TextLine> lines) {
    int lowest = Integer.MAX_VALUE;
    int highest = 0;
    for (int start = 0, end = 1; end <= lines.size(); end++) {
      if (end == lines.size() || lines.get(end).above.rules > 0) {
        lowest = Math.min(lowest, end - start);
        highest = Math.max(highest, end - start);
        start = end;
      }
    }
    return highest - lowest <= 1;
  }

  /** Returns the width that most rows have, and of several such the greatest; 0 without rows. */
  static int usualWidth(List<TextLine> rows) {
    int[] widths = new int[rows.size()];
    for (int i = 0; i < widths.length; i++) {
      widths[i] = rows.get(i).width();
    }
    return mostCommon(widths);
  }

  /** Returns the value that comes most often, and of several such the greatest. It sorts them. */
  static int mostCommon(int[] values) {
    Arrays.sort(values);
    int usual = 0;
    int longestRun = 0;
    for (int start = 0, end = 0; end < values.length; end++) {
      start = values[end] == values[start] ? start : end;
      if (end - start >= longestRun) {
        longestRun = end - start;
        usual = values[end];
      }
    }
    return usual;
  }
}
