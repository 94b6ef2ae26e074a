package dev.gridpuzzle.format.read;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells apart boards that follow each other without a blank line, by counting their rows. */
final class TouchingBoards {
  private final Paragraph paragraph;
  private final List<TextLine> rows;
  private final boolean lettered;

  private TouchingBoards(Paragraph paragraph, List<TextLine> rows) {
    this.paragraph = paragraph;
    this.rows = rows;
    this.lettered = paragraph.lettered && LetterRows.fill(rows);
  }

  /** Returns what the first of several boards could be, or nothing. */
  static List<Table> firstSquares(Paragraph paragraph) {
    TouchingBoards boards = new TouchingBoards(paragraph, paragraph.rows);
    if (boards.rows.size() <= Table.SMALLEST || boards.isOneFrame()) {
      return List.of();
    }
    List<Table> squares = boards.squaresAboveEmptyRow();
    if (squares.isEmpty()) {
      squares = Recognisers.squaresOf(firstRows(paragraph));
    }
    return squares.isEmpty() ? boards.pictureWithBlanks() : squares;
  }

  /** Returns the rows of the first board, whole or damaged, or none if that cannot be told. */
  static List<TextLine> firstRows(Paragraph paragraph) {
    for (List<TextLine> rows : List.of(paragraph.written(), paragraph.rows)) {
      TouchingBoards boards = new TouchingBoards(paragraph, rows);
      int count = boards.isOneFrame() ? 0 : boards.firstCount();
      if (count > 0) {
        return rows.subList(0, count);
      }
    }
    return List.of();
  }

  /** Lines without a number between rules could be padding, so they must not be counted as rows. */
  private boolean isOneFrame() {
    boolean ruled = false;
    boolean padded = false;
    for (int i = 1; i < rows.size(); i++) {
      TextLine row = rows.get(i);
      ruled |= row.above.rules > 0 && row.has('|');
      padded |= row.count() == 0 && row.has('|');
    }
    return padded && (ruled || rows.get(0).above.rules > 0);
  }

  /** In a spreadsheet an empty row parts two boards, but may also be a row of one. */
  private List<Table> squaresAboveEmptyRow() {
    for (int end = Math.min(rows.size() - 1, 3 * Table.LARGEST); end >= Table.SMALLEST; end--) {
      if (rows.get(end - 1).kind == LineKind.SPACER && rows.get(end).kind != LineKind.SPACER) {
        List<Table> squares = Recognisers.squaresOf(rows.subList(0, end));
        if (!squares.isEmpty() && endsAboveEmptyRow(squares, end)) {
          return squares;
        }
      }
    }
    return List.of();
  }

  private boolean endsAboveEmptyRow(List<Table> squares, int end) {
    Table first = squares.get(0);
    boolean enoughLeft = rows.size() - end >= first.side || startsOtherBoard(end);
    boolean asWideAsTheSheet = first.side == rows.get(end - 1).width();
    boolean parted = !rows.get(end - 1).equals(first.lastLine);
    return enoughLeft && parted && (asWideAsTheSheet || Choice.isLegal(first));
  }

  /** Blank cells leave nothing to count by, so such a board must show itself by being legal. */
  private List<Table> pictureWithBlanks() {
    int side = legalPictureAt(0);
    if (side == 0 || side == rows.size()) {
      return List.of();
    }
    TextLine next = rows.get(side);
    TextLine last = rows.get(side - 1);
    boolean titleNext =
        next.kind == LineKind.WORDS
            && LetterRows.width(last) == side
            && (rows.size() > side + 1 || LetterRows.width(next) != side);
    return titleNext || startsOtherBoard(side) ? Recognisers.squaresOf(part(0, side)) : List.of();
  }

  private int legalPictureAt(int from) {
    int most = Math.min(Table.LARGEST, rows.size() - from);
    for (int side = most; side >= TrailPuzzle.MIN_SIZE + 2; side--) {
      List<Table> squares = Recognisers.squaresOf(part(from, side));
      if (!squares.isEmpty() && Choice.isLegalPicture(squares.get(0))) {
        return side;
      }
    }
    return 0;
  }

