package dev.gridpuzzle.web.view;

import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.words.Words;

/** Hands the player a result, a link or a file to take elsewhere. */
record Sharing(App app) {

  void listen() {
    Dom.onClick("#share-result", () -> app.withPlay(this::shareResult));
    Dom.onClick("#copy-link", () -> app.withPlay(play -> share(play, "")));
    Dom.onClick("#save-file", () -> app.withPlay(this::saveFile));
  }

  private void shareResult(Play play) {
    app.results
        .of(play.id)
        .ifPresent(win -> share(play, app.captions().share(PanelView.heading(), win) + "\n"));
  }

  private void share(Play play, String opening) {
    String where = app.host.addressOf(play.link());
    boolean hosted = !where.startsWith("#");
    share(opening + where, hosted ? "" : app.words.say("share.no-link"), app.words);
  }

  private void saveFile(Play play) {
    download(Games.kind(play.session()).label() + ".txt", play.text(), app.words);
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
  private static void share(String text, String note, Words words) {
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
