package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;

/**
 * The session being played at this terminal. Every change to its game is saved, once there is a
 * file.
 */
public final class Sitting<S extends GameState<S, M>, M extends Move> {
  private final Autosave autosave;
  private final LongSupplier millis;
  private Session<S, M> session;
  private long lastCounted;

  /** Only a person's time is counted, so a script's saves are the same on every run. */
  public Sitting(Session<S, M> session, Autosave autosave, boolean timed) {
    this.session = session;
    this.autosave = autosave;
    this.millis = timed ? () -> System.nanoTime() / 1_000_000 : () -> 0;
    this.lastCounted = millis.getAsLong();
  }

  public Session<S, M> session() {
    return session;
  }

  public SavedGame<S, M> game() {
    return session.saved();
  }

  public S state() {
    return session.state();
  }

  public boolean isOver() {
    return session.ending().isPresent();
  }

  public Autosave autosave() {
    return autosave;
  }

  /** Does what the player asked, and returns false if it was refused. */
  @SuppressWarnings("ReferenceEquality") // A session keeps the very same game until it changes.
  public boolean act(UnaryOperator<Session<S, M>> action) {
    SavedGame<S, M> before = game();
    session = action.apply(session);
    if (game() != before) {
      long now = millis.getAsLong();
      long played = game().millisPlayed() + now - lastCounted;
      session = session.withSaved(game().withMillisPlayed(played < 0 ? Long.MAX_VALUE : played));
      lastCounted = now;
      autosave.keep(game());
    }
    return session.refusal().isEmpty();
  }

  /** Returns the session's messages in English. */
  public List<String> messages() {
    return session.messages().stream()
        .map(message -> message.in(Language.english(), game().notation()))
        .toList();
  }
}
