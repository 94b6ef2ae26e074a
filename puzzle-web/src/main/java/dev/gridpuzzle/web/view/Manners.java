package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.Event;
import org.teavm.jso.browser.Window;

/** Does for the element what a browser does for a page: it closes dialogs, and keeps the focus. */
record Manners(App app) {
  void listen() {
    // The landmarks and the first heading of a page are the host's.
    Dom.find("header").setAttribute("role", "none");
    Dom.find(".main").setAttribute("role", "group");
    Dom.find(".main").setAttribute("aria-labelledby", "name");
    Dom.find("h1").setAttribute("aria-level", "2");
    Dom.root().addEventListener("click", this::click);
    Dom.root().addEventListener("keydown", Manners::key);
  }

  private void click(Event event) {
    Element button = event.getTarget().closest(".panel button");
    if (event.getTarget().matches("#top")) {
      Dom.closeDialogs();
    } else if (button != null && event.isTrusted()) {
      Window.setTimeout(() -> app.withPlay(play -> keepFocus(button, play)), 0);
    }
  }

  /** A button that has vanished would hand the next keys to the host. */
  private static void keepFocus(Element button, Play play) {
    if (button.getClientWidth() == 0 && play.session().ending().isEmpty()) {
      play.board().focus(play.table().cursor());
    }
  }

  private static void key(Event event) {
    if (event.getKey().equals("Escape") && Dom.exists("dialog[open]")) {
      event.preventDefault();
      event.stopPropagation();
      Dom.closeDialogs();
    }
  }
}
