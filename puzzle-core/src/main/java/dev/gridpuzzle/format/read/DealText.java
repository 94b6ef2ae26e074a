package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.format.text.TextSource;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a deal from bare numbers on any count of lines, up to the next board. */
final class DealText {
  static final int FULL_DEAL = 2 * SudokuPuzzle.MAX_ROUNDS;

  private final LineQueue queue;
  private final SquareFinder finder;
  private final Choice choice;
  private final TextLine first;
  private final DealNumbers deal;
  private int rows;
  private int rowsOfThree;

  DealText(LineQueue queue, Choice choice, TextLine first) {
    this.queue = queue;
    this.finder = new SquareFinder(queue);
    this.choice = choice;
    this.first = first;
    this.deal = new DealNumbers(first.span());
  }

  /** The title is the line above the first, which may turn out to be a mistyped pair. */
  SudokuPuzzle read(@Nullable TextLine title) throws IOException {
    TextLine second = queue.after(first);
    long characters = 0;
    for (TextLine line = first; line != null; line = continuation(line)) {
      characters += line.whole.length() + 1;
      if (characters > TextSource.LIMIT + 1) {
        throw queue.refuseAsTooLarge(first.span());
      }
      add(line);
      queue.skipThrough(line);
    }
    queue.throwIfRefused();
    boolean titleTouches = first.above.blanks <= (second == null ? 0 : second.above.blanks);
    if (title != null && titleTouches && couldBeNumbers(title)) {
      throw title
          .span()
          .mismatch(Subject.SUDOKU, "numbers from 1 to 4 like those below it")
          .adding("If this line is a title, start it with #.");
    }
    boolean boards = rows == rowsOfThree && rows % Table.SMALLEST == 0;
    boolean nearlyOne =
        (rowsOfThree > 1 || first.skipsField())
            && rows <= Table.SMALLEST + 1
            && deal.count() < FULL_DEAL;
    if ((boards || nearlyOne) && deal.isSound() && !choice.isAsked()) {
      throw Choice.dealOr(first.span(), nearlyOne ? "a damaged 3x3 board" : "3x3 boards");
    }
    return deal.finish();
  }

  private void add(TextLine line) {
    if (line.kind == LineKind.WORDS) {
      deal.refuse(line.span(), "more of the deal's numbers");
    }
    if (line.kind == LineKind.SPACER && line.text.contains("],")) {
      // Such rows would have been read as an array, if its first two brackets were there.
      deal.refuse(line.span(), "an opening bracket for the first row");
    }
    if (line.kind == LineKind.DASHES || line.count() == 0) {
      return;
    }
    for (int i = 0; i < line.count(); i++) {
      deal.add(line.token(i));
    }
    rows++;
    // Three pairs with a comma after each are also a 3x3 board whose last column is empty.
    rowsOfThree += (rows <= Table.SMALLEST ? line.width() : line.count()) == Table.SMALLEST ? 1 : 0;
  }

  /**
   * Tells whether words beside the deal could be one of its rows, mistyped: they start like one, or
   * they have the shape of one and the deal is short without them.
   */
  private boolean couldBeNumbers(TextLine words) {
    TokenCounts counts = words.counts;
    if (words.token(0).isDealNumber() && counts.words < 2 && counts.numbers == counts.dealNumbers) {
      return true;
    }
    boolean onlyShortWords = true;
    for (Token token : words.cells(false)) {
      onlyShortWords &= token.text.length() <= 2 && token.text.charAt(0) <= 'z';
    }
    // A typo may also join the two numbers of a pair, as in 4x3.
    boolean joined =
        counts.sizes == counts.all && words.span().text().length() <= first.text.length();
    return (words.count() == first.count() || joined)
        && deal.count() < FULL_DEAL
        && (onlyShortWords || joined || deal.count() + words.count() == FULL_DEAL);
  }

