package dev.gridpuzzle.web.dom;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The loader's worker, which runs this same program away from the page. */
public interface Background extends JSObject {
  void ask(String request, Answer done);

  /** Stops all that was asked for. No answer to it comes. */
  void cancel();

  /** Takes a text that was asked for. */
  @JSFunctor
  interface Answer extends JSObject {
    void take(String text);
  }
}
