package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.jobs.Jobs;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.store.Shelf;

/** Takes pasted text or a file, and offers to play or explain each board in it. */
final class OpenDialog {
  private static final int MOST_BYTES = 2 << 20;

  private final App app;

  /** Counts what was asked for, so that a slow answer cannot replace a later one. */
  private int requests;

  OpenDialog(App app) {
    this.app = app;
  }

  void listen() {
    Dom.onClick(
        "#show-open",
        () -> {
          Dom.emptied("#found");
          Dom.openDialog("#open");
        });
    Dom.onClick("#read", () -> inspect(Dom.find("#pasted").getValue()));
    Element chooser = Dom.find("#file");
    chooser.addEventListener(
        "change",
        event -> {
          if (chooser.getFiles().getLength() > 0) {
            read(chooser.getFiles().get(0));
            // Otherwise the same file, chosen again, would be no change.
            chooser.setValue("");
          }
        });
  }

  private void read(Browser.Blob file) {
    if (file.getSize() > MOST_BYTES) {
      tell("open.too-large");
    } else {
      Browser.read(file, this::inspect, () -> tell("open.failed"));
    }
  }

  private void tell(String key) {
    requests++;
    Dom.add(Dom.emptied("#found"), "p", app.words.say(key));
  }

  private void inspect(String text) {
    if (text.length() > MOST_BYTES) {
      tell("open.too-large");
      return;
    }
    tell("open.reading");
    int ticket = requests;
    app.ask(
        Jobs.inspect(app.words.core().tag(), text),
        fields -> {
          if (ticket == requests) {
            Element found = Dom.emptied("#found");
            for (int i = 0; i < fields.size(); i += 2) {
              draw(Dom.add(found, "article", ""), fields.get(i), fields.get(i + 1));
            }
          }
        });
  }

  private void draw(Element card, String verdict, String game) {
    Dom.add(card, "p", verdict);
    if (game.isEmpty()) {
      return;
    }
    Session<?, ?> session = Games.parse(game);
    Link link = Link.toPuzzle(Games.id(session));
    boolean hasMoves = Games.isBegun(session);
    if (hasMoves && app.shelf.entry(link).progress().equals(Shelf.PLAYING)) {
      Dom.add(card, "p", app.words.say("open.replaces"));
    }
    boolean resumes = !hasMoves && !app.shelf.storedValue(link).isEmpty();
    Runnable play = resumes ? () -> app.open(link) : () -> app.begin(link, session);
    Dom.addButton(card, app.words.say("open.play"), play).setAttribute("class", "primary");
    Element explain = Dom.addButton(card, app.words.say("open.explain"), () -> explain(card, game));
    explain.setAttribute("class", "plain");
    Dom.add(card, "ol", "");
  }

  private void explain(Element card, String game) {
    Element list = card.querySelector("ol");
    list.setTextContent("");
    Dom.add(list, "li", app.words.say("open.reading"));
    app.ask(
        Jobs.explain(app.words.core().tag(), game),
        steps -> {
          list.setTextContent("");
          steps.forEach(step -> Dom.add(list, "li", step));
        });
  }
}
