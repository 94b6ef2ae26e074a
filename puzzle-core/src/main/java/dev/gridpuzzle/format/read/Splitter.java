package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.internal.Lists;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the rows of a board: a whole block, or several that make none on their own, or one of some
 * boards that touch. A board is never just the part of a block that happens to fit.
 */
final class Splitter {
  /** The rows of the tallest frame. Boards that touch within so many are checked to their end. */
  private static final int REACH = 3 * Grid.LARGEST + 2;

  /** Fewer numbers that touch a board are more likely a damaged row of it than a deal. */
  private static final int FEWEST_TOUCHING_NUMBERS = 6;

  private final Blocks rows;
  private final Meaning meaning;

  /** The rows at which no board starts. */
  private final BitSet deadEnds = new BitSet();

  Splitter(Blocks rows, Meaning meaning) {
    this.rows = rows;
    this.meaning = meaning;
  }

  /** Returns the board that starts at a row, which may be its size line, or null. */
  @Nullable Squares boardAt(int row, @Nullable SizeLine above) throws IOException {
    if (deadEnds.get(row) || !rows.has(row)) {
      return null;
    }
    Squares board = boardFrom(row, above);
    SizeLine size = SizeLine.of(rows.get(row));
    if (board == null && size != null && rows.has(row + 1)) {
      board = boardFrom(row + 1, size);
      // A 3 above nine numbers from 1 to 4 makes an even count, and so a deal.
      boolean deal =
          rows.get(row).tokens.size() == 1 && areDealRows(row, rows.endFrom(row + 1, REACH));
      board = board == null || deal || !size.fits(board.taken().width()) ? null : board;
    }
    deadEnds.set(row, board == null);
    return board;
  }

  /** Tries the whole block, then its first rows, then the blocks below it too. */
  private @Nullable Squares boardFrom(int from, @Nullable SizeLine size) throws IOException {
    int width = rows.get(from).fields().size();
    // A frame takes up to three lines for each row.
    int end = rows.endFrom(from, Math.max(REACH, 3 * width) + 1);
    boolean deal = areDealRows(from, end);
    Squares board = board(from, end, size);
    if (board == null && !deal && width <= Grid.TALLEST && from + width < end) {
      board = board(from, from + width, size);
    }
    int to = board == null ? Math.min(end - 1, farthest(from)) : from;
    for (; board == null && to > from; to--) {
      board = !deal || isSetApart(to) ? board(from, to, size) : null;
    }
    // The first rows of a sheet may be square by chance, but will hardly be legal.
    boolean sure = board != null && (board.likely().isEmpty() || board.isLegal());
    int last = sure ? end : farthest(from);
    for (to = end + 1; !sure && to <= last; to++) {
      Squares longer = rows.endAt(to) || isSetApart(to) ? board(from, to, size) : null;
      sure = longer != null && (board == null || longer.isLegal());
      board = sure ? longer : board;
    }
    return board;
  }

  /** Returns the row before which the largest board ends, with its padding. */
  private int farthest(int from) throws IOException {
    int to = from;
    for (int written = 0; to < from + REACH && rows.has(to); to++) {
      if (rows.get(to).isWrittenRow() && ++written > Grid.LARGEST) {
        break;
      }
    }
    return to;
  }

  /** In double-spaced text, a row of another width may start the next board. */
  private boolean isSetApart(int row) {
    Line line = rows.get(row);
    return line.above.blanks() + line.above.rules() > 0
        && !line.has('|')
        && line.fields().size() != rows.get(row - 1).fields().size();
  }

  private @Nullable Squares board(int from, int to, @Nullable SizeLine size) throws IOException {
    Squares board =
        to < from + Grid.SMALLEST ? null : Squares.of(rows.part(from, to), meaning, size);
    if (board == null || (!isFramed(to - 1) && meaning.isDeal(board.taken()))) {
      return null;
    }
    if (rows.endAt(to)) {
      return board;
    }
    Line next = rows.get(to);
    // The lines from one rule to the next in a tall frame are a row, and no board.
    boolean inTallFrame = isFramed(to) && next.above.rules() > 0 && !rows.get(to - 1).hasTokens();
    // A last row of letters must not pass for the title of whatever follows a gap.
    boolean letters = rows.get(from).couldBeLetters() && next.couldBeLetters() && next.hasTokens();
    boolean open = board.taken().extent() == Grid.Extent.NEEDS_BORDER && next.above.blanks() == 0;
    boolean whole =
        !inTallFrame && !(letters && open && rows.endAt(to + 1)) && isWhole(board, from);
    return whole && (isSetApart(to) || goesOnAt(endOf(board, from))) ? board : null;
  }

  /** Returns the row after a board and its padding. Empty rows there may belong to the next. */
  int endOf(Squares board, int from) throws IOException {
    int end = from;
    long lastLine = board.taken().rows().get(board.taken().height() - 1).start().line();
    while (rows.has(end)
        && (rows.get(end).number <= lastLine || (!rows.endAt(end) && isPadding(end)))) {
      end++;
    }
    return end;
  }

  private boolean isPadding(int row) {
    Line line = rows.get(row);
    return line.kind == LineKind.ROW && !line.hasTokens() && line.above.rules() == 0;
  }

