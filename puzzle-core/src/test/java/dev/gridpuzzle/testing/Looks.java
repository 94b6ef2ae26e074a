package dev.gridpuzzle.testing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Measures how a path and its givens look. */
public final class Looks {
  private Looks() {}

  public static List<Cell> pathOf(Board solution) {
    return solution.cells().stream().sorted(Comparator.comparingInt(solution::numberAt)).toList();
  }

  public static List<Cell> givens(TrailPuzzle puzzle) {
    Board givens = puzzle.givens();
    return givens.cells().stream().filter(cell -> givens.numberAt(cell) != Board.EMPTY).toList();
  }

  /** Returns the share of a path's inner cells in which it goes straight on. */
  public static double straightShare(List<Cell> path) {
    return IntStream.range(1, path.size() - 1).filter(at -> goesStraight(path, at)).count()
        / (path.size() - 2.0);
  }

  /** Returns the most steps in a row that go one way. */
  public static int longestRun(List<Cell> path) {
    int longest = 1;
    for (int at = 1, run = 1; at < path.size() - 1; at++) {
      run = goesStraight(path, at) ? run + 1 : 1;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  private static boolean goesStraight(List<Cell> path, int at) {
    Cell before = path.get(at - 1);
    Cell after = path.get(at + 1);
    return before.row() + after.row() == 2 * path.get(at).row()
        && before.column() + after.column() == 2 * path.get(at).column();
  }
}
