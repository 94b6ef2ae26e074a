package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Daily;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.store.Settings;
import java.util.List;
import java.util.function.Consumer;

/** The menu: the set, the games in progress and the settings. */
record MenuDialog(App app) {

  void listen() {
    Dom.onClick("#show-menu", this::open);
    Dom.onClick("#show-times", () -> TimesDialog.open(app));
    onChange("#language", field -> app.settings.set(Settings.LANGUAGE, field.getValue()));
    onChange("#shortcuts", field -> app.settings.turn(Settings.NO_SHORTCUTS, !field.isChecked()));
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
          app.changeSettings();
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
    Dom.find("#shortcuts").setChecked(!app.settings.is(Settings.NO_SHORTCUTS));
    app.withPlay(
        play -> {
          boolean playing = play.session().ending().isEmpty();
          Dom.show(".solution", playing && Games.isTrail(play.session()));
          Dom.show(".fill-marks", playing);
          Dom.show("#letters-row", Games.takesLetters(play.session()));
          Dom.find("#letters").setChecked(play.session().saved().notation() == Notation.LETTERS);
          if (!Dom.isEmbedded()) {
            drawSet(play.id);
            new GameList(app, this::open).draw(play.id);
          }
        });
    Daily today = Browser.today();
    boolean won = app.dailies.isSolved(today);
    int level = app.series.level(today);
    Dom.write(
        "#menu .daily small",
        won ? "✓ " + app.words.say("result.won") : level == 0 ? "" : app.words.level(level));
    Notices.ofStorage(app);
  }

  private void drawSet(String current) {
    List<String> ids = app.handout.ids();
    Dom.show("#set-section", !ids.isEmpty());
    Dom.write("#set-section h3", app.handout.title().orElse(app.words.say("set.title")));
    Element list = Dom.emptied("#set-list");
    for (int i = 0; i < ids.size(); i++) {
      String id = ids.get(i);
      String number = Integer.toString(i + 1);
      Element button = Dom.addButton(list, number, () -> app.opener.open(id));
      Cards.mark(button, number, app.shelf.standing(id), app.words);
      button.setAttribute("aria-current", Boolean.toString(id.equals(current)));
    }
  }
}
