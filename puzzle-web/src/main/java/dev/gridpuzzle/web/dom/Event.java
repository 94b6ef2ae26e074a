package dev.gridpuzzle.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An event, with the properties of a pointer's. TeaVM has no binding for those. */
public interface Event extends JSObject {
  @JSProperty
  Element getTarget();

  @JSProperty("isPrimary")
  boolean isPrimary();

  @JSProperty
  int getButton();

  @JSProperty
  double getClientX();

  @JSProperty
  double getClientY();
}
