package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Result;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.Settings;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The card that takes the place of the tools once a game is over. */
final class ResultView {
  private ResultView() {}

  static void draw(App app, Play play, boolean newBest) {
    Session<?, ?> session = play.session();
    Result own = Result.of(session, 0).orElse(null);
    Dom.show("#result", own != null);
    if (own == null) {
      return;
    }
    Words words = app.words;
    boolean learnt = play.id.equals(Tutorial.ID);
    if (learnt) {
      app.settings.turn(Settings.TAUGHT, true);
    }
    Result kept = learnt ? own : app.results.of(play.id).filter(Result::won).orElse(own);
    String time = app.settings.is(Settings.HIDE_TIMER) ? "" : Captions.time(kept.millis()) + " · ";
    Dom.write("#result h2", words.say(own.won() ? "result.won" : "result.lost"));
    Dom.write(
        "#facts", own.won() ? time + kept.help(words) : words.say(session.ending().orElseThrow()));
    boolean setDone =
        app.handout.ids().contains(play.id) && app.handout.after(play.id, app.shelf).isEmpty();
    String remark =
        kept.millis() != own.millis() ? words.say("result.first-stays") : times(app, play, newBest);
    Dom.write("#remark", learnt ? words.say("learn.done") : setDone ? setDone(app) : remark);
    boolean daily = play.link().daily().isPresent();
    Dom.write("#result-streak", daily ? app.calendar.streak() : "");
    Dom.show("#next", !setDone);
    Dom.show("#result .new", setDone);
    Dom.show("#again", !own.won());
    Dom.show("#share-result", own.won() && !learnt);
    Dom.show("#result .daily", learnt);
  }

  /** Only a page of its own may scroll to the card. */
  static void focus() {
    if (Dom.isEmbedded()) {
      Dom.focusInPlace(Dom.find("#result"));
    } else {
      Dom.find("#result").focus();
    }
  }

  private static String setDone(App app) {
    List<String> won = new ArrayList<>(app.handout.ids());
    won.removeIf(id -> !app.results.isWon(id));
    return app.words.say("set.done", "won", won.size(), "count", app.handout.ids().size());
  }

  private static String times(App app, Play play, boolean newBest) {
    if (newBest) {
      return app.words.say("result.new-best");
    }
    OptionalInt best = app.bestTimes.of(play.session());
    return best.isEmpty() || app.settings.is(Settings.HIDE_TIMER)
        ? ""
        : app.words.say("result.best", "time", Captions.time(best.getAsInt()));
  }
}
