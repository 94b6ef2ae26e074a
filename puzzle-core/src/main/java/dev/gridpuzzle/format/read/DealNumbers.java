package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.id.DealId;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Gathers a deal's numbers. A fault waits for the end, so that the rest is not read as a deal. */
final class DealNumbers {
  private int[] numbers = new int[2 * SudokuPuzzle.MAX_ROUNDS];
  private int count;
  private @Nullable Fault fault;
  private Span last;

  DealNumbers(Span start) {
    last = start;
  }

  /** Reads the id that starts a line, with any spaces among its digits. */
  static SudokuPuzzle ofId(TextLine line) {
    DealNumbers deal = new DealNumbers(line.span());
    int colon = line.text.indexOf(':');
    if (!line.token(0).text.toLowerCase(Locale.ROOT).startsWith("sudoku")) {
      throw line.token(0).span().mismatch(Subject.SUDOKU, "an id that starts with sudoku:");
    }
    for (int i = 0; i < line.count(); i++) {
      Token token = line.token(i);
      for (int at = Math.max(0, colon + 1 - token.start); at < token.text.length(); at++) {
        deal.add(token.part(at, at + 1));
      }
    }
    return deal.finish();
  }

  void add(Token token) {
    last = token.span();
    if (!token.isDealNumber()) {
      refuse(token.span(), "a number from 1 to 4");
      return;
    }
    if (count == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * count);
    }
    numbers[count++] = token.value;
  }

  void refuse(Span found, String expected) {
    if (fault == null) {
      fault = found.mismatch(Subject.SUDOKU, expected);
    }
  }

  int count() {
    return count;
  }

  boolean isSound() {
    return fault == null;
  }

  SudokuPuzzle finish() {
    if (fault != null) {
      throw fault;
    }
    return DealId.inPairs(Arrays.copyOf(numbers, count), last);
  }
}
