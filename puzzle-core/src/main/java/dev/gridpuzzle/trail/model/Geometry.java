package dev.gridpuzzle.trail.model;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a board, and which of them touch. Cells are indexed row by row with at least eight
 * to a row, so a board up to 8x8 fits one word, and a step in any direction is a shift.
 */
public final class Geometry {
  public static final int SMALLEST_SQUARE = 4;
  public static final int LARGEST_SQUARE = 8;

  /** Nearly every board is one of these, so they are made only once. */
  private static final Geometry[] SMALL_SQUARES = new Geometry[LARGEST_SQUARE + 1];

  static {
    for (int side = SMALLEST_SQUARE; side <= LARGEST_SQUARE; side++) {
      SMALL_SQUARES[side] = new Geometry(Board.of(side, side, new int[side * side]), Steps.KING);
    }
  }

  private final Steps steps;
  private final int width;
  private final int height;
  private final int stride;
  private final CellSet all;
  private final CellSet light;
  private final int cellCount;
  private final boolean smallSquare;

  /** All ones if the path can take that diagonal, and otherwise zero. */
  private final long falling;

  private final long rising;

  /** The words of all cells, and of those that a step to the right or to the left can end in. */
  private final long[] cells;

  private final long[] notFirstInRow;
  private final long[] notLastInRow;

  /** Each is made when first asked for. They are immutable, so threads that race do no harm. */
  private final @Nullable CellSet[] lines;

  private final @Nullable CellSet[] neighbours;

  private Geometry(Board shape, Steps steps) {
    this.steps = steps;
    width = shape.columns();
    height = shape.rows();
    stride = Math.max(8, width);
    falling = steps.falling ? -1 : 0;
    rising = steps.rising ? -1 : 0;
    cells = new long[(stride * height + 63) / 64];
    notFirstInRow = cells.clone();
    notLastInRow = cells.clone();
    long[] lightCells = cells.clone();
    for (Cell cell : shape.cells()) {
      int index = indexOf(cell);
      cells[index >> 6] |= 1L << index;
      notFirstInRow[index >> 6] |= cell.column() > 0 ? 1L << index : 0;
      notLastInRow[index >> 6] |= cell.column() < width - 1 ? 1L << index : 0;
      lightCells[index >> 6] |= (cell.row() + cell.column()) % 2 == 0 ? 1L << index : 0;
    }
    all = CellSet.ofWords(cells, 0, cells.length);
    light = CellSet.ofWords(lightCells, 0, cells.length);
    cellCount = all.size();
    smallSquare = steps == Steps.KING && Shapes.isSmallSquare(shape);
    lines = new CellSet[(width + 2) * (height + 2)];
    neighbours = new CellSet[stride * height];
  }

  /** Takes a board of at most 62 columns, whose numbers do not matter. */
  public static Geometry of(Board shape, Steps steps) {
    boolean small = steps == Steps.KING && Shapes.isSmallSquare(shape);
    return small ? SMALL_SQUARES[shape.rows()] : new Geometry(shape, steps);
  }

