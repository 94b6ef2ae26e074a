package dev.gridpuzzle.play;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runs of numbers that a trail still lacks, and the placed numbers at their ends. */
final class Gaps {
  /** On a larger board, the rules alone would leave hundreds of numbers to every cell. */
  private static final int MOST_CELLS_WITHOUT_REACH = 64;

  private final TrailPuzzle puzzle;
  private final Board board;
  private final @Nullable Cell[] cells;

  /** For each number, the nearest placed one below and above it; out of range if there is none. */
  private final int[] below;

  private final int[] above;

  Gaps(TrailState state) {
    puzzle = state.puzzle();
    board = state.board();
    int last = puzzle.lastNumber();
    cells = new Cell[last + 2];
    board.cells().forEach(cell -> cells[board.numberAt(cell)] = cell);
    cells[Board.EMPTY] = null;
    below = new int[last + 2];
    above = new int[last + 2];
    above[last + 1] = last + 1;
    for (int up = 1, down = last; up <= last; up++, down--) {
      below[up] = cells[up - 1] == null ? below[up - 1] : up - 1;
      above[down] = cells[down + 1] == null ? above[down + 1] : down + 1;
    }
  }

  /** Lists the cells of the placed numbers between which a number lies, the lower first. */
  List<Cell> ends(int number) {
    List<Cell> ends = new ArrayList<>();
    for (int end : new int[] {below[number], above[number]}) {
      Cell cell = cells[end];
      if (cell != null) {
        ends.add(cell);
      }
    }
    return List.copyOf(ends);
  }

  /** Tells whether a number is worth offering for a cell. */
  boolean allows(int number, Cell cell) {
    return cells[number] == null
        && board.numberAt(cell) == Board.EMPTY
        && reaches(below[number], number, cell)
        && reaches(above[number], number, cell)
        && puzzle.clue(number).map(TrailClue::line).map(line -> line.contains(cell)).orElse(true);
  }

  private boolean reaches(int end, int number, Cell cell) {
    Cell from = cells[end];
    int steps = Math.abs(number - end);
    boolean counts = steps == 1 || puzzle.lastNumber() > MOST_CELLS_WITHOUT_REACH;
    return from == null || !counts || distance(from, cell) <= steps;
  }

  private int distance(Cell from, Cell to) {
    int down = to.row() - from.row();
    int across = to.column() - from.column();
    Cell towards =
        new Cell(from.row() + Integer.signum(down), from.column() + Integer.signum(across));
    return puzzle.variant().touches(from, towards)
        ? Math.max(Math.abs(down), Math.abs(across))
        : Math.abs(down) + Math.abs(across);
  }
}
