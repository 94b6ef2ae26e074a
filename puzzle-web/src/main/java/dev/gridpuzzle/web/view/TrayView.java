package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Table;
import java.util.ArrayList;
import java.util.List;

/** The tray of numbers to choose from: all those of a trail, or the two of an offer. */
final class TrayView {
  private static final int NEVER_DRAWN = -1;

  private final App app;
  private final Element tray = Dom.emptied("#numbers");
  private final List<Element> buttons = new ArrayList<>();

  /** What was last drawn, so that only the buttons that change are touched. */
  private List<Integer> lastChoices = List.of(0);

  private int lastChosen = NEVER_DRAWN;

  TrayView(App app, Session<?, ?> session) {
    this.app = app;
    boolean trail = Games.isTrail(session);
    int count = trail ? Games.lastNumber(session) : 2;
    for (int i = 0; i < count; i++) {
      int index = i;
      String text = trail ? session.saved().notation().write(i + 1) : "";
      buttons.add(Dom.addButton(tray, text, () -> app.act(table -> pick(table, index))));
    }
    tray.setAttribute("data-count", Integer.toString(count));
  }

  private static void pick(Table table, int index) {
    if (table.session().state() instanceof SudokuState state) {
      state.offer().ifPresent(offer -> table.pick(index == 0 ? offer.first() : offer.second()));
    } else {
      table.pick(index + 1);
    }
  }

  void draw(Session<?, ?> session) {
    if (session.state() instanceof SudokuState state) {
      drawOffer(state, session.chosen().orElse(0));
    } else {
      drawNumbers(session);
    }
  }

  private void drawNumbers(Session<?, ?> session) {
    List<Integer> choices = session.choices();
    int chosen = session.chosen().orElse(0);
    int tabStop = chosen != 0 || choices.isEmpty() ? chosen : choices.get(0);
    int lastTabStop = lastChosen > 0 || lastChoices.isEmpty() ? lastChosen : lastChoices.get(0);
    for (int number = 1; number <= buttons.size(); number++) {
      boolean missing = choices.contains(number);
      if (lastChosen == NEVER_DRAWN
          || missing != lastChoices.contains(number)
          || number == tabStop
          || number == lastTabStop) {
        Element button = buttons.get(number - 1);
        button.setAttribute("aria-disabled", Boolean.toString(!missing));
        button.setAttribute("aria-pressed", Boolean.toString(number == chosen));
        // Numbers can be typed, so the tray is one stop for Tab and not sixty-four.
        button.setAttribute("tabindex", number == tabStop ? "0" : "-1");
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
