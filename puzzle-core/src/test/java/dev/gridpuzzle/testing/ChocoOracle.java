package dev.gridpuzzle.testing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.variables.IntVar;

/** A plain constraint model of a trail. It reads the bare picture, and shares no code with ours. */
public final class ChocoOracle {
  private static final Map<List<Object>, Tuples> MOVES = new ConcurrentHashMap<>();

  private ChocoOracle() {}

  /** Returns up to {@code limit} solved inner grids of a picture with diagonals. */
  public static List<Board> solutions(Board picture, int limit) {
    return solutions(Variant.EDGES, picture, limit);
  }

  /** Takes a picture with its border, which may be blank and may enclose holes. */
  public static List<Board> solutions(Variant variant, Board picture, int limit) {
    int width = picture.columns() - 2;
    int height = picture.rows() - 2;
    Model model = new Model();
    IntVar[] cellOf = new IntVar[(int) cells(picture).count()];
    for (int i = 0; i < cellOf.length; i++) {
      int[] cells = allowedCells(picture, i + 1);
      if (cells.length == 0) {
        return List.of();
      }
      cellOf[i] = model.intVar(cells);
    }
    model.allDifferent(cellOf).post();
    Tuples moves =
        MOVES.computeIfAbsent(
            List.of(variant, width, height), key -> moves(variant, width, height));
    for (int i = 1; i < cellOf.length; i++) {
      model.table(cellOf[i - 1], cellOf[i], moves).post();
    }
    List<Board> solutions = new ArrayList<>();
    while (solutions.size() < limit && model.getSolver().solve()) {
      int[] numbers = new int[width * height];
      Arrays.fill(numbers, Board.HOLE);
      for (int i = 0; i < cellOf.length; i++) {
        numbers[cellOf[i].getValue()] = i + 1;
      }
      solutions.add(Board.ofPlaces(height, width, numbers));
    }
    return solutions;
  }

  /** Returns the inner cells, numbered row by row. */
  static IntStream cells(Board picture) {
    int width = picture.columns() - 2;
    return IntStream.range(0, width * (picture.rows() - 2))
        .filter(cell -> picture.numberAt(cell / width + 1, cell % width + 1) != Board.HOLE);
  }

  /** Returns the cells that a number's clue and given place allow it. */
  public static int[] allowedCells(Board picture, int number) {
    IntStream cells = cells(picture);
    for (int y = 0; y < picture.rows(); y++) {
      for (int x = 0; x < picture.columns(); x++) {
        if (picture.numberAt(y, x) == number) {
          cells =
              cells.filter(pointedAtFrom(y - 1, x - 1, picture.columns() - 2, picture.rows() - 2));
        }
      }
    }
    return cells.toArray();
  }

  private static IntPredicate pointedAtFrom(int row, int column, int width, int height) {
    boolean rowInside = row >= 0 && row < height;
    boolean columnInside = column >= 0 && column < width;
    if (rowInside || columnInside) {
      return cell ->
          (!rowInside || cell / width == row) && (!columnInside || cell % width == column);
    }
    return cell -> Math.abs(cell / width - row) == Math.abs(cell % width - column);
  }

  private static Tuples moves(Variant variant, int width, int height) {
    Tuples moves = new Tuples(true);
    for (int a = 0; a < width * height; a++) {
      for (int b = 0; b < width * height; b++) {
        if (AnyBoards.touch(
            variant, new Cell(a / width, a % width), new Cell(b / width, b % width))) {
          moves.add(a, b);
        }
      }
    }
    return moves;
  }
}
