package dev.gridpuzzle.web.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Something that sends events. */
public interface Target extends JSObject {
  void addEventListener(String type, Listener listener);

  /** Takes an event. */
  @JSFunctor
  interface Listener extends JSObject {
    void handle(Event event);
  }
}
