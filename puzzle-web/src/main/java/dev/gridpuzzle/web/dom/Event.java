package dev.gridpuzzle.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** An event, with the properties of a pointer's or a key's. */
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

  @JSProperty
  int getPointerId();

  @JSProperty
  String getPointerType();

  @JSProperty
  double getDeltaX();

  @JSProperty
  double getDeltaY();

  @JSProperty
  boolean isShiftKey();

  @JSProperty
  boolean isCtrlKey();

  @JSProperty
  boolean isAltKey();

  @JSProperty
  boolean isMetaKey();

  @JSProperty
  String getKey();

  @JSProperty
  boolean isRepeat();

  @JSProperty
  double getTimeStamp();

  /** False for an event that a script made. */
  @JSProperty("isTrusted")
  boolean isTrusted();

  void preventDefault();

  void stopPropagation();
}
