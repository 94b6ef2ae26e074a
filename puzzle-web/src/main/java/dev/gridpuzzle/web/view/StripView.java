package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Strip;
import dev.gridpuzzle.web.model.Table;
import java.util.ArrayList;
import java.util.List;

/** The tray of a large board, which moves along the path with the player. */
final class StripView implements Tray {
  private final App app;
  private final Element tray = Dom.emptied("#numbers");
  private final List<Element> buttons = new ArrayList<>();
  private List<Strip.Entry> entries = List.of();

  /** The number that was last in the hand. */
  private int middle;

  StripView(App app) {
    this.app = app;
    tray.setAttribute("data-count", "some");
    tray.toggleAttribute("data-many", false);
    for (int i = 0; i < Strip.MOST_ENTRIES; i++) {
      int index = i;
      buttons.add(Dom.addButton(tray, "", () -> app.act(table -> pick(table, entries.get(index)))));
    }
  }

  private static void pick(Table table, Strip.Entry entry) {
    if (entry.placed()) {
      table.goOnFrom(entry.last());
    } else {
      table.pick(entry.first());
    }
  }

  @Override
  public void draw(Table table) {
    Session<?, ?> session = table.session();
    int chosen = session.chosen().orElse(0);
    middle = session.chosen().orElse(middle);
    List<Strip.Entry> before = entries;
    entries =
        table.isWaiting()
            ? Strip.ofCell(table.offered(), middle)
            : Strip.ofPath(session.choices(), Games.lastNumber(session), middle);
    int tabStop = table.isWaiting() ? 0 : Strip.indexOf(middle, entries);
    for (int i = 0; i < buttons.size(); i++) {
      Element button = buttons.get(i);
      button.toggleAttribute("hidden", i >= entries.size());
      if (i < entries.size()) {
        draw(button, entries.get(i), session);
        Dom.set(button, "aria-pressed", entries.get(i).first() == chosen);
        Dom.set(button, "tabindex", i == tabStop ? 0 : -1);
      }
    }
    if (chosen != 0 || !entries.equals(before)) {
      Tray.centre(tray, buttons.get(tabStop));
    }
  }

  private void draw(Element button, Strip.Entry entry, Session<?, ?> session) {
    String first = session.saved().notation().write(entry.first());
    String text =
        first
            + (entry.last() == entry.first()
                ? ""
                : "–" + session.saved().notation().write(entry.last()));
    Dom.write(button, text);
    Dom.set(button, "data-placed", !entry.placed() ? "no" : text.equals(first) ? "one" : "run");
    Dom.set(button, "aria-label", entry.placed() ? app.words.say("say.run", "run", text) : text);
  }
}
