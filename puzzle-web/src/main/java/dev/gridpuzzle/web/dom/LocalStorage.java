package dev.gridpuzzle.web.dom;

import dev.gridpuzzle.web.store.KeyValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Storage;

/** The browser's local storage. Even asking for it throws where it is blocked. */
public final class LocalStorage implements KeyValues {
  @Override
  public @Nullable String get(String key) {
    return Storage.getLocalStorage().getItem(key);
  }

  @Override
  public void put(String key, String value) {
    Storage.getLocalStorage().setItem(key, value);
  }

  @Override
  public void remove(String key) {
    Storage.getLocalStorage().removeItem(key);
  }

  @Override
  public List<String> keys() {
    Storage storage = Storage.getLocalStorage();
    List<String> keys = new ArrayList<>();
    for (int i = 0; i < storage.getLength(); i++) {
      keys.add(storage.key(i));
    }
    return keys;
  }
}
