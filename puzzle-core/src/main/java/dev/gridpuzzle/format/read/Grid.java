package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.trail.model.Steps;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rectangle of cells as they were written. It has no meaning yet. */
record Grid(List<Row> rows, Extent extent, List<Token> cells) {
  /** The sides of the smallest square, and of the largest small one with its border. */
  static final int SMALLEST = SudokuPuzzle.SIZE;

  static final int LARGEST = TrailPuzzle.MAX_SIZE + 2;

  /** The most rows that any board has, with its border. */
  static final int TALLEST = Shapes.LONGEST_SIDE + 2;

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

  /** Returns the rows, or else the columns, in which something is written. */
  BitSet writtenLines(boolean ofRows) {
    BitSet written = new BitSet();
    for (int at = 0; at < cells.size(); at++) {
      if (!cells.get(at).isBlank()) {
        written.set(ofRows ? at / width() : at % width());
      }
    }
    return written;
  }

  /** Among numbers an X is a hole, and not the 24th letter. */
  Grid withXAsHole() {
    return Lists.any(cells, Token::isX)
        ? new Grid(
            Lists.map(rows, row -> new Row(row.start, Lists.map(row.cells, Token::withXAsHole))),
            extent)
        : this;
  }

  boolean hasHoles() {
    return count(Sign.HOLE) > 0;
  }

  /** Counts the places that are no holes. */
  int cellCount() {
    return cells.size() - count(Sign.HOLE);
  }

  int highest() {
    int highest = 0;
    for (Token cell : cells) {
      highest = Math.max(highest, cell.value());
    }
    return highest;
  }

  /** Tells whether its highest number would end a path through all its cells. */
  boolean givesLast() {
    return highest() == cellCount();
  }

  /** Tells whether each number is in range, comes once, and is within reach of the one before. */
  boolean isPlayable() {
    Cell[] byNumber = new Cell[cellCount() + 1];
    for (int at = 0; at < cells.size(); at++) {
      int number = cells.get(at).value();
      if (number >= byNumber.length || (number > 0 && byNumber[number] != null)) {
        return false;
      }
      byNumber[number] = new Cell(at / width(), at % width());
    }
    for (int number = 1, before = 0; number < byNumber.length; number++) {
      if (byNumber[number] != null) {
        if (before > 0
            && Steps.KING.distance(byNumber[before], byNumber[number]) > number - before) {
          return false;
        }
        before = number;
      }
    }
    return true;
  }

  /**
   * Tells whether it is a square from 3x3 to 10x10 without holes, for which {@link Squares}
   * decides.
   */
  boolean isPlainSquare() {
    return width() == height() && width() >= SMALLEST && width() <= LARGEST && !hasHoles();
  }

  Board board() {
    int[] numbers = new int[cells.size()];
    for (int at = 0; at < numbers.length; at++) {
      numbers[at] = cells.get(at).sign() == Sign.HOLE ? Board.HOLE : cells.get(at).value();
    }
    return Board.ofPlaces(height(), width(), numbers);
  }

  Fault fault(Subject subject, String code) {
    return top().fault(subject, code).with("size", size());
  }

  /** Returns its size as people write it, such as 7x7. */
  String size() {
    return width() + "x" + height();
  }
}
