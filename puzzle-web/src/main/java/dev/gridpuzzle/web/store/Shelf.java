package dev.gridpuzzle.web.store;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Copies;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Result;
import dev.gridpuzzle.web.model.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The stored games, one for each puzzle. Each has a key of its own, so tabs on different puzzles
 * never overwrite each other. A value is one line with the time of the last change and the
 * progress, and then a saved game.
 */
public final class Shelf {
  public static final String NEW = "new";
  public static final String PLAYING = "playing";
  public static final String WON = "won";
  public static final String LOST = "lost";

  /** Games in progress are all kept. Of the others, this many are. */
  static final int MOST_IDLE = 600;

  static final String FOLDER = "game/p1=";
  private static final String SEEN = "seen/";

  /** A game's first line, which is read without replaying its moves. */
  public record Entry(String id, long changed, String progress) {
    static Entry of(String id, String value) {
      List<String> words = Texts.split(value.substring(0, value.indexOf('\n') + 1).trim(), ' ');
      try {
        return new Entry(id, Long.parseLong(words.get(0)), words.get(words.size() - 1));
      } catch (NumberFormatException unreadable) {
        // A damaged game is listed as in progress, so that loading it tells the player.
        return new Entry(id, 0, value.isEmpty() ? NEW : PLAYING);
      }
    }
  }

  private final Store store;
  private final Results results;
  private final Spares spares;
  private boolean damaged;

  public Shelf(Store store) {
    this.store = store;
    this.results = new Results(store);
    this.spares = new Spares(store);
  }

  /** The stored text, or an empty one. A tab compares it to see whether another has moved. */
  public String storedValue(String id) {
    return store.get(FOLDER + id).orElse("");
  }

  /** Stores a game, and its result if it is over. */
  public void save(Session<?, ?> session, long now) {
    String id = Games.id(session);
    Optional<Result> result = Result.of(session, now);
    result.ifPresent(ended -> results.offer(id, ended));
    String progress = result.map(Result::label).orElse(Games.isBegun(session) ? PLAYING : NEW);
    store.put(FOLDER + id, now + " " + progress + "\n" + session.saved().text());
    if (session.saved().sawSolution() && !wasSolutionSeen(id)) {
      noteSolutionSeen(id);
    }
  }

  /** Notes that a puzzle's solution was shown, even if it has no game yet. */
  public void noteSolutionSeen(String id) {
    store.put(SEEN + id, "yes");
  }

  public boolean wasSolutionSeen(String id) {
    return store.get(SEEN + id).isPresent();
  }

  public Optional<Session<?, ?>> load(String id) {
    return loadFrom(FOLDER + id);
  }

  /** A game that cannot be read is set aside, and never overwritten by play. */
  Optional<Session<?, ?>> loadFrom(String key) {
    String value = store.get(key).orElse("");
    Optional<Session<?, ?>> game = value.isEmpty() ? Optional.empty() : gameIn(value);
    if (game.isEmpty() && !value.isEmpty()) {
      store.put("damaged/" + key.substring(key.indexOf('/') + 1), value);
      store.remove(key);
      damaged = true;
    }
    return game;
  }

  static Optional<Session<?, ?>> gameIn(String value) {
    return Games.tryToParse(textIn(value));
  }

  /** The saved game in a stored value. */
  public static String textIn(String value) {
    return value.substring(value.indexOf('\n') + 1);
  }

  /** Tells whether a damaged game was found since the last call. */
  public boolean takeDamage() {
    boolean met = damaged;
    damaged = false;
    return met;
  }

  /**
   * Takes in another copy of a game, unasked. The one that goes further becomes the game. If they
   * have parted ways, the other is kept as a spare.
   */
  public Session<?, ?> merge(Session<?, ?> copy, long changed) {
    String id = Games.id(copy);
    Result.of(copy, changed).ifPresent(result -> results.offer(id, result));
    Session<?, ?> stored = load(id).orElse(copy);
    long storedChange = entry(id).changed();
    boolean copyWins = Copies.goesFirst(copy, stored, changed > storedChange);
    Session<?, ?> winner = copyWins ? copy : stored;
    Session<?, ?> loser = copyWins ? stored : copy;
    // The help of another copy does not change a game that is over.
    Session<?, ?> helped = winner.ending().isEmpty() ? Copies.withHelpOf(winner, loser) : winner;
    return replace(loser, helped, Math.max(changed, storedChange));
  }

  /** Makes a copy the game, as the player asked. It inherits the time and the help so far. */
  public Session<?, ?> adopt(Session<?, ?> copy, long now) {
    String id = Games.id(copy);
    Session<?, ?> stored = load(id).orElse(copy);
    Session<?, ?> game = Copies.hasMovesOf(copy, stored) ? copy : Copies.asReplay(copy);
    game = Copies.withHelpOf(game, stored);
    return replace(stored, wasSolutionSeen(id) ? Games.solutionSeen(game) : game, now);
  }

  private Session<?, ?> replace(Session<?, ?> old, Session<?, ?> game, long changed) {
    if (!Copies.continues(game, old)) {
      spares.keep(old);
    }
    Session<?, ?> labelled = Copies.withLabelOf(game, old);
    save(labelled, changed);
    return labelled;
  }

  /** Clears a game's board. Its time and help still count if the puzzle is played again. */
  public Optional<Session<?, ?>> discard(String id, long now) {
    Optional<Session<?, ?>> blank = load(id).map(game -> Copies.cleared(game));
    blank.ifPresent(game -> save(game, now));
    return blank;
  }

  public Entry entry(String id) {
    return Entry.of(id, storedValue(id));
  }

  /** A puzzle's result if it has one, and otherwise how far its game is. */
  public String standing(String id) {
    return results.of(id).map(Result::label).orElseGet(() -> entry(id).progress());
  }

  /** The games in progress, the latest first. */
  public List<Entry> inProgress() {
    return entries(true);
  }

  /** Forgets the oldest games that are over or were never begun. Their results stay. */
  public void tidy() {
    if (store.under(FOLDER).size() > MOST_IDLE) {
      List<Entry> idle = entries(false);
      for (int i = MOST_IDLE; i < idle.size(); i++) {
        store.remove(FOLDER + idle.get(i).id());
      }
    }
  }

  private List<Entry> entries(boolean playing) {
    List<Entry> entries = new ArrayList<>();
    for (String id : store.under(FOLDER)) {
      Entry entry = entry(id);
      if (entry.progress().equals(PLAYING) == playing) {
        entries.add(entry);
      }
    }
    entries.sort((a, b) -> Long.compare(b.changed(), a.changed()));
    return entries;
  }
}
