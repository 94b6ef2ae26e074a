package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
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
   * {@return the best move with its chance and reasons, or empty if the game is over} Ties go to
   * placing before passing, then to the lowest row, column and number.
   *
   * @param state the position
   */
  public static Optional<SudokuHint> hint(SudokuState state) {
    if (state.status() != Status.PLAYING) {
      return Optional.empty();
    }
    SudokuMove best = best(state);
    return Optional.of(
        new SudokuHint(
            best, chanceAfter(state, best), BoardReasons.of(state, best, chances(state)), false));
  }

  private static SudokuMove best(SudokuState state) {
    SudokuMove best = new SudokuMove.Pass();
    double bestChance = -1;
    for (SudokuMove move : state.legalMoves()) {
      double chance = chanceAfter(state, move);
      if (chance > bestChance) {
        best = move;
        bestChance = chance;
      }
    }
    return best;
  }

  /**
   * {@return each move of a game with a lower chance than the best one, the most costly first} It
   * judges each move by what the player could know, and not by the offers that came.
   *
   * @param history the game, finished or not
   */
  public static List<SudokuMistake> review(History<SudokuState, SudokuMove> history) {
    List<SudokuMistake> mistakes = new ArrayList<>();
    SudokuState state = history.start();
    for (SudokuMove move : history.moves()) {
      SudokuRound round = new SudokuRound(state.round(), state.offer().orElseThrow(), move);
      SudokuMove best = best(state);
      mistakes.add(
          new SudokuMistake(round, chanceAfter(state, move), best, chanceAfter(state, best)));
      state = state.play(move).orElseThrow();
    }
    mistakes.sort(Comparator.comparingDouble(mistake -> -mistake.cost()));
    return Lists.filter(mistakes, mistake -> mistake.cost() > 0);
  }

  /**
   * {@return the chance to win after each legal move, in the order of {@link
   * SudokuState#legalMoves}}
   *
   * @param state the position
   */
  public static Map<SudokuMove, Double> chances(SudokuState state) {
    Map<SudokuMove, Double> chances = new LinkedHashMap<>();
    for (SudokuMove move : state.legalMoves()) {
      chances.put(move, chanceAfter(state, move));
    }
    return Collections.unmodifiableMap(chances);
  }

  /**
   * {@return the chance to win from a board, from 0 to 1, before the next offer is seen}
   *
   * @param board a 3x3 board at any fill
   * @param passesLeft from 0 to 3
   * @throws IllegalArgumentException if the passes are out of range, or the board is not 3x3 or has
   *     holes or {@link SudokuPuzzle#violations}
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
      state = state.play(best(state)).orElseThrow();
    }
    return state.status() == Status.WON;
  }
}
