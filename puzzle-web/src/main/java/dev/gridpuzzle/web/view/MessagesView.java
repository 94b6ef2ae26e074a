package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Narration;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.words.Words;

/** The box of messages: what the session has to say, or else what the player can do now. */
final class MessagesView {
  private MessagesView() {}

  static void draw(App app, Link link, Table table) {
    Session<?, ?> session = table.session();
    Element box = Dom.emptied("#messages");
    for (Message message : session.messages()) {
      Dom.add(box, "p", app.words.say(message, session.saved().notation()));
    }
    boolean playing = session.ending().isEmpty();
    String kind = session.refusal().isPresent() ? "refusal" : playing ? "hint" : "review";
    if (session.messages().isEmpty() && playing) {
      String lesson = lesson(link, table, app.words);
      kind = lesson.isEmpty() ? "guide" : "lesson";
      Dom.add(box, "p", lesson.isEmpty() ? guide(table, app.words) : lesson);
      // A small cell has room for only a few of its marks.
      String marks = Narration.marks(session.look(table.cursor()), session.saved().notation());
      if (!marks.isEmpty()) {
        Dom.add(box, "p", app.words.say("tell.marks", "marks", marks));
      }
    }
    Dom.find("#talk").setAttribute("data-kind", kind);
    if (playing && session.messages().size() > 1) {
      box.setScrollTop(box.querySelector("p:last-child").getOffsetTop() - 6);
    }
  }

  /** The tutorial's next instruction, or an empty text if there is none to give now. */
  static String lesson(Link link, Table table, Words words) {
    Session<?, ?> session = table.session();
    if (!Tutorial.isRunning(link, session)
        || !session.messages().isEmpty()
        || session.isShowingSolution()) {
      return "";
    }
    Tutorial.Step step = Tutorial.step(session);
    return words.say(step.key(), "number", session.saved().notation().write(step.number()));
  }

  /** What the player can do now, for when the session has nothing to say. */
  private static String guide(Table table, Words words) {
    Session<?, ?> session = table.session();
    Notation notation = session.saved().notation();
    if (session.isShowingSolution()) {
      return words.say("tell.solution");
    }
    if (session.state() instanceof SudokuState state && state.passesLeft() == 0) {
      return words.say("tell.last-pass");
    }
    if (table.isPencil() || table.isWaiting()) {
      return words.say(table.isWaiting() ? "tell.waiting" : "tell.pencil");
    }
    if (session.chosen().isPresent()) {
      return words.say("tell.chosen", "number", notation.write(session.chosen().getAsInt()));
    }
    String trail = session.hasBorder() ? "tell.trail" : "tell.plain-trail";
    return words.say(
        Games.isTrail(session) ? trail : "tell.sudoku",
        "first",
        notation.write(1),
        "last",
        notation.write(Games.lastNumber(session)));
  }
}
