package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Status;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Plays for the best chance to win, taking coming numbers as independent and uniform. It never sees
 * them, nor how long the deal is. Chances are exact multiples of 16<sup>-12</sup>, so equal chances
 * compare equal. The first call computes a small table.
 */
public final class SudokuAdvisor {
  private SudokuAdvisor() {}

  /**
   * Finds the best move. Ties go to placing before passing, then to the lowest row, column and
   * number.
   *
   * @param state the position
   * @return the move and its chance, or empty if the game is over
   */
  public static Optional<SudokuHint> hint(SudokuState state) {
    SudokuHint best = null;
    for (SudokuMove move : state.legalMoves()) {
      double chance = chanceAfter(state, move);
      if (best == null || chance > best.chance()) {
        best = new SudokuHint(move, chance);
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * Weighs every legal move, passing included.
   *
   * @param state the position
   * @return the chance to win after each move, in the order of {@link SudokuState#legalMoves}
   */
  public static Map<SudokuMove, Double> chances(SudokuState state) {
    Map<SudokuMove, Double> chances = new LinkedHashMap<>();
    for (SudokuMove move : state.legalMoves()) {
      chances.put(move, chanceAfter(state, move));
    }
    return Collections.unmodifiableMap(chances);
  }

  /**
   * Gives the chance to win from a board, before the next offer is seen.
   *
   * @param board a 3x3 board at any fill
   * @param passesLeft from 0 to 3
   * @return the chance, from 0 to 1
   * @throws IllegalArgumentException if the passes are out of range, or the board is not 3x3 or has
   *     {@link SudokuPuzzle#violations}
   */
  public static double chance(Board board, int passesLeft) {
    if (passesLeft < 0 || passesLeft > SudokuPuzzle.MAX_PASSES) {
      throw new IllegalArgumentException("From 0 to 3 passes can be left, not " + passesLeft);
    }
    return ChanceTable.INSTANCE.chance(Packed.ofLegal(board), passesLeft);
  }

  private static double chanceAfter(SudokuState state, SudokuMove move) {
    int board = Packed.of(state.board());
    if (move instanceof SudokuMove.Place place) {
      int cell = place.cell().row() * 3 + place.cell().column();
      return ChanceTable.INSTANCE.chance(
          Packed.with(board, cell, place.number()), state.passesLeft());
    }
    return state.passesLeft() == 0 ? 0 : ChanceTable.INSTANCE.chance(board, state.passesLeft() - 1);
  }

  static boolean wins(SudokuPuzzle deal) {
    SudokuState state = SudokuState.of(deal);
    while (state.status() == Status.PLAYING) {
      state = state.play(hint(state).orElseThrow().move()).orElseThrow();
    }
    return state.status() == Status.WON;
  }
}
