package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.Event;
import dev.gridpuzzle.web.model.Attention;
import dev.gridpuzzle.web.model.Feature;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.model.Tutorial;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gives the fixed buttons their actions. */
record Buttons(App app) {

  void listen() {
    onClick("#undo", Session::undo);
    onClick("#redo", Session::redo);
    Dom.onClick("#check", () -> app.help(Session::check));
    Dom.onClick("#hint", () -> app.help(Games::pressHint));
    onClick("#keep", Session::keepEliminations);
    onClick("#dismiss", Session::dismiss);
    onClick("#pass", session -> Games.pass(session));
    Dom.onClick(".restart", () -> app.withPlay(this::restart));
    onClick(".fill-marks", Session::fillMarks);
    Dom.onClick(".solution", () -> app.withPlay(this::showSolution));
    onClick("#fill-lines", Session::fillLinks);
    Dom.onClick("#link", () -> app.act(Table::toggleLinking));
    Dom.onClick("#zoom", () -> app.withPlay(this::zoom));
    Dom.onClick("#busy button", app.opener::cancel);
    Dom.onClick("#erase", () -> app.act(Table::erase));
    Dom.onClick("#pencil", () -> app.withPlay(this::togglePencil));
    Dom.onClick("#next", () -> app.withPlay(app.opener::openNext));
    Dom.onClick("#again", () -> app.withPlay(play -> app.opener.replay(play.id)));
    Dom.onClick("#show-help", () -> Dom.openDialog("#help"));
    Dom.onClick("#learn", () -> app.opener.replay(Tutorial.ID));
    Dom.onClick("#warning button", () -> Notices.warn(""));
    Dom.onClick("dialog .close", Dom::closeDialogs);
    for (Element dialog : Dom.all("dialog")) {
      dialog.addEventListener("click", event -> closeIfOutside(dialog, event));
    }
  }

  /** The dialog itself is the target of a press on its backdrop, but also on its scroll bar. */
  private static void closeIfOutside(Element dialog, Event event) {
    Element.Box box = dialog.getBoundingClientRect();
    double x = event.getClientX() - box.getLeft();
    double y = event.getClientY() - box.getTop();
    boolean outside = x < 0 || y < 0 || x > box.getWidth() || y > box.getHeight();
    if (outside && event.getTarget().matches("dialog")) {
      Dom.closeDialogs();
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

  /** Zooms in on what the player is busy with: a hint, the number in the hand, or the cursor. */
  private void zoom(Play play) {
    Session<?, ?> session = play.session();
    List<Cell> cells =
        session.isShowingHint() ? Attention.ofHint(session) : Attention.ends(session);
    play.viewport().toggle(cells.isEmpty() ? play.table().cursor() : cells.get(0));
  }

  private void togglePencil(Play play) {
    play.act(Table::togglePencil);
    Notices.announce(play.words().say(play.table().isPencil() ? "tell.pencil" : "say.pen"));
  }

  private void restart(Play play) {
    Runnable restart = () -> app.apply(Session::restart);
    Dom.closeDialogs();
    if (play.session().canUndo()) {
      app.apply(session -> session.isShowingSolution() ? session.dismiss() : session);
      app.question.ask(app.words.say("menu.restart"), app.words.say("ask.restart"), restart);
    }
  }

  private void showSolution(Play play) {
    Runnable show = () -> app.apply(Session::showSolution);
    Dom.closeDialogs();
    if (!app.host.allows(Feature.SOLUTION)) {
      return;
    }
    if (play.session().saved().sawSolution() || app.results.isWon(play.id)) {
      show.run();
    } else {
      app.question.ask(app.words.say("menu.solution"), app.words.say("ask.solution"), show);
    }
  }
}
