package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A square taken as a picture and as a grid without border: how well each fits, and its board. */
final class TrailReadings {
  private final Table square;
  private final Board board;
  private final int side;
  private final int inner;

  TrailReadings(Table square) {
    this.square = square;
    this.board = square.board();
    this.side = square.side;
    this.inner = side - 2;
  }

  /** Letters end at Y, so six or more of them in a row have a border among them. */
  boolean canBeBorderless() {
    for (Token cell : square.tokens()) {
      if (cell.sign == Token.Sign.LETTER) {
        return Notation.LETTERS.reaches(side * side);
      }
    }
    return !square.needsBorder;
  }

  int tooHighForPicture() {
    return above(inner * inner).size();
  }

  Fault firstTooHighForPicture() {
    return outOfRange(above(inner * inner).get(0), inner * inner);
  }

  /** Counts the numbers that are too high for a picture, and the rules that the others break. */
  int faultsWithBorder() {
    Board rest = board;
    for (Cell cell : board.cells()) {
      rest = board.numberAt(cell) > inner * inner ? rest.with(cell, Board.EMPTY) : rest;
    }
    return tooHighForPicture() + TrailPuzzle.violations(rest).size();
  }

  /** Counts the numbers that are too high, come twice, or lie too far from the one before. */
  int faultsWithoutBorder() {
    @Nullable Cell[] places = new Cell[side * side + 1];
    int faults = 0;
    for (Cell cell : board.cells()) {
      int number = board.numberAt(cell);
      if (number >= places.length || places[number] != null) {
        faults++;
      } else if (number != Board.EMPTY) {
        places[number] = cell;
      }
    }
    Cell before = null;
    int steps = 0;
    for (Cell cell : places) {
      steps++;
      if (cell != null) {
        faults += before != null && distance(before, cell) > steps ? 1 : 0;
        before = cell;
        steps = 0;
      }
    }
    return faults;
  }

  private static int distance(Cell from, Cell to) {
    return Math.max(Math.abs(from.row() - to.row()), Math.abs(from.column() - to.column()));
  }

  Found bordered(boolean couldBeBorderless) {
    if (inner < TrailPuzzle.MIN_SIZE || inner > TrailPuzzle.MAX_SIZE) {
      throw square.top.fault(
          Subject.TRAIL,
          "Found a "
              + square.size()
              + " grid, expected a picture from 6x6 to 10x10 with its border.");
    }
    CellChecks.requireOneMarkForEmpty(square, true);
    if (tooHighForPicture() > 0) {
      throw firstTooHighForPicture();
    }
    return new Found.Trail(board, Form.BORDERED, couldBeBorderless);
  }

  Found borderless() {
    if (side < TrailPuzzle.MIN_SIZE || side > TrailPuzzle.MAX_SIZE) {
      String limit =
          side > TrailPuzzle.MAX_SIZE
              ? "large: the limit is 8x8."
              : "small: a trail is at least 4x4.";
      throw square.top.fault(
          Subject.TRAIL,
          "Found a " + square.size() + " grid without border, which is too " + limit);
    }
    CellChecks.requireOneMarkForEmpty(square, false);
    List<Token> tooHigh = above(side * side);
    if (!tooHigh.isEmpty()) {
      throw outOfRange(tooHigh.get(0), side * side);
    }
    int[] picture = new int[(side + 2) * (side + 2)];
    for (Cell cell : board.cells()) {
      picture[(cell.row() + 1) * (side + 2) + cell.column() + 1] = board.numberAt(cell);
    }
    return new Found.Trail(Board.of(side + 2, side + 2, picture), Form.BORDERLESS, false);
  }

  private List<Token> above(int last) {
    return Lists.filter(square.tokens(), cell -> cell.value > last);
  }

  private static Fault outOfRange(Token cell, int last) {
    Notation notation = cell.sign == Token.Sign.LETTER ? Notation.LETTERS : Notation.NUMBERS;
    return cell.span()
        .mismatch(
            Subject.TRAIL, "a cell from " + notation.write(1) + " to " + notation.write(last));
  }
}