  /** Tells whether it is a square from 4x4 to 8x8, with diagonals and without holes. */
  public boolean isSmallSquare() {
    return smallSquare;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public int cellCount() {
    return cellCount;
  }

  /** Returns how many words a set of these cells can have. */
  public int words() {
    return cells.length;
  }

  public CellSet all() {
    return all;
  }

  public boolean contains(Cell cell) {
    return isInside(cell.row(), cell.column()) && all.contains(indexOf(cell));
  }

  private boolean isInside(int row, int column) {
    return row >= 0 && row < height && column >= 0 && column < width;
  }

  public int indexOf(Cell cell) {
    return indexOf(cell.row(), cell.column());
  }

  public int indexOf(int row, int column) {
    return row * stride + column;
  }

  public Cell cellAt(int index) {
    return new Cell(index / stride, index % stride);
  }

  /** Returns the index that a half turn of the board puts in the place of another. */
  public int opposite(int index) {
    return indexOf(height - 1, width - 1) - index;
  }

  /** Returns the index in the middle, which is its own opposite if both sides are odd. */
  public int centre() {
    return indexOf(height / 2, width / 2);
  }

  /** Cuts the board, as it is drawn, once across and once down. */
  public List<CellSet> quarters() {
    CellSet[] quarters = {CellSet.NONE, CellSet.NONE, CellSet.NONE, CellSet.NONE};
    for (Cell cell : list(all)) {
      int down = 2 * cell.row() + 1 - height;
      int across = 2 * (2 * cell.column() + 1 - width) + (steps == Steps.HEX ? down : 0);
      int quarter = (down < 0 ? 0 : 2) + (across < 0 ? 0 : 1);
      quarters[quarter] = quarters[quarter].with(indexOf(cell));
    }
    return List.of(quarters);
  }

  /** Lists some cells, row by row. */
  public List<Cell> list(CellSet some) {
    List<Cell> list = new ArrayList<>();
    for (int cell = some.first(); cell != END; cell = some.after(cell)) {
      list.add(cellAt(cell));
    }
    return List.copyOf(list);
  }

  /** Returns the cells that a place of the border points along. A corner points at 45 degrees. */
  public CellSet line(Cell place) {
    int slot = (place.row() + 1) * (width + 2) + place.column() + 1;
    CellSet line = lines[slot];
    if (line == null) {
      int down = place.row() < 0 ? 1 : place.row() == height ? -1 : 0;
      int across = place.column() < 0 ? 1 : place.column() == width ? -1 : 0;
      line = CellSet.NONE;
      for (int row = place.row() + down, column = place.column() + across;
          isInside(row, column);
          row += down, column += across) {
        line = line.with(indexOf(row, column));
      }
      lines[slot] = line;
    }
    return line;
  }

  /** Tells whether every step leads to the other colour of a chessboard. */
  public boolean alternatesColours() {
    return steps == Steps.SIDES;
  }

  /** Returns the cells of one colour of a chessboard. The top left corner is light. */
  public CellSet colour(boolean isLight) {
    return isLight ? light : all.minus(light);
  }

  /** Returns how many more light cells there are than dark ones, which may be negative. */
  public int lightSurplus() {
    return 2 * light.size() - cellCount;
  }

  /** Returns the cells that touch one cell. */
  public CellSet around(int cell) {
    CellSet around = neighbours[cell];
    if (around == null) {
      around = touching(CellSet.of(cell));
      neighbours[cell] = around;
    }
    return around;
  }

  /** Returns the cells that touch any of some. */
  public CellSet touching(CellSet some) {
    long[] high = cells.length == 1 ? IndexSet.NO_WORDS : furtherTouching(some);
    return new CellSet(touching(0, some.low, some.word(1), 0), high);
  }

  private long[] furtherTouching(CellSet some) {
    long[] high = new long[Math.min(cells.length - 1, some.high.length + 1)];
    for (int i = 1; i <= high.length; i++) {
      high[i - 1] = touching(some.word(i - 1), some.word(i), some.word(i + 1), i);
    }
    return IndexSet.trimmed(high);
  }

  /** Returns one word of the cells that touch a set, from that word of the set and those beside. */
  public long touching(long before, long here, long after, int word) {
    long rightwards =
        on(before, here, 1)
            | (on(before, here, stride + 1) & falling)
            | (back(here, after, stride - 1) & rising);
    long leftwards =
        back(here, after, 1)
            | (back(here, after, stride + 1) & falling)
            | (on(before, here, stride - 1) & rising);
    long vertical = on(before, here, stride) | back(here, after, stride);
    return (rightwards & notFirstInRow[word])
        | (leftwards & notLastInRow[word])
        | (vertical & cells[word]);
  }

  /** The same for the cells that touch two or more of a set. */
  public long touchingTwo(long before, long here, long after, int word) {
    long right = notFirstInRow[word];
    long left = notLastInRow[word];
    long[] arrivals = {
      on(before, here, 1) & right,
      on(before, here, stride + 1) & falling & right,
      back(here, after, stride - 1) & rising & right,
      back(here, after, 1) & left,
      back(here, after, stride + 1) & falling & left,
      on(before, here, stride - 1) & rising & left,
      on(before, here, stride),
      back(here, after, stride)
    };
    long once = 0;
    long twice = 0;
    for (long arrival : arrivals) {
      twice |= once & arrival;
      once |= arrival;
    }
    return twice & cells[word];
  }

  /**
   * Shifts a word to higher indexes, filling up from the word before. {@link #back} is the reverse.
   */
  private static long on(long before, long here, int indexes) {
    return here << indexes | before >>> (64 - indexes);
  }

  private static long back(long here, long after, int indexes) {
    return here >>> indexes | after << (64 - indexes);
  }

  /** Returns all that a path can get to from a cell, over some others. */
  public CellSet connected(int cell, CellSet over) {
    CellSet reached = CellSet.of(cell);
    for (int size = 0; size < reached.size(); ) {
      size = reached.size();
      reached = reached.or(touching(reached).and(over));
    }
    return reached;
  }
}
