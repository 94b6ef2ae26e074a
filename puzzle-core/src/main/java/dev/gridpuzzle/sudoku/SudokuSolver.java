package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Solves Micro Sudoku exactly, with the whole deal known. For advice that does not look ahead, see
 * {@link SudokuAdvisor}. The board is so small that no method needs a budget.
 */
public final class SudokuSolver {
  private SudokuSolver() {}

  /**
   * {@return a deal's grade, a winning line if there is one, and whether it is fair}
   *
   * @param puzzle the deal
   */
  public static SudokuAnalysis analyze(SudokuPuzzle puzzle) {
    return new SudokuAnalysis(puzzle);
  }

  /**
   * {@return a win with the fewest passes, as one move for each round left, or empty if there is
   * none} A game that is already won has no moves left.
   *
   * @param state the position
   */
  public static Optional<List<SudokuMove>> solve(SudokuState state) {
    for (int passes = state.passesUsed(); passes <= SudokuPuzzle.MAX_PASSES; passes++) {
      WinSearch search = new WinSearch(state.puzzle(), passes);
      if (search.canWin(state)) {
        return Optional.of(line(search, state));
      }
    }
    return Optional.empty();
  }

  /**
   * {@return the win of {@link #solve}, with each round's offer beside its move} It has no rounds
   * if the game is over or cannot be won.
   *
   * @param state the position
   */
  public static List<SudokuRound> winningLine(SudokuState state) {
    List<SudokuRound> rounds = new ArrayList<>();
    for (SudokuMove move : solve(state).orElse(List.of())) {
      int round = state.round() + rounds.size();
      rounds.add(new SudokuRound(round, state.puzzle().offers().get(round), move));
    }
    return List.copyOf(rounds);
  }

  private static List<SudokuMove> line(WinSearch search, SudokuState state) {
    List<SudokuMove> line = new ArrayList<>();
    while (state.status() == Status.PLAYING) {
      for (SudokuMove move : state.legalMoves()) {
        SudokuState next = state.play(move).orElseThrow();
        if (search.canWin(next)) {
          line.add(move);
          state = next;
          break;
        }
      }
    }
    return List.copyOf(line);
  }

  /**
   * Finds where a game went wrong. The answer depends on offers that the player has not seen.
   *
   * @param history the game
   * @return 0 if it is won or can be, or else the fewest moves to take back until it can; empty if
   *     it never could
   */
  public static OptionalInt movesToUndo(History<SudokuState, SudokuMove> history) {
    WinSearch search = new WinSearch(history.state().puzzle(), SudokuPuzzle.MAX_PASSES);
    int moves = 0;
    for (; !search.canWin(history.state()); history = history.undo(), moves++) {
      if (!history.canUndo()) {
        return OptionalInt.empty();
      }
    }
    return OptionalInt.of(moves);
  }

  /**
   * {@return a board filled as if any number were on offer in every round, or empty if it cannot
   * be}
   *
   * @param board a 3x3 board at any fill
   * @throws IllegalArgumentException if the board is not 3x3, or has holes or {@link
   *     SudokuPuzzle#violations}
   */
  public static Optional<Board> complete(Board board) {
    int packed = Packed.ofLegal(board);
    for (int cell = 0; cell < Packed.CELLS; cell++) {
      for (int number = 1; number <= SudokuPuzzle.LAST_NUMBER; number++) {
        int next = Packed.with(packed, cell, number);
        if (Packed.fits(packed, cell, number) && ChanceTable.INSTANCE.chance(next, 0) > 0) {
          packed = next;
          board = board.with(new Cell(cell / 3, cell % 3), number);
        }
      }
    }
    return board.isFull() ? Optional.of(board) : Optional.empty();
  }
}
