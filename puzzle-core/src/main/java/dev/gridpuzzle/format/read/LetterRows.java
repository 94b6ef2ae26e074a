package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Tells rows of letters without spaces, such as ORVFNHY, from the short titles they resemble. */
final class LetterRows {
  /** A picture in letters has at least so many rows. */
  private static final int FEWEST = TrailPuzzle.MIN_SIZE;

  private LetterRows() {}

  /** Tells whether a line is short enough for a row, and has letters or marks and not numbers. */
  static boolean couldBeOne(TextLine line) {
    if (line.counts.numbers > 2) {
      return false;
    }
    // A lost line end makes one line of two rows.
    int length = line.counts.characters;
    if (length > Table.LARGEST
        && (length > 2 * Table.LARGEST || (line.count() > 1 && !isInOneCase(line.text)))) {
      return false;
    }
    int digits = 0;
    for (int i = 0; i < line.text.length(); i++) {
      digits += Ascii.isDigit(line.text.charAt(i)) ? 1 : 0;
    }
    return digits <= 2;
  }

  static boolean isInOneCase(String text) {
    int capitals = 0;
    int small = 0;
    for (int i = 0; i < text.length(); i++) {
      capitals += Character.isUpperCase(text.charAt(i)) ? 1 : 0;
      small += Character.isLowerCase(text.charAt(i)) ? 1 : 0;
    }
    return capitals == 0 || small == 0 || (small == 1 && capitals > FEWEST);
  }

  /** Tells whether the lines from here on could be such rows, and are worth a closer look. */
  static boolean startAt(LineQueue queue, TextLine first) throws IOException {
    List<TextLine> lines = new ArrayList<>();
    boolean onlyWords = true;
    for (TextLine line = first; lines.size() < FEWEST; line = queue.after(line)) {
      if (line == null || line.kind.announces() || !couldBeOne(line)) {
        return false;
      }
      onlyWords &= line.kind == LineKind.WORDS;
      lines.add(line);
    }
    // Rows without a blank or a mark in them are all as long as each other.
    return TokenCounts.of(lines).numbers <= 2 && (!onlyWords || evenRows(lines) >= FEWEST - 1);
  }

  /** Tells whether a line starts a picture in letters, be it whole or damaged. */
  static boolean startDamagedBoard(LineQueue queue, TextLine first) throws IOException {
    if (!Paragraph.isRow(first, true) || !startAt(queue, first)) {
      return false;
    }
    Paragraph paragraph = Paragraph.at(queue, first, true);
    List<TextLine> rows = paragraph.written();
    if (!fill(rows)) {
      // A gap may stand among the rows.
      Paragraph next = paragraph.next(queue);
      rows =
          next == null || SquareFinder.whole(next) != null
              ? rows
              : paragraph.joinedTo(next).written();
    }
    if (!fill(rows)) {
      return false;
    }
    // Words on top are a title, and not a row, if the rows below them are enough.
    int side = usualWidth(rows);
    boolean spare = rows.size() == side + 1 && evenRows(rows.subList(1, rows.size())) == side;
    boolean piece = first.text.length() + rows.get(1).text.length() <= side;
    return first.kind != LineKind.WORDS || piece || (!spare && first.text.length() >= side - 1);
  }

  /** Tells whether some lines are rows of letters with nothing between the cells. */
  static boolean fill(List<TextLine> lines) {
    List<TextLine> rows = lines.subList(0, Math.min(lines.size(), Table.LARGEST));
    TokenCounts counts = TokenCounts.of(rows);
    int side = usualWidth(rows);
    boolean spaced = 2 * Paragraph.usualWidth(rows) - 1 == side && counts.others <= 1;
    return counts.numbers <= 2
        && counts.letters + counts.others > FEWEST
        && !spaced
        && side >= FEWEST
        && side <= Table.LARGEST
        && evenRows(rows) >= FEWEST - 1;
  }

  /** Counts a row's cells, with the spaces among them. */
  static int width(TextLine row) {
    if (row.count() == 0) {
      return 0;
    }
    // Spaces at the ends are blank clues in a row that is not indented.
    boolean flush =
        row.text.length() <= Table.LARGEST
            && !row.has('|')
            && !row.has('"')
            && (row.text.endsWith(" ") || row.token(0).start == 1);
    if (flush) {
      return row.text.length();
    }
    int span = row.token(row.count() - 1).end() - row.token(0).start;
    int bars = row.occurrences('|', row.token(row.count() - 1).start) - (row.isFramed() ? 1 : 0);
    return span - bars;
  }

  static int usualWidth(List<TextLine> rows) {
    int[] widths = new int[rows.size()];
    for (int i = 0; i < widths.length; i++) {
      widths[i] = width(rows.get(i));
    }
    return Paragraph.mostCommon(widths);
  }

  private static int evenRows(List<TextLine> rows) {
    int usual = usualWidth(rows);
    return Lists.filter(rows, row -> width(row) == usual).size();
  }
}
