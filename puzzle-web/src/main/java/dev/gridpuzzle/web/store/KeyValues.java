package dev.gridpuzzle.web.store;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A browser's local storage. Any call may throw, if it is blocked or full. */
public interface KeyValues {
  @Nullable String get(String key);

  void put(String key, String value);

  void remove(String key);

  List<String> keys();
}
