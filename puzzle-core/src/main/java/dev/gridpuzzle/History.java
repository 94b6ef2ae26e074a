package dev.gridpuzzle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game with its past: the moves that led to the current state, and those taken back since.
 * Histories are immutable values that share their states, so playing, undoing and redoing take
 * constant time. Two are equal if their starts, moves and moves taken back are.
 *
 * @param <S> the game's states
 * @param <M> the game's moves
 */
public final class History<S extends GameState<S, M>, M extends Move> {
  /** A stack of moves, each with the state that it led to. */
  private record Link<S, M>(M move, S state, @Nullable Link<S, M> below) {

    Link<S, M> onto(@Nullable Link<S, M> stack) {
      return new Link<>(move, state, stack);
    }
  }

  private final S start;
  private final @Nullable Link<S, M> played;
  private final @Nullable Link<S, M> undone;

  private History(S start, @Nullable Link<S, M> played, @Nullable Link<S, M> undone) {
    this.start = start;
    this.played = played;
    this.undone = undone;
  }

  /**
   * {@return a history without moves}
   *
   * @param <S> the game's states
   * @param <M> the game's moves
   * @param start the state that undoing stops at
   */
  public static <S extends GameState<S, M>, M extends Move> History<S, M> of(S start) {
    return new History<>(requireNonNull(start, "start"), null, null);
  }

  /** {@return the state that this history began with} */
  public S start() {
    return start;
  }

  /** {@return the current state} */
  public S state() {
    return played == null ? start : played.state;
  }

  /**
   * {@return the history after a move, or the first rule that the move breaks} An accepted move
   * forgets the moves taken back.
   *
   * @param move the move to try
   */
  public MoveResult<History<S, M>> play(M move) {
    return state()
        .play(move)
        .map(next -> new History<>(start, new Link<>(move, next, played), null));
  }

  /** {@return true if there is a move to take back} */
  public boolean canUndo() {
    return played != null;
  }

  /** {@return the history with the last move taken back, or this one if there is none} */
  public History<S, M> undo() {
    return played == null ? this : new History<>(start, played.below, played.onto(undone));
  }

  /** {@return true if there is a move taken back that can be played again} */
  public boolean canRedo() {
    return undone != null;
  }

  /** {@return the history with the last undo reversed, or this one if there is none} */
  public History<S, M> redo() {
    return undone == null ? this : new History<>(start, undone.onto(played), undone.below);
  }

  /** {@return the history with every move taken back; they can all be redone} */
  public History<S, M> undoAll() {
    History<S, M> history = this;
    while (history.canUndo()) {
      history = history.undo();
    }
    return history;
  }

  /** {@return the history that has forgotten the moves taken back} */
  History<S, M> withoutRedo() {
    return new History<>(start, played, null);
  }

  /** {@return the move that led to the current state, or empty at the start} */
  public Optional<M> lastMove() {
    return played == null ? Optional.empty() : Optional.of(played.move);
  }

  /** {@return the moves that led to the current state, oldest first} */
  public List<M> moves() {
    List<M> moves = fromTheTop(played);
    Collections.reverse(moves);
    return List.copyOf(moves);
  }

  /** {@return the moves taken back, in the order in which {@link #redo} would play them} */
  public List<M> undoneMoves() {
    return List.copyOf(fromTheTop(undone));
  }

  private List<M> fromTheTop(@Nullable Link<S, M> stack) {
    List<M> moves = new ArrayList<>();
    for (Link<S, M> link = stack; link != null; link = link.below) {
      moves.add(link.move);
    }
    return moves;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof History<?, ?> that
        && start.equals(that.start)
        && moves().equals(that.moves())
        && undoneMoves().equals(that.undoneMoves());
  }

  @Override
  public int hashCode() {
    return Objects.hash(start, moves(), undoneMoves());
  }

  @Override
  public String toString() {
    return "History[" + state() + " after " + moves() + "]";
  }
}
