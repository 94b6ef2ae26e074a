package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the lines that may be passed over above a board from those that are part of it. */
final class Titles {
  private final LineQueue queue;
  private final SquareFinder finder;

  Titles(LineQueue queue) {
    this.queue = queue;
    this.finder = new SquareFinder(queue);
  }

  boolean isTitle(TextLine line) throws IOException {
    return line.kind == LineKind.WORDS ? !isRowOfLetters(line) : isLabel(line);
  }

  /** A line with words and many numbers is a title only if the board is whole without it. */
  private boolean isLabel(TextLine line) throws IOException {
    boolean worded = line.counts.words > 0 || (line.count() == 1 && line.counts.others == 1);
    TextLine next = worded && line.kind == LineKind.ROW ? queue.after(line) : null;
    if (next != null && line.counts.sizes > 0 && Openings.startsOwnFormat(queue, next)) {
      return true;
    }
    if (next == null || next.counts.words > 0 || finder.rowsAt(line) != null) {
      return false;
    }
    SquareFinder.Squares below = finder.at(next);
    return below != null
        && (line.counts.words > 1 || line.width() != below.plainest().side)
        && !DealOrBoard.isDeal(queue, Choice.UNAIDED, next, below);
  }

  private boolean isRowOfLetters(TextLine line) throws IOException {
    if (!LetterRows.startAt(queue, line)) {
      return false;
    }
    SquareFinder.Squares here = finder.rowsAt(line);
    SquareFinder.Squares below = finder.below(line);
    if (here != null) {
      // A seven-letter title fits above a picture in letters, but makes no legal picture.
      return below == null
          || (Choice.isLegal(here.plainest()) && !Choice.isLegal(below.plainest()));
    }
    if (below != null) {
      return isPartOf(line, requireNonNull(queue.after(line)), below.plainest());
    }
    return LetterRows.startDamagedBoard(queue, line) && !hasBoardUnderMoreTitles(line);
  }

  /**
   * Where blanks are cells, a line end inside a row leaves a square under the top line. That line
   * is a row if it is written like one, or if it would just fill the row below it.
   */
  private static boolean isPartOf(TextLine line, TextLine top, Table square) {
    if (top.above.blanks > 0
        || square.counts().letters <= 1
        || top.counts.characters >= square.side) {
      return false;
    }
    return line.text.length() + top.text.length() <= square.side
        || (line.text.length() == square.side && LetterRows.isInOneCase(line.text + top.text));
  }

  private boolean hasBoardUnderMoreTitles(TextLine title) throws IOException {
    TextLine line = queue.after(title);
    for (int i = 0; i < 2 && line != null && line.kind == LineKind.WORDS; i++) {
      SquareFinder.Squares below = finder.below(line);
      if (below != null) {
        return Choice.isLegal(below.plainest());
      }
      line = queue.after(line);
    }
    return false;
  }

  /** Returns the last of the empty rows or dashes from here on that are no part of a board. */
  @Nullable TextLine lastFiller(TextLine first) throws IOException {
    if (first.kind != LineKind.SPACER && first.kind != LineKind.DASHES) {
      return null;
    }
    List<TextLine> run = new ArrayList<>();
    TextLine next = first;
    while (next != null && next.kind == first.kind && run.size() < 2 * Table.LARGEST) {
      run.add(next);
      next = queue.after(next);
    }
    if (run.size() == 2 * Table.LARGEST) {
      // No board has so many empty rows above its first number.
      return run.get(Table.LARGEST - 1);
    }
    return startsBoard(first, next) ? null : first;
  }

  private boolean startsBoard(TextLine filler, @Nullable TextLine written) throws IOException {
    boolean dashes = filler.kind == LineKind.DASHES;
    if (!dashes && (!Paragraph.isRow(written, true) || filler.width() < Table.SMALLEST)) {
      return false;
    }
    SquareFinder.Squares squares = finder.rowsAt(filler);
    if (squares != null) {
      return !DealOrBoard.isDeal(queue, Choice.UNAIDED, filler, squares);
    }
    // Without this row, what is left of a damaged board might pass for a whole one.
    List<TextLine> rows = Paragraph.at(queue, filler, false).rows;
    return dashes
        && rows.size() > 1
        && rows.get(0).equals(filler)
        && TokenCounts.of(rows).numbers > 0;
  }
}
