package dev.gridpuzzle.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** What the element's shell can ask of its game. */
public interface Controls extends JSObject {
  /**
   * Follows the element's attributes, and whether it is in a page. It may be called at any time.
   */
  void update();

  /** The game in play as a saved game, or null if there is none. */
  @Nullable String save();

  void load(String save);
}
