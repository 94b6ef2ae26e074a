package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A square of tokens, and what it means: a 3x3 board, a trail's picture or its full inner grid. */
final class Grid {
  private final List<Line> rows;
  private final int side;
  private final @Nullable Token[] cells;
  private int lineCount;

  Grid(List<Line> rows) {
    this.rows = rows;
    this.side = rows.size();
    this.cells = new Token[side * side];
  }

  /** Fills a cell, or returns false if the token is no cell or has no place of its own. */
  boolean put(int row, int column, Token token) {
    if (column < 0 || column >= side || cells[row * side + column] != null || !token.isCell()) {
      return false;
    }
    cells[row * side + column] = token;
    return side > SudokuPuzzle.SIZE || !token.isLetter();
  }

  /** Notes how many lines the rows take up. */
  Grid taking(int lines) {
    lineCount = lines;
    return this;
  }

  int lineCount() {
    return lineCount;
  }

  int side() {
    return side;
  }

  boolean isUnbroken() {
    return rows.stream().skip(1).noneMatch(row -> row.afterGap);
  }

  private Stream<Token> tokens() {
    return Arrays.stream(cells).filter(Objects::nonNull);
  }

  boolean hasEmptyMarks() {
    return tokens().anyMatch(token -> token.value() == Board.EMPTY);
  }

  /** Tells whether this could as well be a deal, perhaps with a typo. */
  boolean isBareDealNumbers() {
    return tokens().noneMatch(Token::isEmptyMark)
        && !rows.get(0).has('|')
        && 4 * tokens().filter(Token::isDealNumber).count() > 3 * tokens().count();
  }

  boolean isColumnOfPairs() {
    boolean emptySide =
        IntStream.of(0, side - 1)
            .anyMatch(c -> IntStream.range(0, side).allMatch(r -> cells[r * side + c] == null));
    return emptySide && rows.stream().allMatch(row -> row.count() % 2 == 0);
  }

  /**
   * Tells blank cells from forgotten ones: a drawing that marks empty cells marks them all, and a
   * row that stops one place short has more likely lost a character than its last clue.
   */
  boolean blanksAreDeliberate(int lastColumnStart) {
    if (hasEmptyMarks() || side == SudokuPuzzle.SIZE) {
      return tokens().count() == cells.length;
    }
    for (int row = 0; row < side; row++) {
      if (rows.get(row).text.length() <= lastColumnStart && cells[row * side + side - 2] != null) {
        return false;
      }
    }
    return true;
  }

  boolean isLegal() {
    try {
      Found found = content();
      return found instanceof Found.Picture trail
          ? TrailPuzzle.violations(trail.picture()).isEmpty()
          : SudokuPuzzle.violations(((Found.ThreeByThree) found).board()).isEmpty();
    } catch (Fault unreadable) {
      return false;
    }
  }

  Found content() {
    int[] numbers = new int[cells.length];
    int highest = 0;
    for (int i = 0; i < cells.length; i++) {
      Token token = cells[i];
      numbers[i] = token == null ? Board.EMPTY : token.value();
      highest = Math.max(highest, numbers[i]);
    }
    Board board = Board.of(side, side, numbers);
    if (side == SudokuPuzzle.SIZE) {
      requireAtMost(SudokuPuzzle.LAST_NUMBER, highest, Subject.SUDOKU);
      return new Found.ThreeByThree(board);
    }
    requireOneNotation();
    int inner = side - 2;
    boolean tooBigForPicture = board.isFull() && highest > inner * inner;
    if (inner >= TrailPuzzle.MIN_SIZE && !(tooBigForPicture && side <= TrailPuzzle.MAX_SIZE)) {
      requireAtMost(inner * inner, highest, Subject.TRAIL);
      return new Found.Picture(board);
    }
    if (!board.isFull()) {
      String reason =
          "Found a "
              + side
              + "x"
              + side
              + " grid with empty cells, expected a full grid, or a picture with its border.";
      throw rows.get(0).asToken().error(Subject.TRAIL, reason);
    }
    requireAtMost(side * side, highest, Subject.TRAIL);
    return new Found.Picture(withBlankBorder(numbers));
  }

  private Board withBlankBorder(int[] numbers) {
    int[] picture = new int[(side + 2) * (side + 2)];
    for (int row = 0; row < side; row++) {
      System.arraycopy(numbers, row * side, picture, (row + 1) * (side + 2) + 1, side);
    }
    return Board.of(side + 2, side + 2, picture);
  }

  private void requireAtMost(int last, int highest, Subject kind) {
    if (highest > last) {
      Token token = tokens().filter(t -> t.value() > last).findFirst().orElseThrow();
      Notation notation = token.isLetter() ? Notation.LETTERS : Notation.NUMBERS;
      throw token.mismatch(
          kind, "a cell from " + notation.write(1) + " to " + notation.write(last));
    }
  }

  /** An l among numbers or a 1 among letters is a typo, though either could be read. */
  private void requireOneNotation() {
    long letters = tokens().filter(Token::isLetter).count();
    long numbers = letters == 0 ? 0 : tokens().filter(token -> token.number() > 0).count();
    if (numbers > 0) {
      boolean mostlyLetters = letters > numbers;
      throw tokens()
          .filter(token -> mostlyLetters ? token.number() > 0 : token.isLetter())
          .findFirst()
          .orElseThrow()
          .mismatch(Subject.TRAIL, (mostlyLetters ? "a letter" : "a number") + " like the rest");
    }
  }
}
