package dev.gridpuzzle;

import java.util.List;

/**
 * One position of a game. A state is an immutable value: playing a move gives a new state, and
 * equal states behave alike. {@link History} adds undo and redo.
 *
 * @param <S> the implementing type
 * @param <M> the game's moves
 */
public interface GameState<S extends GameState<S, M>, M extends Move> {
  /**
   * {@return the next state, or the first rule that a move breaks} A move that breaks a rule is
   * rejected, never thrown.
   *
   * @param move the move to try
   */
  MoveResult<S> play(M move);

  /**
   * {@return exactly the moves that {@link #play} accepts, in the order that the game documents}
   * There are none once the game is over.
   */
  List<M> legalMoves();

  /** {@return whether the game goes on, is won or is lost} */
  Status status();

  /** {@return the numbers placed so far, given ones included; clues and offers are not on it} */
  Board board();
}
