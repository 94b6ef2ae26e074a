package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Event;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.SlipGuard;
import java.util.List;

/** Drops the second half of a double tap, and the repeats of a held key, before they can act. */
final class Slips {
  /** Holding these down only moves about, or does what can be taken back. */
  private static final List<String> REPEATING =
      List.of(
          "ArrowUp",
          "ArrowDown",
          "ArrowLeft",
          "ArrowRight",
          "PageUp",
          "PageDown",
          "Tab",
          "u",
          "r",
          "z",
          "Z",
          "y");

  private final App app;
  private final SlipGuard taps = new SlipGuard();
  private final SlipGuard keys = new SlipGuard();

  Slips(App app) {
    this.app = app;
  }

  void listen() {
    Dom.root().addEventListener("click", this::tap, true);
    Dom.root().addEventListener("keydown", this::key, true);
  }

  private void tap(Event event) {
    var press =
        new SlipGuard.Press(
            "", event.getClientX(), event.getClientY(), event.getTimeStamp(), scene());
    // A key that presses a button makes a click at 0, 0, and was judged as a key already.
    if (event.isTrusted() && press.x() + press.y() != 0 && taps.isSlip(press)) {
      drop(event);
    }
  }

  private void key(Event event) {
    if (event.getTarget().matches("textarea, select, [type=text], [type=number]")) {
      return;
    }
    String key = event.getKey();
    var press = new SlipGuard.Press(key, 0, 0, event.getTimeStamp(), scene());
    if ((keys.isSlip(press) || event.isRepeat()) && !REPEATING.contains(key)) {
      drop(event);
    }
  }

  private static void drop(Event event) {
    event.preventDefault();
    event.stopPropagation();
  }

  private String scene() {
    String dialog = Dom.exists("dialog[open]") ? Dom.find("dialog[open]").getAttribute("id") : "";
    // A warning that unfolds in the Open dialog moves its buttons under the finger.
    return dialog + Dom.all("#found .warning").size() + app.play().map(Slips::scene).orElse("");
  }

  private static String scene(Play play) {
    Session<?, ?> session = play.session();
    int round = session.state() instanceof SudokuState deal ? deal.round() : 0;
    return play.id + session.ending() + Games.offersAction(session) + round;
  }
}
