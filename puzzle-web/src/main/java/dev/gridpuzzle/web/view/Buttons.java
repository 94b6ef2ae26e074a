package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Assistance;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.model.Tutorial;
import java.util.function.UnaryOperator;

/** Gives the fixed buttons their actions. */
record Buttons(App app) {

  void listen() {
    onClick("#undo", Session::undo);
    onClick("#redo", Session::redo);
    onClick("#check", Session::check);
    onClick("#hint", session -> Games.followHint(session));
    onClick("#keep", Session::keepEliminations);
    onClick("#dismiss", Session::dismiss);
    onClick("#pass", session -> Games.pass(session));
    onClick(".restart", Session::restart);
    onClick(".fill-marks", Session::fillMarks);
    onClick(".solution", session -> Assistance.showSolution(session));
    Dom.onClick("#erase", () -> app.act(Table::erase));
    Dom.onClick("#pencil", () -> app.withPlay(this::togglePencil));
    Dom.onClick("#skip, .daily", () -> app.open(Link.toDaily(Browser.today())));
    Dom.onClick("#next", () -> app.withPlay(play -> app.openNext(play.link, play.session())));
    Dom.onClick("#share-result", () -> app.withPlay(this::shareResult));
    Dom.onClick("#copy-link", () -> app.withPlay(play -> Notices.share(address(play), app.words)));
    Dom.onClick("#save-file", () -> app.withPlay(Buttons::saveFile));
    Dom.onClick("#show-help", () -> Dom.openDialog("#help"));
    Dom.onClick("#learn", () -> app.begin(Tutorial.LINK, Games.parse(Tutorial.ID)));
    Dom.onClick("#warning button", () -> Dom.show("#warning", false));
    Dom.onClick("dialog .close", Dom::closeDialogs);
    for (Element dialog : Dom.all("dialog")) {
      // Only a press on the backdrop has the dialog itself as its target.
      dialog.addEventListener(
          "mousedown",
          event -> {
            if (event.getTarget().matches("dialog")) {
              dialog.close();
            }
          });
    }
  }

  private void onClick(String selector, UnaryOperator<Session<?, ?>> action) {
    Dom.onClick(
        selector,
        () -> {
          Dom.closeDialogs();
          app.apply(action);
        });
  }

  private void togglePencil(Play play) {
    play.act(Table::togglePencil);
    Notices.announce(app.words.say(play.table().isPencil() ? "tell.pencil" : "say.pen"));
  }

  private void shareResult(Play play) {
    // The address of a file is of no use to anyone else, and may hold the player's name.
    String where = Browser.address().startsWith("http") ? "\n" + address(play) : "";
    Notices.share(Captions.share(play.link, play.session(), app.words) + where, app.words);
  }

  private static String address(Play play) {
    return Browser.address() + "#" + play.link.text();
  }

  private static void saveFile(Play play) {
    Dom.closeDialogs();
    Browser.download(Games.kind(play.session()).label() + ".txt", play.text());
  }
}
