package dev.gridpuzzle.web.store;

import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The stored games. Each has a key of its own, so tabs on different puzzles never overwrite each
 * other. A value is one line with the time of the last change and the progress, and then a saved
 * game.
 */
public final class Shelf {
  public static final String NEW = "new";
  public static final String PLAYING = "playing";
  public static final String WON = "won";
  public static final String LOST = "lost";

  /** Games in progress are all kept. Of the others, this many are. */
  static final int MOST_IDLE = 600;

  private static final String GAMES = "game/";

  /** A game's first line, which is read without replaying its moves. */
  public record Entry(Link link, long changed, String progress) {}

  private final Store store;
  private boolean damaged;

  public Shelf(Store store) {
    this.store = store;
  }

  /** The stored text, or an empty one. A tab compares it to see whether another has moved. */
  public String storedValue(Link link) {
    return store.get(GAMES + link.text()).orElse("");
  }

  public void save(Link link, Session<?, ?> session, long now) {
    store.put(GAMES + link.text(), now + " " + progress(session) + "\n" + session.saved().text());
  }

  private static String progress(Session<?, ?> session) {
    if (session.ending().isPresent()) {
      return session.ending().get() == Ending.WON ? WON : LOST;
    }
    return Games.isBegun(session) ? PLAYING : NEW;
  }

  /** Loads a game. One that cannot be read is set aside, and never overwritten by play. */
  public Optional<Session<?, ?>> load(Link link) {
    String value = storedValue(link);
    if (value.isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(Games.parse(value.substring(value.indexOf('\n') + 1)));
    } catch (IllegalArgumentException unreadable) {
      store.put("damaged/" + link.text(), value);
      remove(link);
      damaged = true;
      return Optional.empty();
    }
  }

  /** Tells whether a damaged game was found since the last call. */
  public boolean takeDamage() {
    boolean met = damaged;
    damaged = false;
    return met;
  }

  public void remove(Link link) {
    store.remove(GAMES + link.text());
  }

  public Entry entry(Link link) {
    String value = storedValue(link);
    int space = value.indexOf(' ');
    int end = value.indexOf('\n');
    try {
      if (space > 0 && end > space) {
        return new Entry(
            link, Long.parseLong(value.substring(0, space)), value.substring(space + 1, end));
      }
    } catch (NumberFormatException unreadable) {
      // Taken as in progress, below.
    }
    // A damaged game is listed, so that loading it tells the player.
    return new Entry(link, 0, value.isEmpty() ? NEW : PLAYING);
  }

  /** The games in progress, the latest first. */
  public List<Entry> inProgress() {
    return entries(true);
  }

  /** Forgets the oldest games that are over or were never begun. */
  public void tidy() {
    if (store.under(GAMES).size() > MOST_IDLE) {
      List<Entry> idle = entries(false);
      for (int i = MOST_IDLE; i < idle.size(); i++) {
        remove(idle.get(i).link());
      }
    }
  }

  private List<Entry> entries(boolean playing) {
    List<Entry> entries = new ArrayList<>();
    for (String name : store.under(GAMES)) {
      Entry entry = entry(new Link(name));
      if (entry.progress().equals(PLAYING) == playing) {
        entries.add(entry);
      }
    }
    entries.sort((a, b) -> Long.compare(b.changed(), a.changed()));
    return entries;
  }
}
