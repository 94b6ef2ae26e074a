package dev.gridpuzzle.web.store;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Result;
import dev.gridpuzzle.web.model.Series;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Brings over what the page of 1.1.0 stored: finished games without results, and daily trails under
 * their dates. It runs at every start, since an old copy of the page may share the storage.
 */
public final class Migration {
  private static final String OLD_DAILIES = "game/d1=";

  private Migration() {}

  public static void run(Store store, Shelf shelf) {
    // A year of play leaves over a thousand keys, so they are listed once and few are read.
    Set<String> keys = new HashSet<>(store.under(""));
    for (String key : keys) {
      if (key.startsWith(Shelf.FOLDER)) {
        String id = key.substring(Shelf.FOLDER.length());
        if (!keys.contains(Results.FOLDER + id)) {
          addResult(shelf.entry(id), store, shelf);
        }
      }
    }
    for (String key : keys) {
      if (key.startsWith(OLD_DAILIES)) {
        moveDaily(key, store, shelf);
      }
    }
  }

  private static void addResult(Shelf.Entry entry, Store store, Shelf shelf) {
    if (!List.of(Shelf.NEW, Shelf.PLAYING).contains(entry.progress())) {
      shelf
          .load(entry.id())
          .flatMap(game -> Result.of(game, entry.changed()))
          .ifPresent(result -> new Results(store).offer(entry.id(), result));
    }
  }

  private static void moveDaily(String key, Store store, Shelf shelf) {
    long changed = Shelf.Entry.of(key, store.get(key).orElse("")).changed();
    Session<?, ?> game = shelf.loadFrom(key).orElse(null);
    if (game == null) {
      return;
    }
    String id = Games.id(game);
    Daily.parse(key.substring(OLD_DAILIES.length()))
        .ifPresent(daily -> new Dailies(store, Series.STANDARD).record(daily, id));
    Result.of(game, changed).ifPresent(result -> new Results(store).offerOld(id, result));
    shelf.merge(game, changed);
    // In a full storage the new keys are only in memory, so the old one must stay.
    if (!store.isFailing()) {
      store.remove(key);
    }
  }
}
