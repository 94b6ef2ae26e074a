package dev.gridpuzzle.web.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes the place of the browser's storage where a site has turned that off. */
public final class Memory implements KeyValues {
  private final Map<String, String> values = new HashMap<>();

  @Override
  public @Nullable String get(String key) {
    return values.get(key);
  }

  @Override
  public void put(String key, String value) {
    values.put(key, value);
  }

  @Override
  public void remove(String key) {
    values.remove(key);
  }

  @Override
  public List<String> keys() {
    return new ArrayList<>(values.keySet());
  }
}
