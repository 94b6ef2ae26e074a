package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Message;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.Reason;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Narration;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.words.Words;
import java.util.ArrayList;
import java.util.List;

/** What stands round the board: the heading, the messages, the tray of numbers and the tools. */
final class PanelView {
  private final App app;
  private final Element tray = Dom.emptied("#numbers");
  private final List<Element> buttons = new ArrayList<>();
  private List<Integer> lastChoices = List.of(0);
  private int lastChosen = -1;
  private boolean headed;

  PanelView(App app, Session<?, ?> session) {
    this.app = app;
    boolean trail = Games.isTrail(session);
    int count = trail ? Games.lastNumber(session) : 2;
    for (int i = 0; i < count; i++) {
      int index = i;
      String text = trail ? session.saved().notation().write(i + 1) : "";
      buttons.add(Dom.addButton(tray, text, () -> app.act(table -> pick(table, index))));
    }
    tray.setAttribute("data-count", Integer.toString(count));
    Dom.show(".trail-only", trail);
    Dom.show(".sudoku-only", !trail);
  }

  private static void pick(Table table, int index) {
    if (table.session().state() instanceof SudokuState state) {
      state.offer().ifPresent(offer -> table.pick(index == 0 ? offer.first() : offer.second()));
    } else {
      table.pick(index + 1);
    }
  }

  void draw(Link link, Table table) {
    Session<?, ?> session = table.session();
    Words words = app.words;
    if (!headed) {
      drawHeading(link, session);
      headed = true;
    }
    boolean over = session.ending().isPresent();
    Dom.show("#controls", !over);
    Dom.show("#skip", link.equals(Tutorial.LINK) && !over);
    Dom.find("body").toggleAttribute("data-learning", link.equals(Tutorial.LINK) && !over);
    drawMessages(link, table);
    Dom.find("#undo").setAttribute("aria-disabled", Boolean.toString(!session.canUndo()));
    Dom.find("#redo").setAttribute("aria-disabled", Boolean.toString(!session.canRedo()));
    Dom.find("#pencil").setAttribute("aria-pressed", Boolean.toString(table.isPencil()));
    boolean hinting = Games.isHinting(session);
    boolean more = hinting && session.stagesLeft().orElse(0) > 0;
    String hint = Games.offersMove(session) ? "tool.play" : more ? "tool.more" : "tool.hint";
    Dom.write("#hint span", words.say(hint));
    boolean reasoned =
        hinting && session.messages().size() > 1 && session.messages().get(0) instanceof Reason;
    Dom.show("#keep", reasoned && Games.isTrail(session));
    Dom.show("#dismiss", !over && (hinting || session.isShowingSolution()));
    if (session.state() instanceof SudokuState state) {
      drawOffer(state, session.chosen().orElse(0));
    } else {
      drawNumbers(session);
    }
  }

  private void drawHeading(Link link, Session<?, ?> session) {
    String name = Captions.name(link, session, app.words);
    String details = Captions.details(link, session, app.words);
    List<Link> set = app.handout.links();
    if (set.contains(link)) {
      name = app.handout.title().orElse(name);
      details =
          app.words.say("set.position", "number", set.indexOf(link) + 1, "count", set.size())
              + " · "
              + details;
    }
    Dom.find("body").toggleAttribute("data-daily", link.equals(Link.toDaily(Browser.today())));
    Dom.write("#name", name);
    Dom.write("#details", details);
    Dom.write("title", name + " · " + details);
  }

  private void drawMessages(Link link, Table table) {
    Session<?, ?> session = table.session();
    Element box = Dom.emptied("#messages");
    for (Message message : session.messages()) {
      Dom.add(box, "p", app.words.say(message, session.saved().notation()));
    }
    boolean playing = session.ending().isEmpty();
    String kind = session.refusal().isPresent() ? "refusal" : playing ? "hint" : "review";
    if (session.messages().isEmpty() && playing) {
      String lesson = lesson(link, table);
      kind = lesson.isEmpty() ? "guide" : "lesson";
      Dom.add(box, "p", lesson.isEmpty() ? guide(table) : lesson.trim());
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

  /** The first board's next instruction, after a space; nothing on any other board. */
  String lesson(Link link, Table table) {
    Session<?, ?> session = table.session();
    if (!link.equals(Tutorial.LINK)
        || session.ending().isPresent()
        || !session.messages().isEmpty()
        || session.isShowingSolution()) {
      return "";
    }
    Tutorial.Step step = Tutorial.step(session);
    return " "
        + app.words.say(step.key(), "number", session.saved().notation().write(step.number()));
  }

  /** What the player can do now, for when the session has nothing to say. */
  private String guide(Table table) {
    Session<?, ?> session = table.session();
    Notation notation = session.saved().notation();
    Words words = app.words;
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

  private void drawNumbers(Session<?, ?> session) {
    List<Integer> choices = session.choices();
    int chosen = session.chosen().orElse(0);
    int stop = chosen != 0 || choices.isEmpty() ? chosen : choices.get(0);
    int lastStop = lastChosen > 0 || lastChoices.isEmpty() ? lastChosen : lastChoices.get(0);
    for (int number = 1; number <= buttons.size(); number++) {
      boolean missing = choices.contains(number);
      if (lastChosen < 0
          || missing != lastChoices.contains(number)
          || number == stop
          || number == lastStop) {
        Element button = buttons.get(number - 1);
        button.setAttribute("aria-disabled", Boolean.toString(!missing));
        button.setAttribute("aria-pressed", Boolean.toString(number == chosen));
        // Numbers can be typed, so the tray is one stop for Tab and not sixty-four.
        button.setAttribute("tabindex", number == stop ? "0" : "-1");
      }
    }
    if (chosen != 0 && chosen != lastChosen) {
      Element button = buttons.get(chosen - 1);
      Browser.beforeFrame(
          () ->
              tray.setScrollLeft(
                  button.getOffsetLeft() + (button.getClientWidth() - tray.getClientWidth()) / 2));
    }
    lastChoices = choices;
    lastChosen = chosen;
  }

  private void drawOffer(SudokuState state, int chosen) {
    SudokuOffer offer = state.offer().orElse(null);
    for (int i = 0; offer != null && i < 2; i++) {
      int number = i == 0 ? offer.first() : offer.second();
      buttons.get(i).setTextContent(Integer.toString(number));
      buttons.get(i).setAttribute("aria-pressed", Boolean.toString(number == chosen));
    }
    int left = Math.max(0, state.passesLeft());
    Dom.write("#pass small", app.words.say("sudoku.passes", "count", left));
    Dom.write("#round", app.words.say("sudoku.round", "round", state.round()));
  }
}
