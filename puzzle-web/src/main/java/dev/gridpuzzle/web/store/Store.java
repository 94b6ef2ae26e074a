package dev.gridpuzzle.web.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The page's part of the storage. What the browser refuses is held in memory for this visit. */
public final class Store {
  /** The 1 is the version. A later format that this release could misread needs a new one. */
  private static final String PREFIX = "gridpuzzle/1/";

  private KeyValues storage;
  private final Map<String, String> unsaved = new HashMap<>();

  public Store(KeyValues storage) {
    this.storage = storage;
  }

  /** Turns to another storage, and takes nothing along. */
  public void use(KeyValues other) {
    storage = other;
    unsaved.clear();
  }

  /** Tells whether something would be lost by closing the page. */
  public boolean isFailing() {
    return !unsaved.isEmpty();
  }

  public Optional<String> get(String key) {
    try {
      return Optional.ofNullable(
          unsaved.containsKey(key) ? unsaved.get(key) : storage.get(PREFIX + key));
    } catch (RuntimeException blocked) {
      return Optional.empty();
    }
  }

  public void put(String key, String value) {
    unsaved.put(key, value);
    try {
      storage.put(PREFIX + key, value);
      unsaved.remove(key);
      // There is room now, so what was refused before gets another try.
      for (String waiting : new ArrayList<>(unsaved.keySet())) {
        storage.put(PREFIX + waiting, requireNonNull(unsaved.get(waiting)));
        unsaved.remove(waiting);
      }
    } catch (RuntimeException blockedOrFull) {
      // It stays among the unsaved, and the page says so.
    }
  }

  public void remove(String key) {
    unsaved.remove(key);
    try {
      storage.remove(PREFIX + key);
    } catch (RuntimeException blocked) {
      // Then nothing was stored.
    }
  }

  /** Lists the keys that begin with a folder, without it. */
  public List<String> under(String folder) {
    Set<String> keys = new HashSet<>();
    unsaved.keySet().forEach(key -> keys.add(PREFIX + key));
    try {
      keys.addAll(storage.keys());
    } catch (RuntimeException blocked) {
      // Then only this visit's keys exist.
    }
    List<String> names = new ArrayList<>();
    for (String key : keys) {
      if (key.startsWith(PREFIX + folder)) {
        names.add(key.substring(PREFIX.length() + folder.length()));
      }
    }
    return names;
  }
}
