package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.id.DealId;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.format.text.TextSource;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.io.IOException;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a deal from its id, or from bare numbers on any count of lines. */
final class DealText {
  private static final String NUMBER = "a number from 1 to 4";

  private final IntStream.Builder numbers = IntStream.builder();
  private @Nullable Fault fault;
  private Token last;

  private DealText(Line first) {
    last = first.asToken();
  }

  /** Reads the id that starts a line. */
  static SudokuPuzzle readId(Line line) {
    DealText deal = new DealText(line);
    int colon = line.text.indexOf(':');
    if (colon < 0 || !line.token(0).text().toLowerCase(Locale.ROOT).startsWith("sudoku")) {
      throw line.token(0).mismatch(Subject.SUDOKU, "an id that starts with sudoku:");
    }
    for (int i = 0; i < line.count(); i++) {
      Token token = line.token(i);
      for (int at = Math.max(0, colon + 1 - token.start()); at < token.text().length(); at++) {
        deal.add(token.part(at, at + 1));
      }
    }
    return deal.finish();
  }

  /**
   * Reads up to the next board. A fault is thrown at the end, so the rest is not read as a deal.
   */
  static SudokuPuzzle readNumbers(Lines lines, Line first) throws IOException {
    DealText deal = new DealText(first);
    long characters = 0;
    for (Line line = first; line != null; line = continuation(lines)) {
      characters += line.whole.length() + 1;
      if (characters > TextSource.LIMIT + 1) {
        throw lines.refuseAsTooLarge(first);
      }
      if (line.type == LineType.WORDS && deal.fault == null) {
        deal.fault = line.asToken().mismatch(Subject.SUDOKU, "more of the deal's numbers");
      }
      line.tokens().forEach(deal::add);
      lines.skip(1);
    }
    lines.throwIfRefused();
    return deal.finish();
  }

  private static @Nullable Line continuation(Lines lines) throws IOException {
    Line next = lines.peek(0);
    if (next == null || next.type == LineType.SPACER) {
      return next;
    }
    if (next.type == LineType.WORDS) {
      return isTitleOfNextBoard(lines) ? null : next;
    }
    return next.type == LineType.ROW && !Blocks.endsDeal(lines, next) ? next : null;
  }

  /** Words before more bare numbers, or before nothing, are a typo in this deal. */
  private static boolean isTitleOfNextBoard(Lines lines) throws IOException {
    for (int distance = 0; distance < GridFinder.LARGEST; distance++) {
      Line line = lines.peek(distance);
      if (line == null) {
        return false;
      }
      Grid grid = GridFinder.find(lines, distance);
      if (grid != null || (line.type != LineType.WORDS && line.type != LineType.SPACER)) {
        return grid == null ? !Blocks.looksLikeDeal(line) : !grid.isBareDealNumbers();
      }
    }
    return false;
  }

  private void add(Token token) {
    last = token;
    if (token.isDealNumber()) {
      numbers.add(token.number());
    } else if (fault == null) {
      fault = token.mismatch(Subject.SUDOKU, NUMBER);
    }
  }

  private SudokuPuzzle finish() {
    if (fault != null) {
      throw fault;
    }
    return DealId.inPairs(numbers.build().toArray(), last.span());
  }
}
