package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.model.Tutorial;
import dev.gridpuzzle.web.words.Words;
import java.util.List;

/** What stands round the board: the heading, the messages, the tray of numbers and the tools. */
final class PanelView {
  private final App app;
  private final TrayView tray;

  PanelView(App app, Link link, Session<?, ?> session) {
    this.app = app;
    this.tray = new TrayView(app, session);
    boolean trail = Games.isTrail(session);
    Dom.show(".trail-only", trail);
    Dom.show(".sudoku-only", !trail);
    drawHeading(link, session);
  }

  void draw(Link link, Table table) {
    Session<?, ?> session = table.session();
    Words words = app.words;

    boolean over = session.ending().isPresent();
    Dom.show("#controls", !over);
    boolean learning = Tutorial.isRunning(link, session);
    Dom.show("#skip", learning);
    Dom.find("body").toggleAttribute("data-learning", learning);
    MessagesView.draw(app, link, table);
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
    tray.draw(session);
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
}
