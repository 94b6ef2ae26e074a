package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rectangle of cells as they were written. It has no meaning yet. */
record Grid(List<Row> rows, Extent extent, List<Token> cells) {
  /** The sides of the smallest board, and of the largest with its border. */
  static final int SMALLEST = SudokuPuzzle.SIZE;

  static final int LARGEST = TrailPuzzle.MAX_SIZE + 2;

  /** The cells of a row, and where it starts in the text. */
  record Row(Span start, List<Token> cells) {}

  /** How sure a layout is of where the board ends. */
  enum Extent {
    EXACT,
    /** Blank rows and columns at its edges may be the margin of a sheet. */
    MAY_HAVE_MARGINS,
    /** Blanks could hide a whole row or column, unless a border shows the board's size. */
    NEEDS_BORDER
  }

  Grid(List<Row> rows, Extent extent) {
    this(rows, extent, new ArrayList<>());
    rows.forEach(row -> cells.addAll(row.cells));
  }

  /** Returns the grid of some rows, or null unless there are some and they are equally long. */
  static @Nullable Grid of(List<Row> rows, Extent extent) {
    boolean even = !Lists.any(rows, row -> row.cells.size() != rows.get(0).cells.size());
    return even && !rows.isEmpty() ? new Grid(rows, extent) : null;
  }

  int height() {
    return rows.size();
  }

  int width() {
    return rows.get(0).cells.size();
  }

  List<Token> written() {
    return Lists.filter(cells(), cell -> !cell.isBlank());
  }

  Span top() {
    return rows.get(0).start;
  }

  Token at(int row, int column) {
    return rows.get(row).cells.get(column);
  }

  /** Lists the cells on the edge, or those inside it. */
  List<Token> cells(boolean onEdge) {
    List<Token> part = new ArrayList<>();
    for (int at = 0, width = width(); at < cells.size(); at++) {
      if (onEdge == (at < width || at >= cells.size() - width || (at + 1) % width < 2)) {
        part.add(cells.get(at));
      }
    }
    return part;
  }

  int count(Sign sign) {
    return Token.count(cells, sign);
  }

  Grid part(int top, int left, int height, int width) {
    List<Row> part = rows.subList(top, top + height);
    return new Grid(
        Lists.map(part, row -> new Row(row.start, row.cells.subList(left, left + width))),
        Extent.EXACT);
  }

  /** Returns the numbers, with a blank border of some thickness round them. */
  Board board(int border) {
    int columns = width() + 2 * border;
    int[] numbers = new int[(height() + 2 * border) * columns];
    for (int row = 0; row < height(); row++) {
      for (int column = 0; column < width(); column++) {
        numbers[(row + border) * columns + column + border] = at(row, column).value();
      }
    }
    return Board.of(height() + 2 * border, columns, numbers);
  }

  Fault fault(Subject subject, String code) {
    return top().fault(subject, code).with("size", size());
  }

  /** Returns its size as people write it, such as 7x7. */
  String size() {
    return width() + "x" + height();
  }
}
