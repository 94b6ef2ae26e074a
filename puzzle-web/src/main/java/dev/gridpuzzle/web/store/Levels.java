package dev.gridpuzzle.web.store;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Games;
import java.util.OptionalInt;

/** The levels of trails that were not made at one, once they have been measured. */
public record Levels(Store store) {
  static final String FOLDER = "level/";

  /** Empty until it is measured, and 0 for a board that has no level. */
  public OptionalInt of(Session<?, ?> session) {
    return session.saved().level().isPresent()
        ? session.saved().level()
        : Notation.NUMBERS.read(store.get(FOLDER + Games.id(session)).orElse(""));
  }

  public void record(String id, String level) {
    store.put(FOLDER + id, level);
  }
}
