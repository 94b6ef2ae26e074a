package dev.gridpuzzle.web.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Something that sends events. */
public interface Target extends JSObject {
  void addEventListener(String type, Listener listener);

  /** A listener that captures hears an event before the element that it is meant for. */
  void addEventListener(String type, Listener listener, boolean captures);

  void removeEventListener(String type, Listener listener, boolean captures);

  /** Takes an event. */
  @JSFunctor
  interface Listener extends JSObject {
    void handle(Event event);
  }
}
