package dev.gridpuzzle.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An event of a key or a pointer. */
public interface Event extends JSObject {
  @JSProperty
  Element getTarget();

  void preventDefault();

  @JSProperty
  String getKey();

  @JSProperty
  boolean isCtrlKey();

  @JSProperty
  boolean isMetaKey();

  @JSProperty
  boolean isAltKey();

  @JSProperty
  boolean isShiftKey();

  @JSProperty("isPrimary")
  boolean isPrimary();

  @JSProperty
  int getButton();

  @JSProperty
  double getClientX();

  @JSProperty
  double getClientY();
}
