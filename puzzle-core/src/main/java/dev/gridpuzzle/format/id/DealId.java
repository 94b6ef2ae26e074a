package dev.gridpuzzle.format.id;

import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuPuzzle;

/** A deal's one-line form: {@code sudoku:} and two digits for each offer. */
public final class DealId {
  private static final String PREFIX = "sudoku:";

  private DealId() {}

  public static String write(SudokuPuzzle deal) {
    StringBuilder id = new StringBuilder(PREFIX);
    for (SudokuOffer offer : deal.offers()) {
      id.append(offer.first()).append(offer.second());
    }
    return id.toString();
  }

  /** Reads a deal from a span that holds one id and nothing else. */
  public static SudokuPuzzle read(Span id) {
    String text = id.text();
    if (!text.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
      throw id.fault(Subject.SUDOKU, "read.deal-id-start");
    }
    int[] numbers = new int[text.length() - PREFIX.length()];
    for (int i = 0; i < numbers.length; i++) {
      int at = PREFIX.length() + i;
      numbers[i] = text.charAt(at) - '0';
      if (numbers[i] < 1 || numbers[i] > SudokuPuzzle.LAST_NUMBER) {
        throw id.part(at, at + 1).fault(Subject.SUDOKU, "read.deal-number");
      }
    }
    return inPairs(numbers, id.part(text.length() - 1, text.length()));
  }

  /** Makes a deal of numbers from 1 to 4, or blames the last of them for an odd count. */
  public static SudokuPuzzle inPairs(int[] numbers, Span last) {
    if (numbers.length == 0 || numbers.length % 2 != 0) {
      throw last.fault(Subject.SUDOKU, "read.odd-deal").with("count", numbers.length);
    }
    return SudokuPuzzle.of(numbers);
  }
}
