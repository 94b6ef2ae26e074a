package dev.gridpuzzle.web.store;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Result;
import java.util.OptionalInt;

/** The fastest win without hints or the solution, for each size and level of trail. */
public record BestTimes(Store store) {
  static final String FOLDER = "best/";

  /** In milliseconds. */
  public OptionalInt of(int size, int level) {
    return Notation.NUMBERS.read(store.get(key(size, level)).orElse(""));
  }

  /**
   * Keeps the time of a puzzle's first win if it counts and is the best, and tells whether it was.
   */
  public boolean offer(Session<?, ?> session, Result result) {
    SavedGame<?, ?> saved = session.saved();
    if (!result.won() || !result.isUnaided() || saved.level().isEmpty()) {
      return false;
    }
    int level = saved.level().getAsInt();
    boolean best = result.millis() < of(session.width(), level).orElse(Integer.MAX_VALUE);
    if (best) {
      store.put(key(session.width(), level), Long.toString(result.millis()));
    }
    return best;
  }

  private static String key(int size, int level) {
    return FOLDER + size + "/" + level;
  }
}
