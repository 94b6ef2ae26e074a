package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.TextSource;
import java.io.IOException;
import java.util.List;

/** Finds how far rows reach that make no square, so that they get one message and hide no board. */
final class DamagedBoard {
  private final LineQueue queue;
  private final SquareFinder finder;
  private final Choice choice;

  DamagedBoard(LineQueue queue, Choice choice) {
    this.queue = queue;
    this.finder = new SquareFinder(queue);
    this.choice = choice;
  }

  /** Tells whether a line starts rows of cells, be they a square or not. */
  static boolean startsAt(LineQueue queue, TextLine first) throws IOException {
    return LetterRows.startDamagedBoard(queue, first)
        || (Paragraph.isRow(first, false) && areCells(Paragraph.at(queue, first, false).written()));
  }

  private static boolean areCells(List<TextLine> rows) {
    boolean wide = false;
    for (TextLine row : rows) {
      wide |= row.width() >= Table.SMALLEST || row.hasBlankCells();
    }
    TokenCounts counts = TokenCounts.of(rows);
    return wide && (counts.all == 0 || counts.areMostlyCells());
  }

  /** Moves past the rows that start at a line, and returns what is wrong with them. */
  Fault skipAndDescribe(TextLine first) throws IOException {
    boolean lettered = LetterRows.startDamagedBoard(queue, first);
    SizeLine size = SizeLine.of(first);
    SquareFinder.Squares below =
        size == null || first.kind != LineKind.ROW ? null : finder.below(first);
    if (size != null && below != null && !first.hasBlankCells()) {
      // A number or two above a whole grid may also be a piece of its first row.
      finder.skip(below, below.plainest());
      return size.mismatch(below.plainest());
    }
    Paragraph paragraph = Paragraph.at(queue, first, lettered);
    List<TextLine> rows = Paragraph.written(TouchingBoards.firstRows(paragraph));
    long unseen = 0;
    if (!rows.isEmpty() && (lettered || areCells(rows))) {
      queue.skipThrough(rows.get(rows.size() - 1));
    } else {
      paragraph = withItsPieces(paragraph);
      rows = paragraph.written();
      if (!lettered && (!areCells(rows) || isJunkAboveBoard(rows))) {
        return new Junk(queue).skipAndDescribe(first);
      }
      queue.skipThrough(paragraph.lastLine());
      unseen = paragraph.open ? skipRest(paragraph) : 0;
    }
    Fault fault = new RowFaults(rows, lettered).first(unseen, queue.nextMargin());
    TokenCounts counts = TokenCounts.of(rows);
    boolean couldBeDeal =
        counts.dealNumbers == counts.all && counts.all % 2 == 0 && !first.has('|');
    return couldBeDeal && !choice.isAsked() ? Choice.orDeal(fault) : fault;
  }

  /** Damage may leave a gap among the rows, or make one of them look like a title. */
  private Paragraph withItsPieces(Paragraph first) throws IOException {
    Paragraph board = first;
    while (!board.open && board.lines.size() < Paragraph.LONGEST) {
      TextLine line = queue.after(board.lastLine());
      if (line == null || Openings.startsOwnFormat(queue, line)) {
        break;
      }
      Paragraph piece = Paragraph.at(queue, line, first.lettered);
      boolean words = !Paragraph.isRow(line, first.lettered);
      if (words ? !isDamagedRow(line, board) : !isPiece(piece, board)) {
        break;
      }
      board = board.joinedTo(piece);
    }
    return board;
  }

  /** Words that touch the rows above them are one of those, unless they stand on a board. */
  private boolean isDamagedRow(TextLine words, Paragraph board) throws IOException {
    TextLine below = queue.after(words);
    if (words.above.blanks > board.lastLine().above.blanks || !areCells(board.written())) {
      return false;
    }
    return below == null
        || below.above.blanks > words.above.blanks
        || (!startsBoard(below) && isPiece(Paragraph.at(queue, words, false), board));
  }

  /** A piece belongs to a board that has room for its cells, unless it starts one of its own. */
  private boolean isPiece(Paragraph piece, Paragraph board) throws IOException {
    TextLine top = piece.lines.get(0);
    List<TextLine> rows = RowFaults.withoutSizeLine(board.joinedTo(piece).written());
    if (SquareFinder.standsAlone(SquareFinder.whole(piece)) || rows.isEmpty()) {
      return false;
    }
    boolean countable = !board.lettered;
    int cells = 0;
    for (TextLine row : rows) {
      countable &= !row.hasBlankCells();
      cells += row.width();
    }
    int side =
        board.lettered
            ? LetterRows.usualWidth(rows)
            : Math.max(Paragraph.usualWidth(rows), Paragraph.usualWidth(board.written()));
    // Both halves of a split first row may be as wide as each other.
    side = board.lines.size() == 2 && piece.lines.size() == 1 ? Math.max(side, top.width()) : side;
    boolean room =
        countable
            ? cells <= side * side + 1 || isSpareRow(piece, board)
            : rows.size() <= (board.lettered ? Math.min(side, Table.LARGEST) : Table.LARGEST) + 1;
    boolean evenlySpaced =
        top.above.blanks == board.lastLine().above.blanks && top.above.blanks > 0;
    boolean sameWidth = countable && top.width() == side && evenlySpaced;
    return room && (sameWidth || !startsBoard(top));
  }

  private static boolean isSpareRow(Paragraph piece, Paragraph board) {
    TextLine top = piece.lines.get(0);
    return piece.lines.size() == 1
        && board.lines.size() > 1
        && board.lines.get(1).above.blanks > 0
        && top.above.blanks <= board.lastLine().above.blanks
        && top.width() == board.lastLine().width()
        && board.written().size() <= top.width() + 1;
  }

  private boolean startsBoard(TextLine line) throws IOException {
    if (Openings.startsOwnFormat(queue, line) || SquareFinder.standsAlone(finder.at(line))) {
      return true;
    }
    if (line.kind == LineKind.WORDS && finder.below(line) != null) {
      return true;
    }
    TokenCounts counts = TokenCounts.of(Paragraph.at(queue, line, false).rows);
    return counts.dealNumbers == counts.all && counts.all >= DealText.FULL_DEAL;
  }

  /** One typo cannot make three lines of a board's first row, so so many are something else. */
  private boolean isJunkAboveBoard(List<TextLine> rows) throws IOException {
    int junk = 0;
    while (junk < rows.size() && !Junk.couldBeRow(rows.get(junk))) {
      junk++;
    }
    return junk >= Table.SMALLEST && junk < rows.size() && finder.rowsAt(rows.get(junk)) != null;
  }

  /** Moves past the rest of a paragraph too long to hold, and counts its rows. */
  private long skipRest(Paragraph paragraph) throws IOException {
    TextLine last = paragraph.lastLine();
    long rows = 0;
    long characters = 0;
    for (TextLine line = queue.first(); line != null; line = queue.first()) {
      if (!Paragraph.isRow(line, paragraph.lettered) || Paragraph.gapBetween(last, line) > 0) {
        break;
      }
      characters += line.whole.length() + 1;
      if (characters > TextSource.LIMIT) {
        throw queue.refuseAsTooLarge(paragraph.lines.get(0).span());
      }
      rows += line.kind == LineKind.SPACER ? 0 : 1;
      queue.skipThrough(line);
      last = line;
    }
    return rows;
  }
}
