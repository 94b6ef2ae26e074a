package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Dom;

/** What the page says outside the game: warnings, the offer of a daily, and announcements. */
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
}
