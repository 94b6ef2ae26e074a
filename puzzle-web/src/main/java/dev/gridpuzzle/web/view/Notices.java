package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.words.Words;

/** What the page says outside the game: warnings, waiting, and announcements. */
final class Notices {
  private Notices() {}

  /** Shows a warning until it is closed. */
  static void warn(String text) {
    Dom.show("#warning", true);
    Dom.write("#warning p", text);
  }

  static void ofStorage(App app) {
    if (app.shelf.takeDamage()) {
      warn(app.words.say("storage.damaged"));
    }
    Dom.write("#unsaved", app.store.isFailing() ? app.words.say("storage.failing") : "");
  }

  /** Says what the page is waiting for, or nothing once it has come. */
  static void busy(String text) {
    Dom.write("#busy", text);
    Dom.find("main").setAttribute("aria-busy", Boolean.toString(!text.isEmpty()));
  }

  /** Speaks through a screen reader. A new node makes it repeat an equal text. */
  static void announce(String text) {
    Dom.add(Dom.emptied("#spoken"), "p", text);
  }

  /** Shows a text and copies it. Where copying is refused, the player can do it by hand. */
  static void share(String text, Words words) {
    Dom.write("#share-status", "");
    Dom.openDialog("#share");
    Element field = Dom.find("#share textarea");
    field.setValue(text);
    field.select();
    Browser.copy(
        text,
        () -> Dom.write("#share-status", words.say("share.copied")),
        () -> Dom.write("#share-status", words.say("share.by-hand")));
  }
}
