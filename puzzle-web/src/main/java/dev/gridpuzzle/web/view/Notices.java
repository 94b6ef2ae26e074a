package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.words.Words;

/** What the page says outside the game: warnings, waiting, and announcements. */
final class Notices {
  private Notices() {}

  /** Shows a warning until it is closed, which an empty text does. */
  static void warn(String text) {
    Dom.show("#warning", !text.isEmpty());
    Dom.write("#warning p", text);
    makeRoom();
  }

  /** Shows or hides the offer of today's trail. */
  static void offer(boolean shown) {
    Dom.show("#offer", shown);
    makeRoom();
  }

  static void ofStorage(App app) {
    if (app.shelf.takeDamage()) {
      warn(app.words.say("storage.damaged"));
    }
    Dom.write("#unsaved", app.store.isFailing() ? app.words.say("storage.failing") : "");
    makeRoom();
  }

  private static void makeRoom() {
    Dom.find("#app")
        .toggleAttribute("data-notice", Dom.exists(".notices > :not([hidden], :empty)"));
  }

  /** Speaks through a screen reader. A new node makes it repeat an equal text. */
  static void announce(String text) {
    Dom.add(Dom.emptied("#spoken"), "p", text);
  }

  /** A frame may refuse a download without a word, so there the text is shown as well. */
  static void download(String name, String text, Words words) {
    Dom.closeDialogs();
    Browser.download(name, text);
    if (Browser.isInFrame()) {
      share(text, words.say("share.in-frame"), words);
    }
  }

  /** Shows a text and copies it. Where copying is refused, the player can do it by hand. */
  static void share(String text, String note, Words words) {
    Dom.write("#share-note", note);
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
