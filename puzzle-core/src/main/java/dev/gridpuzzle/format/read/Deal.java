package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.id.DealId;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers a deal's numbers. A fault waits for the end, so that the rest is not read as a deal. */
final class Deal {
  private static final int FULL = 2 * SudokuPuzzle.MAX_ROUNDS;

  private final List<Integer> numbers = new ArrayList<>();
  private final Span start;
  private Span last;
  private int rows;
  private int rowsOfThree;
  private @Nullable Fault fault;

  Deal(Span start) {
    this.start = start;
    this.last = start;
  }

  void add(Token token) {
    last = token.span();
    numbers.add(token.value());
    if (fault == null && !token.isDealNumber()) {
      fault = last.fault(Subject.SUDOKU, "read.deal-number");
    }
  }

  void addRow(List<Token> cells) {
    List<Token> written = Lists.filter(cells, cell -> !cell.isBlank());
    written.forEach(this::add);
    // Three pairs with a comma after each are also a 3x3 board whose last column is empty.
    boolean blanks = ++rows < Grid.SMALLEST && cells.size() > written.size();
    rowsOfThree +=
        blanks || (rows <= Grid.SMALLEST ? cells : written).size() == Grid.SMALLEST ? 1 : 0;
  }

  void addLine(Line line) {
    addRow(line.kind == LineKind.BRACKETS ? List.of(Token.of(line.span())) : line.fields());
    // A long line holds only its first tokens.
    for (List<Token> tokens = line.tokens; tokens.size() == Tokenizer.MOST_TOKENS; ) {
      int taken = tokens.get(tokens.size() - 1).end();
      tokens = Tokenizer.tokensFrom(new Span(line.text, line.number, 0), taken);
      tokens.forEach(this::add);
    }
  }

  boolean isFull() {
    return numbers.size() >= FULL;
  }

  /** Tells whether a title could be the first row: it starts like one, or a row is missing. */
  boolean couldHaveLost(Line title, Line firstRow) {
    List<Token> words = title.tokens;
    boolean lowNumbers = Token.count(words, Sign.NUMBER) == Lists.count(words, Token::isDealNumber);
    boolean shaped = words.size() == firstRow.tokens.size() || SizeLine.of(title) != null;
    return (words.get(0).isDealNumber() && lowNumbers && Token.count(words, Sign.WORD) < 2)
        || (shaped && numbers.size() + firstRow.tokens.size() == FULL);
  }

  /** Returns the deal, or throws its first fault. */
  Found finish(Meaning meaning) {
    if (fault != null) {
      throw fault;
    }
    boolean boards = rows == rowsOfThree && rows % Grid.SMALLEST == 0;
    boolean nearlyOne =
        rows <= Grid.SMALLEST + 1 && !isFull() && rowsOfThree >= (rows == Grid.SMALLEST ? 1 : 2);
    if ((boards || nearlyOne) && meaning.asked() == null) {
      throw start.fault(Subject.SUDOKU, "read.deal-or-3x3").between(Form.DEAL, Form.THREE_BY_THREE);
    }
    int[] digits = new int[numbers.size()];
    Arrays.setAll(digits, numbers::get);
    return new Found.Deal(DealId.inPairs(digits, last));
  }
}
