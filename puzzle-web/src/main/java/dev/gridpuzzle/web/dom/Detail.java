package dev.gridpuzzle.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** The detail of an event for the host. grid-puzzle.d.ts says which event has which fields. */
public interface Detail extends JSObject {
  static Detail empty() {
    return (Detail) Browser.options("'id':null,'date':null");
  }

  @JSProperty
  void setId(String id);

  @JSProperty
  void setDate(String date);

  @JSProperty
  void setResult(@Nullable String result);

  @JSProperty
  void setMillis(double millis);

  @JSProperty
  void setHints(int count);

  @JSProperty
  void setSawSolution(boolean seen);

  @JSProperty
  void setReplay(boolean replay);

  @JSProperty
  void setSave(String text);

  @JSProperty
  void setAttribute(@Nullable String name);

  @JSProperty
  void setMessage(String text);

  /** Delivers an event, but only once the game has finished what it is doing. */
  @JSFunctor
  interface Sender extends JSObject {
    void send(String type, Detail detail);
  }
}
