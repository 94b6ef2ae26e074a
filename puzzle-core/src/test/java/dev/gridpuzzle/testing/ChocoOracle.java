package dev.gridpuzzle.testing;

import dev.gridpuzzle.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.variables.IntVar;

/** A plain constraint model of a trail. It reads the bare picture, and shares no code with ours. */
public final class ChocoOracle {
  private static final List<Tuples> KING_MOVES =
      IntStream.rangeClosed(0, 8).mapToObj(ChocoOracle::kingMoves).toList();

  private ChocoOracle() {}

  /** Returns up to {@code limit} solved inner grids. */
  public static List<Board> solutions(Board picture, int limit) {
    int size = picture.rows() - 2;
    Model model = new Model();
    IntVar[] cellOf = new IntVar[size * size];
    for (int i = 0; i < cellOf.length; i++) {
      int[] cells = allowedCells(picture, i + 1);
      if (cells.length == 0) {
        return List.of();
      }
      cellOf[i] = model.intVar(cells);
    }
    model.allDifferent(cellOf).post();
    for (int i = 1; i < cellOf.length; i++) {
      model.table(cellOf[i - 1], cellOf[i], KING_MOVES.get(size)).post();
    }
    List<Board> solutions = new ArrayList<>();
    while (solutions.size() < limit && model.getSolver().solve()) {
      int[] numbers = new int[cellOf.length];
      for (int i = 0; i < cellOf.length; i++) {
        numbers[cellOf[i].getValue()] = i + 1;
      }
      solutions.add(Board.of(size, size, numbers));
    }
    return solutions;
  }

  /** Returns the cells, numbered row by row, that a number's clue and given place allow it. */
  public static int[] allowedCells(Board picture, int number) {
    int size = picture.rows() - 2;
    IntStream cells = IntStream.range(0, size * size);
    for (int y = 0; y < size + 2; y++) {
      for (int x = 0; x < size + 2; x++) {
        if (picture.numberAt(y, x) == number) {
          cells = cells.filter(pointedAtFrom(y - 1, x - 1, size));
        }
      }
    }
    return cells.toArray();
  }

  private static IntPredicate pointedAtFrom(int row, int column, int size) {
    boolean rowInside = row >= 0 && row < size;
    boolean columnInside = column >= 0 && column < size;
    if (rowInside || columnInside) {
      return cell -> (!rowInside || cell / size == row) && (!columnInside || cell % size == column);
    }
    return cell -> Math.abs(cell / size - row) == Math.abs(cell % size - column);
  }

  private static Tuples kingMoves(int size) {
    Tuples moves = new Tuples(true);
    for (int a = 0; a < size * size; a++) {
      for (int b = 0; b < size * size; b++) {
        if (Math.max(Math.abs(a / size - b / size), Math.abs(a % size - b % size)) == 1) {
          moves.add(a, b);
        }
      }
    }
    return moves;
  }
}
