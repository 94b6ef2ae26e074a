package dev.gridpuzzle.web.view;

import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.play.Ending;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.model.Assistance;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.Settings;
import dev.gridpuzzle.web.words.Words;
import java.util.OptionalInt;

/** The card that takes the place of the tools once a game is over. */
final class ResultView {
  private ResultView() {}

  static void draw(App app, Link link, Session<?, ?> session, boolean newBest) {
    Ending ending = session.ending().orElse(null);
    Dom.show("#result", ending != null);
    if (ending == null) {
      return;
    }
    Words words = app.words;
    SavedGame<?, ?> saved = session.saved();
    boolean won = ending == Ending.WON;
    boolean learnt = link.equals(Tutorial.LINK);
    if (learnt) {
      app.settings.turn(Settings.TAUGHT, true);
    }
    String time =
        app.settings.is(Settings.HIDE_TIMER) ? "" : Captions.time(saved.millisPlayed()) + " · ";
    Dom.write("#result h2", words.say(won ? "result.won" : "result.lost"));
    Dom.write("#facts", won ? time + Assistance.describe(saved, words) : ending.in(words.core()));
    Dom.write("#remark", learnt ? words.say("learn.done") : remark(app, link, session, newBest));
    Dom.show("#share-result", won && !learnt);
    Dom.show("#result .daily", learnt);
  }

  private static String remark(App app, Link link, Session<?, ?> session, boolean newBest) {
    if (app.handout.links().contains(link) && app.handout.after(link, app.shelf).isEmpty()) {
      return app.words.say("set.done");
    }
    if (newBest) {
      return app.words.say("result.new-best");
    }
    OptionalInt best = app.bestTimes.of(session.size(), session.saved().level().orElse(0));
    return best.isEmpty() || app.settings.is(Settings.HIDE_TIMER)
        ? ""
        : app.words.say("result.best", "time", Captions.time(best.getAsInt()));
  }
}
