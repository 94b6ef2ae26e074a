package dev.gridpuzzle.web.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSArrayReader;

/**
 * Finds and makes elements. Each game on a page runs in its own copy of this program, so static
 * fields belong to one game.
 */
public final class Dom {
  private static @Nullable Element embedded;

  private Dom() {}

  /** Keeps the game inside an element of someone else's page. */
  public static void confineTo(Element root) {
    embedded = root;
  }

  public static boolean isEmbedded() {
    return embedded != null;
  }

  /** The element that holds all of the game. */
  public static Element root() {
    return embedded != null ? embedded : Browser.globals().getDocument().getDocumentElement();
  }

  static Element create(String tag) {
    return Browser.globals().getDocument().createElement(tag);
  }

  /** Makes an element of an SVG document. Only the core writes these, and it escapes all text. */
  public static Element parseSvg(String svg) {
    return new Globals.Parser().parseFromString(svg, "image/svg+xml").getDocumentElement();
  }

  public static void focusInPlace(Element element) {
    element.focus(Browser.options("'preventScroll':true"));
  }

  public static void onResize(Element element, Browser.Task task) {
    new Globals.ResizeObserver(task).observe(element);
  }

  /** A content security policy may forbid the style attribute, but allows this way to set it. */
  public static void style(Element element, String declarations) {
    element.getStyle().setCssText(declarations);
  }

  public static Element find(String selector) {
    return root().querySelector(selector);
  }

  public static List<Element> all(String selector) {
    JSArrayReader<Element> found = root().querySelectorAll(selector);
    List<Element> elements = new ArrayList<>();
    for (int i = 0; i < found.getLength(); i++) {
      elements.add(found.get(i));
    }
    return elements;
  }

  public static boolean exists(String selector) {
    return root().querySelectorAll(selector).getLength() > 0;
  }

  public static Element add(Element parent, String tag, String text) {
    Element child = create(tag);
    child.setTextContent(text);
    parent.append(child);
    return child;
  }

  public static Element addButton(Element parent, String text, Runnable action) {
    Element button = add(parent, "button", text);
    button.setAttribute("type", "button");
    button.addEventListener("click", event -> action.run());
    return button;
  }

  public static Element emptied(String selector) {
    Element element = find(selector);
    element.setTextContent("");
    return element;
  }

  /** Leaves an equal text alone, which spares a layout. */
  public static void write(String selector, String text) {
    write(find(selector), text);
  }

  public static void write(Element element, String text) {
    if (!element.getTextContent().equals(text)) {
      element.setTextContent(text);
    }
  }

  /** Leaves an equal value alone, which spares working out the styles again. */
  public static void set(Element element, String attribute, Object value) {
    if (!value.toString().equals(element.getAttribute(attribute))) {
      element.setAttribute(attribute, value.toString());
    }
  }

  public static void show(String selector, boolean shown) {
    all(selector).forEach(element -> element.toggleAttribute("hidden", !shown));
  }

  public static void onClick(String selector, Runnable action) {
    all(selector).forEach(element -> element.addEventListener("click", event -> action.run()));
  }

  /** Calls back with the file that the player chooses in a file field. */
  public static void onFile(String selector, Consumer<Browser.Blob> action) {
    Element chooser = find(selector);
    chooser.addEventListener(
        "change",
        event -> {
          if (chooser.getFiles().getLength() > 0) {
            action.accept(chooser.getFiles().get(0));
            // Otherwise the same file, chosen again, would be no change.
            chooser.setValue("");
          }
        });
  }

  public static void closeDialogs() {
    find("#app").toggleAttribute("inert", false);
    all("dialog[open]").forEach(element -> element.close());
  }

  /** A modal dialog would block the whole of a host's page, so there only the game is blocked. */
  public static void openDialog(String selector) {
    closeDialogs();
    if (isEmbedded()) {
      find(selector).show();
      find("#app").toggleAttribute("inert", true);
    } else {
      find(selector).showModal();
    }
  }
}