  private int firstCount() {
    int side = rows.isEmpty() ? 0 : widthAt(0);
    if (side < Table.SMALLEST || side > Table.LARGEST || rows.size() <= side || isOneBoard()) {
      return 0;
    }
    if (addUp(side, side)) {
      return isOneTallBoard(side) ? 0 : side;
    }
    // A line end that was lost or added leaves a row of the wrong width, which explains the count.
    int odd = 0;
    while (odd < rows.size() && width(rows.get(odd)) == side) {
      odd++;
    }
    if (odd >= side) {
      return odd < rows.size() && rows.size() >= 2 * side - 1 && odd != side ? side : 0;
    }
    for (int count : new int[] {side - 1, side + 1}) {
      if (count < rows.size() && addUp(count, side)) {
        return count;
      }
    }
    return 0;
  }

  /**
   * One damaged board may have a size line and a row in two pieces, or blanks that hide its width.
   */
  private boolean isOneBoard() {
    List<TextLine> top = part(0, Table.LARGEST + 2);
    int usual = usualWidth(top);
    boolean drawn =
        !lettered && !Lists.filter(part(0, widthAt(0) + 1), TextLine::hasBlankCells).isEmpty();
    int cells = 0;
    for (TextLine row : part(0, Table.LARGEST + Table.SMALLEST)) {
      cells += width(row);
    }
    return drawn || (rows.size() <= usual + 2 && cells <= usual * usual + Table.SMALLEST);
  }

  /** The numbers of two squares repeat and end low; those of one tall rectangle run on. */
  private boolean isOneTallBoard(int side) {
    Set<Integer> seen = new HashSet<>();
    boolean runsOn = false;
    for (TextLine row : part(0, 2 * side)) {
      for (Token cell : row.cells(false)) {
        if (row.width() != side || (cell.value > 0 && !seen.add(cell.value))) {
          return false;
        }
        runsOn |= cell.value > side * side;
      }
    }
    return runsOn;
  }

  /** Tells whether the rows from some index on are whole boards of a side, up to something else. */
  private boolean addUp(int from, int side) {
    int at = from;
    while (at < rows.size() && widthAt(at) == side && !isSizeLine(at)) {
      at += side;
    }
    return at == rows.size() || (at > rows.size() ? paragraph.open : startsOtherBoard(at));
  }

  private boolean startsOtherBoard(int at) {
    List<TextLine> rest = rows.subList(at, rows.size());
    TokenCounts top = TokenCounts.of(part(at, 2));
    int side = widthAt(at);
    return isSizeLine(at)
        || (top.dealNumbers == top.all && top.all > Table.SMALLEST)
        || (side >= Table.SMALLEST && rest.size() >= side && width(rest.get(0)) == side)
        || legalPictureAt(at) > 0;
  }

  private boolean isSizeLine(int at) {
    SizeLine size = SizeLine.of(rows.get(at));
    return size != null
        && at + Table.SMALLEST < rows.size()
        && rows.get(at).width() < widthAt(at + 1)
        && size.fits(widthAt(at + 1));
  }

  /** Returns the width of the board that starts at an index, whichever one row of it is damaged. */
  private int widthAt(int at) {
    int first = width(rows.get(at));
    if (at + 1 < rows.size() && width(rows.get(at + 1)) == first) {
      return first;
    }
    List<TextLine> top = part(at, Table.SMALLEST + 1);
    return usualWidth(top);
  }

  private int usualWidth(List<TextLine> some) {
    return lettered ? LetterRows.usualWidth(some) : Paragraph.usualWidth(some);
  }

  private int width(TextLine row) {
    return lettered ? LetterRows.width(row) : row.width();
  }

  private List<TextLine> part(int from, int count) {
    return rows.subList(from, Math.min(rows.size(), from + count));
  }
}
