package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a recogniser found: a square of tokens, which has no meaning yet. */
final class Table {
  static final int SMALLEST = SudokuPuzzle.SIZE;
  static final int LARGEST = TrailPuzzle.MAX_SIZE + 2;

  final int side;

  /** The start of its first row. */
  final Span top;

  /** Row by row, with null for a cell that was left blank. */
  private final @Nullable Token[] cells;

  private @Nullable List<Token> tokens;

  /** Set if blanks could hide a whole row or column, which only a border would give away. */
  boolean needsBorder;

  /** The last line that it takes up, if it was written as rows of text. */
  @Nullable TextLine lastLine;

  Table(int side, Span top) {
    this.side = side;
    this.top = top;
    this.cells = new Token[side * side];
  }

  Table(List<TextLine> rows) {
    this(rows.size(), rows.get(0).span());
    lastLine = rows.get(side - 1);
  }

  /** Fills a cell, or returns false if the token has no place of its own. */
  boolean put(int row, int column, Token token) {
    if (column < 0 || column >= side || cells[row * side + column] != null) {
      return false;
    }
    cells[row * side + column] = token;
    return true;
  }

  @Nullable Token at(int row, int column) {
    return cells[row * side + column];
  }

  boolean isOnEdge(int row, int column) {
    return Math.min(row, column) == 0 || Math.max(row, column) == side - 1;
  }

  /** Lists the cells that are not blank, row by row, once all are filled in. */
  List<Token> tokens() {
    if (tokens == null) {
      tokens = new ArrayList<>(cells.length);
      for (Token cell : cells) {
        if (cell != null) {
          tokens.add(cell);
        }
      }
    }
    return tokens;
  }

  TokenCounts counts() {
    TokenCounts counts = new TokenCounts();
    for (Token token : tokens()) {
      counts.add(token);
    }
    return counts;
  }

  boolean hasBlanks() {
    return tokens().size() < cells.length;
  }

  Board board() {
    int[] numbers = new int[cells.length];
    for (int i = 0; i < cells.length; i++) {
      Token cell = cells[i];
      numbers[i] = cell == null ? Board.EMPTY : cell.value;
    }
    return Board.of(side, side, numbers);
  }

  /** Returns its size as people write it, such as 7x7. */
  String size() {
    return side + "x" + side;
  }
}
