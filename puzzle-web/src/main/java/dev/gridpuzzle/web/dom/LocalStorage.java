package dev.gridpuzzle.web.dom;

import dev.gridpuzzle.web.store.KeyValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The browser's local storage. Even asking for it throws where it is blocked. */
public final class LocalStorage implements KeyValues {
  private interface Storage extends JSObject {
    @Nullable String getItem(String key);

    void setItem(String key, String value);

    void removeItem(String key);

    @JSProperty
    int getLength();

    String key(int index);
  }

  @JSBody(script = "return window.localStorage;")
  private static native Storage storage();

  @Override
  public @Nullable String get(String key) {
    return storage().getItem(key);
  }

  @Override
  public void put(String key, String value) {
    storage().setItem(key, value);
  }

  @Override
  public void remove(String key) {
    storage().removeItem(key);
  }

  @Override
  public List<String> keys() {
    Storage storage = storage();
    List<String> keys = new ArrayList<>();
    for (int i = 0; i < storage.getLength(); i++) {
      keys.add(storage.key(i));
    }
    return keys;
  }
}
