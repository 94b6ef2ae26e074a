package dev.gridpuzzle.format.read;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one place that decides what bare cells stand for. The recognisers only say what they found,
 * and docs/formats.md states these rules for users.
 */
final class Choice {
  /** The square that was chosen, and what it means. */
  record Chosen(Table table, Found found) {}

  /** Chooses by the cells alone. */
  static final Choice UNAIDED = new Choice(null);

  private static final int SMALLEST_PICTURE = TrailPuzzle.MIN_SIZE + 2;

  /** The form that the caller named, which settles every doubt. */
  private final @Nullable Form asked;

  Choice(@Nullable Form asked) {
    this.asked = asked;
  }

  /** Tells whether the caller named a form. */
  boolean isAsked() {
    return asked != null;
  }

  /**
   * Tells whether cells are a deal's numbers.
   *
   * @param square what else they could be, or null if they make no square
   * @param drawnAsBoard whether they have bars, or nearly the shape of a 3x3 board
   */
  boolean isDeal(TokenCounts cells, @Nullable Table square, boolean drawnAsBoard) {
    if (asked != null) {
      return asked == Form.DEAL;
    }
    if (drawnAsBoard || !cells.areMostlyDealNumbers()) {
      return false;
    }
    if (square == null) {
      return cells.emptyMarks <= 1;
    }
    if (square.side == Table.SMALLEST) {
      return cells.emptyMarks == 0 && isColumnOfPairs(square);
    }
    boolean sparseBoard = square.hasBlanks() && cells.dealNumbers < cells.all - 1;
    return cells.emptyMarks <= 1 && !sparseBoard && !isLegal(square);
  }

  /** Three pairs with a comma after each look like a 3x3 board whose last column is empty. */
  private static boolean isColumnOfPairs(Table square) {
    for (int blank : new int[] {0, square.side - 1}) {
      boolean pairs = true;
      for (int row = 0; row < square.side; row++) {
        pairs &= square.at(row, blank) == null;
        pairs &= (square.at(row, 1) == null) == (square.at(row, square.side - 1 - blank) == null);
      }
      if (pairs) {
        return true;
      }
    }
    return false;
  }

  /** Refuses numbers from 1 to 4 in rows of three. */
  static Fault dealOr(Span start, String boards) {
    return start
        .fault(
            Subject.SUDOKU,
            "Found rows of three numbers that could be one deal, or " + boards + ".")
        .between(Form.DEAL, Form.THREE_BY_THREE);
  }

  /** Adds to the fault of a damaged 3x3 board that its numbers would also make a deal. */
  static Fault orDeal(Fault asBoard) {
    return asBoard
        .adding("This is a damaged 3x3 board, or a short deal.")
        .between(Form.DEAL, Form.THREE_BY_THREE);
  }

  /** Chooses among the squares that the same lines could be: the first that is legal. */
  Chosen among(List<Table> squares, @Nullable SizeLine size) {
    Chosen legal = null;
    for (int i = 0; i < squares.size() && squares.size() > 1; i++) {
      Table square = squares.get(i);
      Found found = legalMeaning(square, size);
      if (found != null && legal == null) {
        legal = new Chosen(square, found);
      } else if (found != null) {
        requireNoRival(requireNonNull(legal), new Chosen(square, found));
      }
    }
    return legal != null ? legal : new Chosen(squares.get(0), meaning(squares.get(0), size));
  }

  /** Empty rows and columns are padding where they can be, but they may also be a blank border. */
  private static void requireNoRival(Chosen first, Chosen second) {
    if (first.table().side == second.table().side && !first.found().equals(second.found())) {
      throw first
          .table()
          .top
          .fault(
              Subject.UNKNOWN,
              "Found empty rows above and below a board, and either could be part of it. Write . in a cell of its own empty row.");
    }
    if (first.found() instanceof Found.Trail inner
        && second.found() instanceof Found.Trail outer
        && inner.form() == Form.BORDERLESS
        && outer.form() == Form.BORDERED
        && !inner.picture().equals(outer.picture())) {
      String either =
          "a "
              + first.table().size()
              + " grid without border, or a "
              + second.table().size()
              + " picture with its border.";
      throw first
          .table()
          .top
          .fault(Subject.TRAIL, "Found cells among empty rows that could be " + either)
          .between(Form.BORDERED, Form.BORDERLESS);
    }
  }