  /** Returns the next line, unless another board starts there. */
  private @Nullable TextLine continuation(TextLine last) throws IOException {
    TextLine next = queue.first();
    if (next == null || Openings.startsOwnFormat(queue, next)) {
      return null;
    }
    boolean gap = Paragraph.gapBetween(last, next) > 0 || last.kind == LineKind.SPACER;
    boolean usualGap =
        rows > 1 && next.above.blanks <= last.above.blanks && deal.count() < FULL_DEAL;
    boolean ends =
        switch (next.kind) {
          case WORDS -> ((gap && !usualGap) || !couldBeNumbers(next)) && isTitleOfOtherBoard(next);
          case SPACER ->
              next.width() >= Table.SMALLEST
                  && next.width() != last.width()
                  && startsOtherBoard(next, true);
          default ->
              !isPlainlyMore(last, next, gap)
                  && (usualGap ? startsWholeBoard(next, gap) : startsOtherBoard(next, gap));
        };
    return ends ? null : next;
  }

  /** Spares the recognisers the rows that are just like the last, as nearly all are. */
  private boolean isPlainlyMore(TextLine last, TextLine next, boolean gap) throws IOException {
    TextLine below = queue.after(next);
    boolean plain = holdsOnlyDealNumbers(next);
    if (!gap) {
      boolean narrow = next.width() < Table.SMALLEST && !next.hasBlankCells();
      return plain
          ? narrow || next.width() == last.width()
          : narrow && (below == null || below.width() <= next.width());
    }
    if (!plain || below == null) {
      return plain;
    }
    boolean likeTheRest =
        next.width() == last.width()
            && next.width() == first.width()
            && next.count() == first.count();
    return below.above.blanks > 0
        ? likeTheRest || (next.width() < Table.SMALLEST && deal.count() < FULL_DEAL)
        : likeTheRest && holdsOnlyDealNumbers(below) && below.width() == next.width();
  }

  private static boolean holdsOnlyDealNumbers(TextLine line) {
    return line.counts.dealNumbers == line.count() && !line.has('|');
  }

  private boolean startsOtherBoard(TextLine line, boolean gap) throws IOException {
    return finder.at(line) == null
        ? gap && startsDamagedBoard(line) && !DealOrBoard.isDeal(queue, Choice.UNAIDED, line, null)
        : startsWholeBoard(line, gap);
  }

  private boolean startsWholeBoard(TextLine line, boolean gap) throws IOException {
    SquareFinder.Squares squares = finder.at(line);
    if (squares == null) {
      return false;
    }
    Table square = squares.plainest();
    boolean bare3x3 =
        square.side == Table.SMALLEST && square.counts().emptyMarks == 0 && !line.has('|');
    return !(bare3x3 && (!gap || choice.isAsked()))
        && !DealOrBoard.isDeal(queue, Choice.UNAIDED, line, squares);
  }

  /** Rows as wide as the deal's own are more of it, whatever typo they hold. */
  private boolean startsDamagedBoard(TextLine line) throws IOException {
    if (!DamagedBoard.startsAt(queue, line)) {
      return false;
    }
    List<TextLine> block = DealOrBoard.firstRows(queue, line);
    int alike =
        Lists.filter(block, row -> row.width() == first.width() && holdsOnlyDealNumbers(row))
            .size();
    return (block.size() >= Table.SMALLEST || deal.count() >= FULL_DEAL)
        && 2 * alike < block.size();
  }

  /** Words before more bare numbers, or before nothing, are a typo in this deal. */
  private boolean isTitleOfOtherBoard(TextLine title) throws IOException {
    TextLine line = title;
    for (int distance = 0; line != null && distance < Table.LARGEST; distance++) {
      if (Openings.startsOwnFormat(queue, line)) {
        return true;
      }
      if (line.kind == LineKind.WORDS
          ? finder.rowsAt(line) != null || LetterRows.startDamagedBoard(queue, line)
          : line.kind != LineKind.SPACER) {
        return line.kind == LineKind.WORDS || startsOtherBoard(line, true);
      }
      line = queue.after(line);
    }
    return false;
  }
}
