package dev.gridpuzzle.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArrayReader;
import org.teavm.jso.dom.css.CSSStyleDeclaration;

/** An element of the page. It has no way to set HTML, so text always stays text. */
public interface Element extends Target {
  @Nullable String getAttribute(String name);

  void setAttribute(String name, String value);

  boolean toggleAttribute(String name, boolean on);

  @JSProperty
  String getTextContent();

  @JSProperty
  void setTextContent(String text);

  void append(Element child);

  void append(String text);

  Element querySelector(String selector);

  JSArrayReader<Element> querySelectorAll(String selector);

  @JSProperty
  @Nullable Element getParentElement();

  @Nullable Element closest(String selector);

  boolean matches(String selector);

  void focus();

  void focus(JSObject options);

  @JSProperty
  CSSStyleDeclaration getStyle();

  void click();

  void select();

  void scrollIntoView(boolean toTheTop);

  void show();

  void showModal();

  void close();

  @JSProperty
  String getValue();

  @JSProperty
  void setValue(String value);

  @JSProperty
  boolean isChecked();

  @JSProperty
  void setChecked(boolean checked);

  @JSProperty
  JSArrayReader<Browser.Blob> getFiles();

  @JSProperty
  int getOffsetLeft();

  @JSProperty
  int getOffsetTop();

  @JSProperty
  int getClientWidth();

  @JSProperty
  int getClientHeight();

  @JSProperty("isConnected")
  boolean isConnected();

  @JSProperty
  void setScrollLeft(int pixels);

  @JSProperty
  void setScrollTop(int pixels);

  Box getBoundingClientRect();

  /** Where an element is in the window. */
  interface Box extends JSObject {
    @JSProperty
    double getLeft();

    @JSProperty
    double getTop();

    @JSProperty
    double getWidth();

    @JSProperty
    double getHeight();
  }
}
