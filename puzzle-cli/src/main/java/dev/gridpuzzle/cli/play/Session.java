package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.format.SavedGame;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The game being played. Every change is saved, once there is a file to save to. */
public final class Session<S extends GameState<S, M>, M extends Move> {
  private final Autosave autosave;
  private SavedGame<S, M> game;

  public Session(SavedGame<S, M> game, Autosave autosave) {
    this.game = game;
    this.autosave = autosave;
  }

  public SavedGame<S, M> game() {
    return game;
  }

  public History<S, M> history() {
    return game.history();
  }

  public S state() {
    return game.history().state();
  }

  public boolean isOver() {
    return state().status() != Status.PLAYING;
  }

  public Autosave autosave() {
    return autosave;
  }

  /** Returns the rule that the move breaks, or empty if it was played. */
  public Optional<RuleViolation> play(M move) {
    MoveResult<SavedGame<S, M>> result = game.play(move);
    if (result instanceof MoveResult.Accepted<SavedGame<S, M>> accepted) {
      change(accepted.next());
    }
    return result.rejection();
  }

  /** Undoes or redoes, and returns false if there was nothing to. */
  public boolean travel(UnaryOperator<History<S, M>> step) {
    History<S, M> next = step.apply(history());
    boolean moved = !next.equals(history());
    if (moved) {
      change(game.withHistory(next));
    }
    return moved;
  }

  public void setMarks(PencilMarks marks) {
    change(game.withMarks(marks));
  }

  private void change(SavedGame<S, M> next) {
    game = next;
    autosave.keep(game);
  }
}
