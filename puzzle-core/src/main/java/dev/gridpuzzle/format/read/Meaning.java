package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says what a grid stands for. The cases of {@link #formOf} are the table in docs/formats.md, in
 * the same order.
 *
 * @param asked the form that the caller named, which settles every doubt
 */
record Meaning(@Nullable Form asked) {
  static final int SMALLEST_PICTURE = TrailPuzzle.MIN_SIZE + 2;

  /** Tells whether tokens that make no square are a deal's numbers, but for a few typos. */
  boolean isDeal(List<Token> tokens) {
    return (asked == null || asked == Form.DEAL)
        && !tokens.isEmpty()
        && Token.count(tokens, Sign.MARK) <= 1
        && 2 * Lists.count(tokens, Token::isDealNumber) >= tokens.size();
  }

  /** Tells whether the numbers of a deal only happen to make a square. */
  boolean isDeal(Grid square) {
    List<Token> tokens = square.count(Sign.MARK) > 1 ? square.cells() : square.written();
    if (asked != null || !isDeal(tokens)) {
      return isDeal(tokens);
    }
    if (square.width() == Grid.SMALLEST) {
      // Three pairs with a comma before or after each look like a board with an empty column.
      int left = square.part(0, 0, Grid.SMALLEST, 2).count(Sign.NUMBER);
      int right = square.part(0, 1, Grid.SMALLEST, 2).count(Sign.NUMBER);
      return tokens.size() == 2 * Grid.SMALLEST && Math.max(left, right) == tokens.size();
    }
    boolean sparse =
        square.count(Sign.BLANK) > 0
            && Lists.count(tokens, Token::isDealNumber) < tokens.size() - 1;
    return !sparse && !isLegal(square, null);
  }

  boolean isLegal(Grid square, @Nullable SizeLine size) {
    try {
      return of(square, size) instanceof Found.Trail trail
          ? TrailPuzzle.violations(trail.picture()).isEmpty()
          : SudokuPuzzle.violations(square.board(0)).isEmpty();
    } catch (Fault unreadable) {
      return false;
    }
  }

  /** Returns the board that a square stands for, or throws what is wrong with it. */
  Found of(Grid square, @Nullable SizeLine size) {
    CellChecks.requireCells(square.cells(), square.width(), CellChecks.inLetters(square));
    Form form = asked == null ? formOf(square, size) : asked;
    if (form == Form.THREE_BY_THREE || form == Form.DEAL) {
      if (square.width() != Grid.SMALLEST || form == Form.DEAL) {
        throw square.fault(Subject.SUDOKU, form == Form.DEAL ? "read.not-deal" : "read.not-3x3");
      }
      CellChecks.requireRange(square, SudokuPuzzle.LAST_NUMBER, Subject.SUDOKU, "read.3x3-number");
      return new Found.ThreeByThree(square.board(0));
    }
    boolean bordered = form == Form.BORDERED;
    int side = bordered ? square.width() - 2 : square.width();
    if (side < TrailPuzzle.MIN_SIZE || side > TrailPuzzle.MAX_SIZE) {
      String limit = side < TrailPuzzle.MIN_SIZE ? "read.too-small" : "read.too-large";
      throw square.fault(Subject.TRAIL, bordered ? "read.picture-size" : limit);
    }
    CellChecks.requireOneMarkForEmpty(square, bordered);
    CellChecks.requireRange(square, side * side, Subject.TRAIL, "read.cell-range");
    boolean doubt =
        bordered && asked == null && !saysBorder(square, size) && isPlayableWithoutBorder(square);
    return new Found.Trail(square.board(bordered ? 0 : 1), form, doubt, null);
  }

  private static Form formOf(Grid square, @Nullable SizeLine size) {
    int side = square.width();
    if (side == Grid.SMALLEST) {
      return Form.THREE_BY_THREE;
    }
    if (side < SMALLEST_PICTURE || side > Grid.LARGEST) {
      return Form.BORDERLESS;
    }
    if (saysBorder(square, size)) {
      return Form.BORDERED;
    }
    int last = (side - 2) * (side - 2);
    List<Token> tooHigh = Lists.filter(square.cells(), cell -> cell.value() > last);
    boolean sized = size != null && size.says(side);
    if (tooHigh.size() > (sized ? 0 : 1)
        || ((sized || CellChecks.hasTwoMarks(square)) && isPlayableWithoutBorder(square))) {
      return Form.BORDERLESS;
    }
    if (tooHigh.size() == 1 && isPlayableWithoutBorder(square)) {
      // One number must not turn a picture into another puzzle, since it may be a typo.
      Fault doubt = tooHigh.get(0).span().fault(Subject.TRAIL, "read.typo-or-borderless");
      doubt.with("last", last).with("size", square.size());
      throw doubt.between(Form.BORDERED, Form.BORDERLESS);
    }
    return Form.BORDERED;
  }

  /** Letters end at Y, so a square of 6x6 or more in letters has a border. */
  private static boolean saysBorder(Grid square, @Nullable SizeLine size) {
    return square.count(Sign.LETTER) > 0
        || square.extent() == Grid.Extent.NEEDS_BORDER
        || (size != null && size.says(square.width() - 2));
  }

  /** Tells whether each number is in range, comes once, and is within reach of the one before. */
  private static boolean isPlayableWithoutBorder(Grid square) {
    int side = square.width();
    Cell[] byNumber = new Cell[side * side + 1];
    for (int at = 0; at < side * side; at++) {
      int number = square.at(at / side, at % side).value();
      if (number >= byNumber.length || (number > 0 && byNumber[number] != null)) {
        return false;
      }
      byNumber[number] = new Cell(at / side, at % side);
    }
    for (int number = 1, before = 0; number < byNumber.length; number++) {
      Cell to = byNumber[number];
      if (to != null) {
        Cell from = before == 0 ? to : byNumber[before];
        if (Math.max(Math.abs(from.row() - to.row()), Math.abs(from.column() - to.column()))
            > number - before) {
          return false;
        }
        before = number;
      }
    }
    return side <= TrailPuzzle.MAX_SIZE;
  }
}
