package dev.gridpuzzle.web.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** What the owner chose with {@code puzzle site}. For the single file, every text is empty. */
public interface Site extends JSObject {
  @JSProperty
  String getTitle();

  @JSProperty
  String getLanguage();

  /** The text of the series of daily trails. */
  @JSProperty
  String getSeries();

  /** The address of the site's files. */
  @JSProperty
  String getAddress();
}
