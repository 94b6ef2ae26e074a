package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.Settings;
import dev.gridpuzzle.web.store.Shelf;
import dev.gridpuzzle.web.words.Words;
import java.util.List;
import java.util.function.Consumer;

/** The menu: the set, the games in progress and the settings. */
record MenuDialog(App app) {

  void listen() {
    Dom.onClick("#show-menu", this::open);
    Dom.onClick("#show-times", () -> TimesDialog.open(app));
    onChange(
        "#language",
        field -> {
          app.settings.set(Settings.LANGUAGE, field.getValue());
          app.words = Words.of(field.getValue());
        });
    onChange("#theme", field -> app.settings.set(Settings.THEME, field.getValue()));
    onChange("#show-timer", field -> app.settings.turn(Settings.HIDE_TIMER, !field.isChecked()));
    onChange(
        "#letters",
        field -> {
          app.settings.turn(Settings.LETTERS, field.isChecked());
          app.apply(session -> Games.inLetters(session, field.isChecked()));
        });
  }

  private void onChange(String selector, Consumer<Element> action) {
    Element field = Dom.find(selector);
    field.addEventListener(
        "change",
        event -> {
          action.accept(field);
          app.applySettings();
          draw();
        });
  }

  private void open() {
    draw();
    Dom.openDialog("#menu");
  }

  private void draw() {
    Dom.find("#language").setValue(app.words.core().tag());
    Dom.find("#theme").setValue(app.settings.get(Settings.THEME, "auto"));
    Dom.find("#show-timer").setChecked(!app.settings.is(Settings.HIDE_TIMER));
    app.withPlay(
        play -> {
          Dom.show("#letters-row", Games.takesLetters(play.session()));
          Dom.find("#letters").setChecked(play.session().saved().notation() == Notation.LETTERS);
          drawSet(play.link);
          drawGames(play.link);
        });
    Daily today = Browser.today();
    boolean won = app.shelf.entry(Link.toDaily(today)).progress().equals(Shelf.WON);
    Dom.write(
        "#menu .daily small",
        won ? "✓ " + app.words.say("result.won") : app.words.level(today.level()));
    Notices.ofStorage(app);
  }

  private void drawSet(Link current) {
    List<Link> links = app.handout.links();
    Dom.show("#set-section", !links.isEmpty());
    Dom.write("#set-section h3", app.handout.title().orElse(app.words.say("set.title")));
    Element list = Dom.emptied("#set-list");
    for (int i = 0; i < links.size(); i++) {
      Link link = links.get(i);
      boolean won = app.shelf.entry(link).progress().equals(Shelf.WON);
      Element button = Dom.addButton(list, (i + 1) + (won ? " ✓" : ""), () -> app.open(link));
      button.setAttribute("aria-current", Boolean.toString(link.equals(current)));
    }
  }

  private void drawGames(Link current) {
    Element list = Dom.emptied("#games");
    for (Shelf.Entry entry : app.shelf.inProgress()) {
      Link link = entry.link();
      if (!link.equals(current) && !link.equals(Tutorial.LINK)) {
        app.shelf.load(link).ifPresent(session -> drawGame(list, link, session));
      }
    }
    Dom.show("#games-section", Dom.exists("#games button"));
  }

  private void drawGame(Element list, Link link, Session<?, ?> session) {
    Element row = Dom.add(list, "div", "");
    Element button =
        Dom.addButton(row, Captions.name(link, session, app.words), () -> app.open(link));
    String time = Captions.time(session.saved().millisPlayed());
    Dom.add(button, "small", Captions.details(link, session, app.words) + " · " + time);
    Element discard = Dom.addButton(row, "×", () -> askToDiscard(row, link));
    discard.setAttribute("aria-label", app.words.say("menu.discard"));
  }

  private void askToDiscard(Element row, Link link) {
    row.setTextContent("");
    Runnable close =
        () -> {
          draw();
          Dom.find("#menu .close").focus();
        };
    Dom.addButton(
        row,
        app.words.say("menu.discard"),
        () -> {
          app.shelf.remove(link);
          close.run();
        });
    Dom.addButton(row, app.words.say("menu.keep"), close).focus();
  }
}
