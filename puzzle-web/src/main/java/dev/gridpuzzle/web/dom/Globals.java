package dev.gridpuzzle.web.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.JSTopLevel;
import org.teavm.jso.core.JSArray;

/**
 * The browser's global objects, as far as this package uses them. They are declared as types,
 * because TeaVM would run a {@code JSBody} script through eval, which many sites forbid.
 */
interface Globals extends Target {
  @JSProperty
  Document getDocument();

  @JSProperty
  Navigator getNavigator();

  @JSProperty
  JSObject getTop();

  @JSProperty("URL")
  Addresses addresses();

  @JSProperty("JSON")
  Json json();

  @JSMethod("String")
  String text(JSObject value);

  MediaQuery matchMedia(String query);

  /** A worker has this too, but no {@code window}. */
  @JSClass
  final class Scope implements JSObject {
    private Scope() {}

    @JSTopLevel
    @JSProperty("globalThis")
    static native Globals globalThis();
  }

  interface Document extends JSObject {
    @JSProperty
    Element getDocumentElement();

    @JSProperty
    boolean isHidden();

    @JSProperty
    void setAdoptedStyleSheets(JSArray<StyleSheet> sheets);

    Element createElement(String tag);
  }

  interface Navigator extends JSObject {
    @JSProperty
    JSArray<JSObject> getLanguages();

    /** Only a secure address has this and the clipboard. Elsewhere a call on either throws. */
    @JSProperty
    StorageManager getStorage();

    @JSProperty
    Clipboard getClipboard();
  }

  interface StorageManager extends JSObject {
    Promise persist();
  }

  interface Clipboard extends JSObject {
    Promise writeText(String text);
  }

  interface Promise extends JSObject {
    void then(Browser.Task done, Browser.Task refused);
  }

  interface MediaQuery extends JSObject {
    @JSProperty("matches")
    boolean matches();
  }

  interface Addresses extends JSObject {
    String createObjectURL(NewBlob blob);
  }

  interface Json extends JSObject {
    JSObject parse(String text);

    String stringify(@Nullable JSObject value);
  }

  @JSClass(name = "Blob")
  final class NewBlob implements JSObject {
    NewBlob(JSArray<JSObject> parts) {}
  }

  @JSClass(name = "CSSStyleSheet")
  final class StyleSheet implements JSObject {
    native void replaceSync(String rules);
  }

  @JSClass(name = "Date")
  final class Date implements JSObject {
    Date(int year, int monthFromZero, int day) {}

    native String toLocaleDateString(String locale, JSObject options);
  }

  @JSClass(name = "DOMParser")
  final class Parser implements JSObject {
    native Document parseFromString(String text, String type);
  }

  @JSClass(name = "FileReader")
  final class FileReader implements JSObject {
    native void addEventListener(String type, Target.Listener listener);

    native void readAsBinaryString(Browser.Blob file);

    native void readAsText(Browser.Blob file, String charset);

    @JSProperty
    native String getResult();
  }

  @JSClass(name = "ResizeObserver")
  final class ResizeObserver implements JSObject {
    ResizeObserver(Browser.Task task) {}

    native void observe(Element element);
  }
}
