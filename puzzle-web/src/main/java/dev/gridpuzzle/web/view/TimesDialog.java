package dev.gridpuzzle.web.view;

import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Captions;
import java.util.OptionalInt;

/** The table of best times, by size and level. */
final class TimesDialog {
  private TimesDialog() {}

  static void open(App app) {
    Element head = Dom.emptied("#times thead tr");
    Dom.add(head, "th", app.words.say("new.level"));
    for (int size = TrailPuzzle.MIN_SIZE; size <= TrailPuzzle.MAX_SIZE; size++) {
      Dom.add(head, "th", size + "×" + size);
    }
    Element body = Dom.emptied("#times tbody");
    for (int level = 1; level <= TrailGenerator.MAX_LEVEL; level++) {
      Element row = Dom.add(body, "tr", "");
      Dom.add(row, "th", Integer.toString(level)).setAttribute("scope", "row");
      for (int size = TrailPuzzle.MIN_SIZE; size <= TrailPuzzle.MAX_SIZE; size++) {
        OptionalInt best = app.bestTimes.of(size, level);
        Dom.add(row, "td", best.isPresent() ? Captions.time(best.getAsInt()) : "–");
      }
    }
    Dom.openDialog("#times");
  }
}