  static boolean isLegal(Table square) {
    return UNAIDED.legalMeaning(square, null) != null;
  }

  static boolean isLegalPicture(Table square) {
    return new Choice(Form.BORDERED).legalMeaning(square, null) != null;
  }

  private @Nullable Found legalMeaning(Table square, @Nullable SizeLine size) {
    try {
      Found found = meaning(square, size);
      List<RuleViolation> violations =
          found instanceof Found.Trail trail
              ? TrailPuzzle.violations(trail.picture())
              : SudokuPuzzle.violations(square.board());
      return violations.isEmpty() ? found : null;
    } catch (Fault unreadable) {
      return null;
    }
  }

  /** Returns what a square stands for, or throws what is wrong with it. */
  Found meaning(Table square, @Nullable SizeLine size) {
    CellChecks.requireCells(square);
    if (asked == Form.THREE_BY_THREE || (asked == null && square.side == Table.SMALLEST)) {
      return threeByThree(square);
    }
    TrailReadings readings = new TrailReadings(square);
    if (asked != null) {
      return asked == Form.BORDERED ? readings.bordered(false) : readings.borderless();
    }
    if (square.side < SMALLEST_PICTURE || square.side > Table.LARGEST) {
      return readings.borderless();
    }
    return borderedOrNot(square, readings, size);
  }

  private static Found threeByThree(Table square) {
    if (square.side != Table.SMALLEST) {
      throw square.top.fault(
          Subject.SUDOKU, "Found a " + square.size() + " grid, expected a 3x3 board.");
    }
    for (Token cell : square.tokens()) {
      if (cell.sign != Token.Sign.EMPTY && !cell.isDealNumber()) {
        throw cell.span()
            .mismatch(Subject.SUDOKU, "a number from 1 to 4")
            .adding("A 3x3 board is Micro Sudoku; a trail is at least 4x4.");
      }
    }
    return new Found.ThreeByThree(square.board());
  }

  /** A picture of this side has an inner grid two smaller, so its numbers end much lower. */
  private static Found borderedOrNot(
      Table square, TrailReadings readings, @Nullable SizeLine size) {
    if (!readings.canBeBorderless() || (size != null && size.says(square.side - 2))) {
      return readings.bordered(false);
    }
    int tooHigh = readings.tooHighForPicture();
    int faultsWithout = readings.faultsWithoutBorder();
    boolean legalWithout = faultsWithout == 0;
    boolean playableWithout = legalWithout && square.side <= TrailPuzzle.MAX_SIZE;
    boolean sized = size != null && size.says(square.side);
    if (legalWithout
        && (CellChecks.hasTwoEmptyMarks(square) || (sized && (tooHigh > 0 || playableWithout)))) {
      return readings.borderless();
    }
    if (tooHigh == 0) {
      return readings.bordered(playableWithout);
    }
    if (tooHigh == 1 && !sized) {
      // One number must not turn a picture into another puzzle, since it may be a typo.
      Fault typo = readings.firstTooHighForPicture();
      throw playableWithout
          ? typo.adding(
                  "This is a picture with a wrong number, or a "
                      + square.size()
                      + " grid without border.")
              .between(Form.BORDERED, Form.BORDERLESS)
          : typo;
    }
    boolean fewerFaultsWithout = faultsWithout < readings.faultsWithBorder();
    return fewerFaultsWithout || (tooHigh > 1 && square.board().isFull())
        ? readings.borderless()
        : readings.bordered(false);
  }
}
