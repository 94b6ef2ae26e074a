package dev.gridpuzzle.web.store;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.web.model.BoardKind;
import dev.gridpuzzle.web.model.Result;
import dev.gridpuzzle.web.model.Texts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The fastest win without hints or the solution, for each kind of board and level. */
public record BestTimes(Store store) {
  static final String FOLDER = "best/";

  /** In milliseconds. */
  public OptionalInt of(BoardKind kind, int level) {
    return read(Optional.of(key(kind, level)));
  }

  /** The time for puzzles like a game's. */
  public OptionalInt of(Session<?, ?> session) {
    return read(key(session));
  }

  private OptionalInt read(Optional<String> key) {
    return Notation.NUMBERS.read(key.flatMap(store::get).orElse(""));
  }

  /** The kinds that have a time, by variant and then by size. */
  public List<BoardKind> kinds() {
    List<BoardKind> kinds = new ArrayList<>();
    for (String key : store.under(FOLDER)) {
      BoardKind.parse(Texts.split(key, '/').get(0))
          .filter(kind -> !kinds.contains(kind))
          .ifPresent(kinds::add);
    }
    kinds.sort(Comparator.comparing(BoardKind::variant).thenComparing(BoardKind::cells));
    return kinds;
  }

  /**
   * Keeps the time of a puzzle's first win if it counts and is the best, and tells whether it was.
   */
  public boolean offer(Session<?, ?> session, Result result) {
    Optional<String> key = key(session).filter(any -> result.won() && result.isUnaided());
    boolean best = key.isPresent() && result.millis() < read(key).orElse(Integer.MAX_VALUE);
    if (best) {
      store.put(key.orElseThrow(), Long.toString(result.millis()));
    }
    return best;
  }

  private static Optional<String> key(Session<?, ?> session) {
    OptionalInt level = session.saved().level();
    return session.state() instanceof TrailState trail && level.isPresent()
        ? Optional.of(key(BoardKind.of(trail.puzzle()), level.getAsInt()))
        : Optional.empty();
  }

  private static String key(BoardKind kind, int level) {
    return FOLDER + kind.key() + "/" + level;
  }
}
