package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.words.Words;

/** What covers the board while a puzzle is made. The old game takes no input meanwhile. */
final class Waiting {
  private long since;
  private boolean shown;

  boolean isShown() {
    return shown;
  }

  /** Cancel goes back to the game in play, so it is offered only if there is one. */
  void begin(Words words, boolean canCancel) {
    since = System.currentTimeMillis();
    Dom.show("#busy button", canCancel);
    show(true, words.say("tell.making"));
  }

  void end() {
    show(false, "");
  }

  /** A search cannot tell how far it has to go, so this counts the time that it has taken. */
  void tick() {
    if (shown) {
      Dom.write("#busy time", Captions.time(System.currentTimeMillis() - since));
    }
  }

  private void show(boolean waits, String text) {
    shown = waits;
    Dom.show("#busy", waits);
    Dom.write("#busy p", text);
    Dom.find(".main").setAttribute("aria-busy", Boolean.toString(waits));
    Dom.all(".panel, #window").forEach(part -> part.toggleAttribute("inert", waits));
    tick();
  }
}
