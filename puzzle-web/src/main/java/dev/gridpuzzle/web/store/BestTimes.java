package dev.gridpuzzle.web.store;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Assistance;
import java.util.OptionalInt;

/** The fastest win without hints or the solution, for each size and level of trail. */
public record BestTimes(Store store) {

  /** In milliseconds. */
  public OptionalInt of(int size, int level) {
    return Notation.NUMBERS.read(store.get(key(size, level)).orElse(""));
  }

  /** Keeps a game's time if it counts and is the best, and tells whether it was. */
  public boolean offer(Session<?, ?> session) {
    SavedGame<?, ?> saved = session.saved();
    if (session.ending().orElse(null) != Ending.WON
        || saved.level().isEmpty()
        || !Assistance.isUnaided(saved)) {
      return false;
    }
    int level = saved.level().getAsInt();
    boolean best = saved.millisPlayed() < of(session.size(), level).orElse(Integer.MAX_VALUE);
    if (best) {
      store.put(key(session.size(), level), Long.toString(saved.millisPlayed()));
    }
    return best;
  }

  private static String key(int size, int level) {
    return "best/" + size + "/" + level;
  }
}
