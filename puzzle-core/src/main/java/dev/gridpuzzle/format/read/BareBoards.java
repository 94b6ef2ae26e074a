package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads the boards that do not say what they are: rows of cells, and the numbers of a deal. */
record BareBoards(Lines lines, Meaning meaning) {
  /**
   * Reads the board that starts at the first line, or moves past its damaged block. Returns null,
   * without moving, if that line is a title or holds nothing.
   */
  @Nullable Placed read(Line first, @Nullable Line title, @Nullable SizeLine size)
      throws IOException {
    Blocks rows = new Blocks(lines, first);
    if (!couldStartBoard(rows)) {
      return null;
    }
    int end = rows.endFrom(0, Blocks.LONGEST);
    boolean hasMore = !rows.endAt(end);
    WholeBlock whole = new WholeBlock(rows.part(0, hasMore ? 1 : end), meaning, size);
    Found found = attempt(whole::named);
    if (found != null) {
      return take(found, rows, end);
    }
    Splitter splitter = new Splitter(rows, meaning);
    Squares board = splitter.boardAt(0, size);
    if (splitter.isTitleAt(0) && (board == null || !board.isLegal())) {
      return null;
    }
    if (board != null) {
      return square(board, rows, splitter.endOf(board, 0), end, whole);
    }
    found = attempt(whole::indented, whole::evident);
    if (found == null && first.kind == LineKind.SPACER && !meaning.isDeal(rows.tokens(0, end))) {
      found = attempt(whole::plausible);
    }
    if (found != null) {
      return take(found, rows, end);
    }
    if (first.kind == LineKind.SPACER
        && !(first.hasHoles()
            && rows.has(1)
            && first.withHoles().fields().size() == rows.get(1).withHoles().fields().size())) {
      return null;
    }
    int endOfDeal = splitter.endOfDeal(0);
    if (endOfDeal > 0) {
      return new Placed(readDeal(rows.part(0, endOfDeal), title), first.number);
    }
    found = attempt(whole::possible);
    if (found != null) {
      return take(found, rows, end);
    }
    skipBlock(rows);
    Fault fault = Damage.firstIn(rows.part(0, end), hasMore);
    boolean junk = end < Grid.SMALLEST || fault.code.equals(Damage.JUNK);
    return new Placed(new Found.Damaged(fault, junk), first.number);
  }

  /** Returns what a reading finds, which may be a fault, or null. */
  private static @Nullable Found attempt(Supplier<@Nullable Found> reading) {
    try {
      return reading.get();
    } catch (Fault wrong) {
      return new Found.Damaged(wrong, false);
    }
  }

  private static @Nullable Found attempt(
      Supplier<@Nullable Found> first, Supplier<@Nullable Found> second) {
    Found found = attempt(first);
    return found != null ? found : attempt(second);
  }

  private Placed take(Found found, Blocks rows, int end) {
    lines.skipThrough(rows.get(end - 1).number);
    return new Placed(found, rows.get(0).number);
  }

  /** Takes a square, unless its rows are better read as another shape. */
  private Placed square(Squares board, Blocks rows, int end, int endOfBlock, WholeBlock whole) {
    Found found = requireNonNull(attempt(board::found));
    Found better =
        betterThan(found, board, end == endOfBlock, board.taken().height() == endOfBlock, whole);
    if (better != null) {
      return take(better, rows, endOfBlock);
    }
    if (found instanceof Found.Trail trail
        && trail.form() == Form.BORDERLESS
        && trail.otherReading() == null
        && end == endOfBlock) {
      Message doubt = whole.otherThan(board);
      found = doubt == null ? found : trail.orElse(doubt);
    }
    lines.skipThrough(rows.get(end - 1).number);
    boolean sized = board.size() != null && board.size().span().line() == rows.get(0).number;
    return new Placed(found, sized ? rows.get(0).number : board.taken().top().line());
  }

  /** An oblong makes a square if an empty row is left out, or a margin is taken in or off. */
  private static @Nullable Found betterThan(
      Found square, Squares board, boolean endsBlock, boolean hasEveryLine, WholeBlock whole) {
    // What release 1.1.0 could take keeps its meaning.
    if (square instanceof Found.ThreeByThree
        || (square instanceof Found.Trail trail && trail.cells().isSmallSquare())) {
      return endsBlock || board.isLegal() ? null : attempt(whole::evident);
    }
    if (square instanceof Found.Trail && hasEveryLine && board.likely().isEmpty()) {
      return attempt(whole::indented);
    }
    Found better = attempt(whole::indented, whole::evident);
    boolean doubtful =
        square instanceof Found.Damaged damaged
            ? damaged.fault().code.startsWith("read.cell-range")
            : !hasEveryLine
                && board.size() == null
                && board.likely().isEmpty()
                && !board.taken().withXAsHole().givesLast();
    return better == null && doubtful ? attempt(whole::plausible) : better;
  }

