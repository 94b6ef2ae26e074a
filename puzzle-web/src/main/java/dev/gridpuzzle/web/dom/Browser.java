package dev.gridpuzzle.web.dom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gridpuzzle.format.text.Encoding;
import dev.gridpuzzle.web.model.Daily;
import java.util.function.Consumer;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Location;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSDate;
import org.teavm.jso.core.JSString;

/** The window's services: its address, date, clipboard and files. */
public final class Browser {
  private Browser() {}

  /** Something to do later. */
  @JSFunctor
  public interface Task extends JSObject {
    void run();
  }

  /** A file that the player chose. */
  public interface Blob extends JSObject {
    @JSProperty
    double getSize();

    @JSProperty
    String getName();
  }

  public static Target window() {
    return globals();
  }

  static Globals globals() {
    return Globals.Scope.globalThis();
  }

  /** Makes the object of options that a browser's method takes, from its members in JSON. */
  static JSObject options(String members) {
    return globals().json().parse("{" + members.replace('\'', '"') + "}");
  }

  public static boolean isHidden() {
    return globals().getDocument().isHidden();
  }

  public static String languages() {
    return globals().getNavigator().getLanguages().join(" ");
  }

  public static boolean isInFrame() {
    return globals().getTop() != globals();
  }

  public static boolean matchesMedia(String query) {
    return globals().matchMedia(query).matches();
  }

  /** Asks the browser not to clear the storage on its own. */
  public static void keepStorage() {
    try {
      globals().getNavigator().getStorage().persist().then(() -> {}, () -> {});
    } catch (RuntimeException insecure) {
      // Only a secure address can ask.
    }
  }

  /** Writes a day with {@code Intl}, whose options are the members of a JSON object. */
  public static String format(Daily day, String locale, String options) {
    return new Globals.Date(day.year(), day.month() - 1, day.day())
        .toLocaleDateString(locale, options(options));
  }

  /** Replaces the rules that the game has added to the page. No policy forbids this way. */
  public static void setRules(String css) {
    Globals.StyleSheet sheet = new Globals.StyleSheet();
    sheet.replaceSync(css);
    JSArray<Globals.StyleSheet> sheets = new JSArray<>();
    sheets.push(sheet);
    globals().getDocument().setAdoptedStyleSheets(sheets);
  }

  public static String addressWithFragment() {
    return Location.current().getFullURL();
  }

  public static String address() {
    String whole = addressWithFragment() + "#";
    return whole.substring(0, whole.indexOf('#'));
  }

  public static Daily today() {
    JSDate now = new JSDate();
    return new Daily(now.getFullYear(), now.getMonth() + 1, now.getDate());
  }

  public static void setFragment(String text) {
    try {
      History.current().replaceState(null, "", address() + "#" + text);
    } catch (RuntimeException refused) {
      // Some frames may not change their address. A reload then resumes the latest game.
    }
  }

  public static void copy(String text, Task done, Task refused) {
    try {
      globals().getNavigator().getClipboard().writeText(text).then(done, refused);
    } catch (RuntimeException noClipboard) {
      refused.run();
    }
  }

  public static void download(String name, String text) {
    Element link = Dom.create("a");
    JSArray<JSObject> parts = new JSArray<>();
    parts.push(JSString.valueOf(text));
    link.setAttribute("href", globals().addresses().createObjectURL(new Globals.NewBlob(parts)));
    link.setAttribute("download", name);
    link.click();
  }

  /** Reads a file twice: as bytes, from which the core chooses the charset, and then as text. */
  public static void read(Blob file, Consumer<String> done, Runnable failed) {
    Consumer<String> decode =
        bytes -> reader(done, failed).readAsText(file, Encoding.nameOf(bytes.getBytes(ISO_8859_1)));
    reader(decode, failed).readAsBinaryString(file);
  }

  private static Globals.FileReader reader(Consumer<String> done, Runnable failed) {
    Globals.FileReader reader = new Globals.FileReader();
    reader.addEventListener("load", event -> done.accept(reader.getResult()));
    reader.addEventListener("error", event -> failed.run());
    return reader;
  }
}
