package dev.gridpuzzle.web.store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A storage in memory, which can be filled up or blocked. */
final class MemoryStorage implements KeyValues {
  final Map<String, String> values = new TreeMap<>();
  boolean full;
  boolean blocked;

  private void refuseIf(boolean refused) {
    if (refused) {
      throw new IllegalStateException("Refused");
    }
  }

  @Override
  public String get(String key) {
    refuseIf(blocked);
    return values.get(key);
  }

  @Override
  public void put(String key, String value) {
    refuseIf(blocked || full);
    values.put(key, value);
  }

  @Override
  public void remove(String key) {
    refuseIf(blocked);
    values.remove(key);
  }

  @Override
  public List<String> keys() {
    refuseIf(blocked);
    return List.copyOf(values.keySet());
  }
}