  /** Tells a board from the top of a damaged one, or of a taller one without repeated numbers. */
  private boolean isWhole(Squares board, int from) throws IOException {
    List<Token> cells = board.taken().cells();
    List<Token> block =
        Line.tokensOf(
            rows.part(from, rows.endFrom(from, Math.max(REACH, 2 * board.taken().height()))));
    boolean tall =
        !repeatsNumber(block)
            && Lists.any(block, token -> !token.isX() && token.value() > cells.size());
    // With blanks, a few rows of a larger board may make a square by chance.
    Line first = rows.get(from);
    boolean sure =
        (first.kind == LineKind.ROW && board.taken().width() == first.fields().size())
            || board.isLegal();
    return sure && !tall && Token.areCells(cells);
  }

  private static boolean repeatsNumber(List<Token> tokens) {
    Set<Integer> seen = new HashSet<>();
    return Lists.any(
        tokens, token -> token.value() > 0 && !token.isX() && !seen.add(token.value()));
  }

  /** Tells whether the rows that touch a board from below are boards too. */
  private boolean goesOnAt(int row) throws IOException {
    boolean farEnough = row >= REACH || (row > Grid.LARGEST && rows.endFrom(0, REACH + 1) > REACH);
    if (farEnough || rows.endAt(row) || boardAt(row, null) != null) {
      return true;
    }
    if (rows.get(row).kind == LineKind.SPACER || isTitleAt(row)) {
      return goesOnAt(row + 1);
    }
    int end = endOfDeal(row);
    return areDealRows(row, end) && rows.tokens(row, end).size() >= FEWEST_TOUCHING_NUMBERS;
  }

  /** Tells a title from a row. One that looks like the row beside it needs a legal board below. */
  boolean isTitleAt(int row) throws IOException {
    Line line = rows.get(row);
    // A title in the wrong encoding may have become ??.
    Token alone = line.tokens.size() == 1 ? line.tokens.get(0) : Token.BLANK;
    boolean odd =
        alone.sign() == Sign.OTHER || (alone.sign() != Sign.NUMBER && alone.text().length() > 1);
    boolean label = odd || Token.count(line.tokens, Sign.WORD) > 0;
    Line next = label && rows.has(row + 1) ? rows.get(row + 1) : null;
    Squares below = next == null ? null : boardAt(row + 1, SizeLine.of(line));
    if (next == null || below == null) {
      boolean dotted = next != null && next.text.contains("..");
      boolean letters =
          ((row > 0 || dotted) && line.isInOneCase())
              || (row == 0 && next != null && line.looksLike(next));
      return line.kind == LineKind.WORDS && !letters;
    }
    // A stray line end can split a top row of letters, and its first half is then no title.
    boolean halfOfRow =
        line.text.length() + next.text.length() <= below.taken().width()
            && next.couldBeLetters()
            && !next.hasHoles();
    boolean blanks =
        next.couldBeLetters() && next.has(' ') && next.tokens.size() < below.taken().width();
    return !halfOfRow && (!line.looksLike(next) || (below.isLegal() && !blanks));
  }

  /** Returns where a deal's numbers end in the block of a row, or that row if there are none. */
  int endOfDeal(int row) throws IOException {
    int end = rows.endFrom(row, Blocks.LONGEST);
    for (int at = row + 1;
        at < end && (rows.get(at - 1).isDealRow() || rows.get(at - 1).kind == LineKind.SPACER);
        at++) {
      boolean changes =
          !rows.get(at).isDealRow() || rows.get(at).tokens.size() != rows.get(at - 1).tokens.size();
      if (changes && (isSetApart(at) || !areDealRows(at, end)) && isCleanBoardAt(at)) {
        List<Token> numbers = rows.tokens(row, at);
        return numbers.size() >= FEWEST_TOUCHING_NUMBERS && meaning.isDeal(numbers) ? at : row;
      }
    }
    return !isFramed(row) && meaning.isDeal(rows.tokens(row, end)) ? end : row;
  }

  private boolean isCleanBoardAt(int row) throws IOException {
    Squares board = boardAt(row, null);
    return board != null && Token.areCells(board.taken().cells());
  }

  /** Knows numbers from 1 to 4 without blank cells, and a sheet's columns of such numbers. */
  private boolean areDealRows(int from, int to) {
    if (!rows.get(from).isDealRow() && rows.get(from).kind != LineKind.SPACER) {
      return false;
    }
    List<Line> block = rows.part(from, to);
    List<Line> written = Line.withoutSpacers(block);
    boolean full =
        Lists.all(block, row -> row.fields().size() == row.tokens.size() && row.hasTokens());
    boolean columns =
        Lists.all(
            written, row -> row.tokens.size() != Grid.SMALLEST && row.isAsWideAs(written.get(0)));
    boolean mayBeDeal = meaning.asked() != Form.THREE_BY_THREE;
    return (full || columns) && mayBeDeal && Lists.all(written, Line::isDealRow);
  }

  private boolean isFramed(int row) {
    return meaning.asked() == null && rows.get(row).has('|');
  }
}
