package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.Shelf;
import dev.gridpuzzle.web.store.Spares;

/** The menu's list of games in progress, and of the spare copies of games. */
record GameList(App app, Runnable reopenMenu) {
  void draw(String current) {
    Element list = Dom.emptied("#games");
    for (Shelf.Entry entry : app.dailies.withoutOtherSeries(app.shelf.inProgress())) {
      String id = entry.id();
      if (!id.equals(current) && !id.equals(Tutorial.ID)) {
        Runnable discard = () -> app.shelf.discard(id, app.stamp());
        app.shelf
            .load(id)
            .ifPresent(game -> row(list, game, false, () -> app.opener.open(id), discard));
      }
    }
    Spares spares = new Spares(app.store);
    for (String name : spares.names()) {
      Runnable discard = () -> spares.remove(name);
      spares
          .load(name)
          .ifPresent(game -> row(list, game, true, () -> swap(game, discard), discard));
    }
    Dom.show("#games-section", Dom.exists("#games button"));
  }

  /** The stored game becomes a spare in its turn. */
  private void swap(Session<?, ?> spare, Runnable forget) {
    app.opener.adopt(spare);
    forget.run();
  }

  private void row(
      Element list, Session<?, ?> game, boolean spare, Runnable open, Runnable discard) {
    PanelView.Title title = PanelView.Title.of(app, app.dailies.linkTo(Games.id(game)), game);
    String name = spare ? app.words.say("menu.spare", "name", title.name()) : title.name();
    String details = title.details() + " · " + Captions.time(game.saved().millisPlayed());
    Element row = Dom.add(list, "div", "");
    Cards.describe(Dom.addButton(row, "", open), game, name, details);
    String action = app.words.say("menu.discard");
    Runnable agreed =
        () -> {
          discard.run();
          reopenMenu.run();
        };
    String consequence = app.words.say("ask.discard", "name", name + " · " + details);
    Dom.addButton(row, "×", () -> app.question.ask(action, consequence, agreed))
        .setAttribute("aria-label", action);
  }
}
