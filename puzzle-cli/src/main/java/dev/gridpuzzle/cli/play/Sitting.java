package dev.gridpuzzle.cli.play;

import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The session at this terminal. Once there is a file, every change to its game is saved. */
public final class Sitting<S extends GameState<S, M>, M extends Move> {
  private final Autosave autosave;
  private final boolean timed;
  private final SavedGame<S, M> opened;
  private Session<S, M> session;
  private long lastCounted;

  /** Time is counted only at a terminal, so that a script's saves are the same on every run. */
  public Sitting(Session<S, M> session, Autosave autosave, boolean timed) {
    this.session = session;
    this.autosave = autosave;
    this.timed = timed;
    this.opened = session.saved();
    this.lastCounted = millis();
  }

  private long millis() {
    return timed ? System.nanoTime() / 1_000_000 : 0;
  }

  /** Returns the sitting of another puzzle, which is saved beside this one and not over it. */
  public Sitting<S, M> followedBy(Session<S, M> next) {
    return new Sitting<>(next, autosave.forNextPuzzle(), timed);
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

  /** The closing line of a game that is over. */
  public String result() {
    return state().status() == Status.WON ? "You win!!" : "You lose!!";
  }

  public Autosave autosave() {
    return autosave;
  }

  /** Returns the file that holds the moves and marks as they are now. */
  public Optional<String> savedIn() {
    boolean upToDate = autosave.kept().filter(this::hasSameChanges).isPresent();
    return upToDate ? autosave.file() : Optional.empty();
  }

  /** A finished game has nothing to resume, so it counts only if the player chose to save it. */
  public boolean hasUnsavedChanges() {
    boolean wanted = !isOver() || autosave.file().isPresent();
    return wanted && !hasSameChanges(autosave.kept().orElse(opened));
  }

  private boolean hasSameChanges(SavedGame<?, ?> other) {
    return game().timeline().equals(other.timeline());
  }

  /** Does what the player asked, and returns false if it was refused. */
  @SuppressWarnings("ReferenceEquality") // A session keeps the very same game until it changes.
  public boolean act(UnaryOperator<Session<S, M>> action) {
    SavedGame<S, M> before = game();
    session = action.apply(session);
    if (game() != before) {
      long now = millis();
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
