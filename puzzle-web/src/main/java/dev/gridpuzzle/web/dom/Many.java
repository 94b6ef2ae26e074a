package dev.gridpuzzle.web.dom;

import org.teavm.jso.JSIndexer;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An array, or anything that is indexed like one. */
public interface Many<T extends JSObject> extends JSObject {
  @JSProperty
  int getLength();

  @JSIndexer
  T get(int index);
}
