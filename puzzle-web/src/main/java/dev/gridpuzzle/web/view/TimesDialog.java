package dev.gridpuzzle.web.view;

import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.BoardKind;
import dev.gridpuzzle.web.model.Captions;
import java.util.OptionalInt;

/** The best times, by kind of board and level. */
final class TimesDialog {
  private TimesDialog() {}

  static void open(App app) {
    Element all = Dom.emptied("#time-lists");
    for (BoardKind kind : app.bestTimes.kinds()) {
      Dom.add(all, "h3", kind.name(app.words));
      Element list = Dom.add(all, "dl", "");
      for (int level = 1; level <= TrailGenerator.MAX_LEVEL; level++) {
        OptionalInt best = app.bestTimes.of(kind, level);
        if (best.isPresent()) {
          Element pair = Dom.add(list, "div", "");
          Dom.add(pair, "dt", app.words.level(level));
          Dom.add(pair, "dd", Captions.time(best.getAsInt()));
        }
      }
    }
    Dom.show("#no-times", !Dom.exists("#time-lists dd"));
    Dom.openDialog("#times");
  }
}
