package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.RuleLesson;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.store.Settings;
import java.util.Optional;

/** Decides when the introduction or a variant's lesson has something to say, and words it. */
record Coach(Play play, Settings settings) {

  /** What to tell a learner now, if anything. */
  Optional<Tutorial.Step> step() {
    Session<?, ?> session = play.session();
    Table table = play.table();
    if (!session.messages().isEmpty() || session.isShowingSolution()) {
      return Optional.empty();
    }
    if (Tutorial.isRunning(play.link(), session)) {
      return Optional.of(Tutorial.step(session));
    }
    boolean busy = table.isPencil() || table.isLinking() || table.isWaiting();
    return busy || settings.is(Settings.taught(Games.variant(session)))
        ? Optional.empty()
        : RuleLesson.step(session);
  }

  /** The next instruction for a learner, or an empty text if there is none to give now. */
  String text() {
    Tutorial.Step step = step().orElse(null);
    if (step == null) {
      return "";
    }
    Session<?, ?> session = play.session();
    String rule = RuleLesson.rule(Games.variant(session), play.words());
    String number = session.saved().notation().write(step.number());
    return play.words().say(step.key(), "number", number, "rule", rule);
  }

  void noteFirstMove() {
    if (Games.isTrailWithoutBorder(play.session())) {
      settings.turn(Settings.taught(Games.variant(play.session())), true);
    }
  }
}