  /** Spares the layouts most titles, and the hundreds of empty rows that a sheet may have. */
  private static boolean couldStartBoard(Blocks rows) throws IOException {
    Line first = rows.get(0);
    if (first.kind == LineKind.WORDS && rows.has(Grid.SMALLEST)) {
      // Rows such as ORVFNHY look like titles, but they are equally long or have blanks among them.
      List<Line> top = rows.part(0, Grid.SMALLEST + 1);
      return Lists.all(top, Line::couldBeLetters)
          && Lists.count(top, row -> row.looksLike(first) || row.kind != LineKind.WORDS) > 1;
    }
    boolean rowBelow =
        first.kind == LineKind.SPACER && !rows.tokens(0, rows.endFrom(0, Grid.LARGEST)).isEmpty();
    return first.kind == LineKind.ROW || rowBelow || isWalled(rows);
  }

  /**
   * Rows that all start with # are comments, unless they all end with one too and hold a number.
   */
  private static boolean isWalled(Blocks rows) throws IOException {
    if (!isWall(rows.get(0))) {
      return false;
    }
    List<Line> block = rows.part(0, rows.endFrom(0, Grid.TALLEST));
    return block.size() >= Grid.SMALLEST
        && Lists.all(block, BareBoards::isWall)
        && Token.count(Line.tokensOf(Lists.map(block, Line::withHoles)), Sign.NUMBER) > 0;
  }

  private static boolean isWall(Line row) {
    return row.hasHoles() && row.whole.stripTrailing().endsWith("#");
  }

  private void skipBlock(Blocks start) throws IOException {
    long characters = 0;
    for (Blocks rows = start; rows != null; ) {
      int end = rows.endFrom(0, Blocks.LONGEST);
      Blocks rest = rows.endAt(end) ? null : new Blocks(lines, rows.get(end));
      characters += lines.skipThrough(rows.get(end - 1).number);
      lines.requireWithinLimit(characters, start.get(0).span());
      rows = rest;
    }
  }

  /** A deal goes on over blank lines, up to the next board. */
  private Found readDeal(List<Line> firstRows, @Nullable Line title) throws IOException {
    Line first = firstRows.get(0);
    Line second = lines.writtenAfter(first);
    boolean titleTouches = first.above.blanks() <= (second == null ? 0 : second.above.blanks());
    Deal deal = new Deal(first.span());
    long characters = 0;
    for (List<Line> rows = firstRows; !rows.isEmpty(); ) {
      Line.withoutSpacers(rows).forEach(deal::addLine);
      characters += lines.skipThrough(rows.get(rows.size() - 1).number);
      lines.requireWithinLimit(characters - 1, first.span());
      rows = moreOf(deal, rows.get(rows.size() - 1));
    }
    lines.throwIfRefused();
    if (title != null && titleTouches && deal.couldHaveLost(title, first)) {
      throw title.span().fault(Subject.SUDOKU, "read.deal-title");
    }
    return deal.finish(meaning);
  }

  /** Returns the next rows of a deal. While it is short, any line among its rows is one of them. */
  private List<Line> moreOf(Deal deal, Line above) throws IOException {
    Line line = lines.firstWritten();
    if (line == null || !(line.kind.isRow() || line.kind == LineKind.WORDS)) {
      return List.of();
    }
    Blocks rows = new Blocks(lines, line);
    Splitter splitter = new Splitter(rows, meaning);
    boolean touches =
        line.above.blanks() == 0 && line.isDealRow() && line.tokens.size() == above.tokens.size();
    if (!touches
        && (splitter.boardAt(0, null) != null
            || (line.kind == LineKind.ROW && splitter.isTitleAt(0)))) {
      return List.of();
    }
    int end = line.kind.isRow() ? splitter.endOfDeal(0) : 0;
    Line below = lines.writtenAfter(line);
    boolean among = below == null || (below.isDealRow() && splitter.boardAt(1, null) == null);
    return rows.part(0, end == 0 && among && !deal.isFull() ? 1 : end);
  }
}
