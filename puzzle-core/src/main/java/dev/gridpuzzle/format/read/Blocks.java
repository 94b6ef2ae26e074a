package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.io.IOException;

/** Tells what a run of bare rows is: a title, a deal, a square of cells, or a damaged square. */
final class Blocks {
  private Blocks() {}

  /** Tells whether the next line, which looks like a title or an empty row, starts a board. */
  static boolean startsAtFiller(Lines lines) throws IOException {
    Line first = requireNonNull(lines.peek(0));
    Line second = lines.peek(1);
    if (second == null || !(second.type.canBeRow() || second.type == LineType.SPACER)) {
      return false;
    }
    Grid here = GridFinder.find(lines, 0);
    Grid below = GridFinder.find(lines, 1);
    if (here != null) {
      // A seven-letter title fits above a picture in letters, but makes no legal picture.
      return !isDeal(here, lines) && (below == null || (here.isLegal() && !below.isLegal()));
    }
    return first.type == LineType.WORDS && below == null && GridFaults.startsDamagedGrid(lines);
  }

  static Found read(Lines lines, Line first) throws IOException {
    Grid grid = GridFinder.find(lines, 0);
    if (grid != null && !isDeal(grid, lines)) {
      lines.skip(grid.lineCount());
      return grid.content();
    }
    if (grid != null || (looksLikeDeal(first) && !GridFaults.startsDamagedGrid(lines))) {
      return new Found.Deal(DealText.readNumbers(lines, first));
    }
    throw GridFaults.skipAndDescribe(lines);
  }

  /** Bare numbers are one deal whatever their shape, unless they are just three rows of three. */
  private static boolean isDeal(Grid grid, Lines lines) throws IOException {
    if (!grid.isBareDealNumbers()) {
      return false;
    }
    if (grid.side() > SudokuPuzzle.SIZE || grid.isColumnOfPairs()) {
      return true;
    }
    Line next = lines.peek(grid.lineCount());
    boolean more = next != null && next.type == LineType.ROW && looksLikeDeal(next);
    return more && !(requireNonNull(next).afterGap && grid.hasEmptyMarks());
  }

  static boolean looksLikeDeal(Line line) {
    return line.type == LineType.ROW
        && !line.has('|')
        && line.tokens().noneMatch(Token::isEmptyMark)
        && (line.count() <= 2
            || 2 * line.tokens().filter(Token::isDealNumber).count() > line.count());
  }

  /** Tells whether a deal's numbers end before the next line, because a board starts there. */
  static boolean endsDeal(Lines lines, Line next) throws IOException {
    if (!next.afterGap && !next.has('|') && next.tokens().allMatch(Token::isDealNumber)) {
      return false;
    }
    Grid grid = GridFinder.find(lines, 0);
    return grid == null
        ? next.afterGap && GridFaults.startsDamagedGrid(lines)
        : !grid.isBareDealNumbers();
  }
}
