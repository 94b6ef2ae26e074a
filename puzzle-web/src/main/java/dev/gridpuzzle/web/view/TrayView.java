package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.sudoku.SudokuOffer;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The tray of numbers to choose from: all those of a small trail, or the two of an offer. */
final class TrayView implements Tray {
  /** All that the drawing of a trail's number depends on. */
  private record Face(boolean missing, boolean chosen, boolean tabStop) {}

  private final App app;
  private final Element tray = Dom.emptied("#numbers");
  private final List<Element> buttons = new ArrayList<>();

  /** What was last drawn, so that only the buttons that change are touched. */
  private final Map<Integer, Face> drawn = new HashMap<>();

  /** The cell for which the tray last showed its own numbers. */
  private @Nullable Cell waiting;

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
    tray.toggleAttribute("data-many", count > 40);
  }

  private static void pick(Table table, int index) {
    if (table.session().state() instanceof SudokuState state) {
      state.offer().ifPresent(offer -> table.pick(index == 0 ? offer.first() : offer.second()));
    } else {
      table.pick(index + 1);
    }
  }

  @Override
  public void draw(Table table) {
    Session<?, ?> session = table.session();
    if (session.state() instanceof SudokuState state) {
      drawOffer(state, session.chosen().orElse(Board.EMPTY));
    } else {
      drawNumbers(session, table.offered());
      Cell cell = table.isWaiting() ? table.cursor() : null;
      if (cell != null && !cell.equals(waiting)) {
        tray.setScrollLeft(0);
      }
      waiting = cell;
    }
  }

  private void drawNumbers(Session<?, ?> session, List<Integer> choices) {
    int chosen = session.chosen().orElse(Board.EMPTY);
    int tabStop = chosen != Board.EMPTY || choices.isEmpty() ? chosen : choices.get(0);
    for (int number = 1; number <= buttons.size(); number++) {
      Face face = new Face(choices.contains(number), number == chosen, number == tabStop);
      if (!face.equals(drawn.put(number, face))) {
        draw(buttons.get(number - 1), face);
      }
    }
  }

  private void draw(Element button, Face face) {
    Dom.set(button, "aria-disabled", !face.missing());
    Dom.set(button, "aria-pressed", face.chosen());
    // Numbers can be typed, so the tray is one stop for Tab and not sixty-four.
    Dom.set(button, "tabindex", face.tabStop() ? 0 : -1);
    if (face.chosen()) {
      Tray.centre(tray, button);
    }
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
