package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailOutlook;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Attention;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.MarkText;
import dev.gridpuzzle.web.model.RuleLesson;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;

/** The box of messages: what the session has to say, or else what the player can do now. */
final class MessagesView {
  private MessagesView() {}

  static void draw(Play play) {
    Session<?, ?> session = play.session();
    Words words = play.words();
    List<String> texts = new ArrayList<>();
    session.messages().forEach(message -> texts.add(words.say(message)));
    String kind = kind(session);
    if (texts.isEmpty() && session.ending().isEmpty()) {
      String lesson = play.coach.text();
      kind = lesson.isEmpty() ? "guide" : "lesson";
      texts.add(lesson.isEmpty() ? guide(play, words) : lesson);
    }
    Dom.set(Dom.find("#talk"), "data-kind", kind);
    Dom.show("#talk", !texts.isEmpty());
    Dom.write("#marks", marks(play));
    // An unchanged box is left alone, and so stays where the player has scrolled it.
    if (!Dom.find("#messages").getTextContent().equals(String.join("", texts))) {
      Element box = Dom.emptied("#messages");
      texts.forEach(text -> Dom.add(box, "p", text));
      if (session.ending().isEmpty() && texts.size() > 1) {
        box.setScrollTop(box.querySelector("p:last-child").getOffsetTop() - 6);
      }
    }
  }

  private static String kind(Session<?, ?> session) {
    if (session.refusal().isPresent()) {
      return "refusal";
    }
    if (session.messages().contains(TrailOutlook.COMPLETABLE)) {
      return "good";
    }
    if (session.messages().contains(TrailOutlook.DEAD_END)) {
      return "bad";
    }
    return session.ending().isEmpty() ? "hint" : "review";
  }

  /** A small cell has room for only a few of its marks, so the cursor's are all listed. */
  private static String marks(Play play) {
    Session<?, ?> session = play.session();
    Cell at = play.table().cursor();
    List<Integer> marks = session.saved().marks().at(at);
    if (marks.isEmpty() || session.ending().isPresent()) {
      return "";
    }
    int first = Games.firstLine(session);
    String across =
        session.state() instanceof TrailState trail && trail.puzzle().variant() == Variant.HEX
            ? play.words().say("label.position", "number", trail.puzzle().positionInRow(at))
            : play.words().say("label.column", "number", at.column() + first);
    String cell = play.words().say("label.row", "number", at.row() + first) + across;
    String all = MarkText.inFull(marks, session.saved().notation());
    return play.words().say("tell.marks", "cell", cell, "marks", all);
  }

  /** What the player can do now, for when the session has nothing to say. */
  private static String guide(Play play, Words words) {
    Table table = play.table();
    Session<?, ?> session = table.session();
    Notation notation = session.saved().notation();
    if (session.isShowingSolution()) {
      return words.say("tell.solution");
    }
    if (session.state() instanceof SudokuState state && state.passesLeft() == 0) {
      return words.say("tell.last-pass");
    }
    if (table.isLinking()) {
      return words.say("tell.linking");
    }
    if (session.canFillLinks()) {
      return words.say("tell.line-ready");
    }
    if (table.isPencil() || table.isWaiting()) {
      String pencil = Games.isTrail(session) ? "tell.pencil-lines" : "tell.pencil";
      return words.say(table.isWaiting() ? "tell.waiting" : pencil);
    }
    if (session.chosen().isPresent()) {
      int goal = Games.showsGoals(session) ? Attention.goal(session) : 0;
      String number = notation.write(session.chosen().getAsInt());
      boolean stuck =
          session.state() instanceof TrailState trail
              && trail.openCells(session.chosen().getAsInt()).isEmpty();
      return words.say(
          stuck ? "tell.no-cell" : goal == 0 ? "tell.chosen" : "tell.heading",
          "number",
          number,
          "goal",
          notation.write(goal));
    }
    if (!play.viewport().camera().isWhole()) {
      return words.say("tell.zoomed");
    }
    if (Games.isTrail(session) && session.saved().history().canUndo()) {
      return words.say("tell.go-on");
    }
    String trail = session.hasBorder() ? "tell.trail" : "tell.plain-trail";
    return words.say(
        Games.isTrail(session) ? trail : "tell.sudoku",
        "first",
        notation.write(1),
        "last",
        notation.write(Games.lastNumber(session)),
        "rule",
        RuleLesson.rule(Games.variant(session), words));
  }
}
