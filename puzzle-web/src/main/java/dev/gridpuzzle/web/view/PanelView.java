package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.model.Captions;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.model.Tutorial;

/** What stands round the board: the heading, the messages, the tray of numbers and the tools. */
final class PanelView {
  private final Tray tray;

  PanelView(App app, Link link, Session<?, ?> session) {
    this.tray = Games.isLarge(session) ? new StripView(app) : new TrayView(app, session);
    boolean trail = Games.isTrail(session);
    Dom.show(".trail-only", trail);
    Dom.show(".sudoku-only", !trail);
    Dom.show("#zoom", Games.isLarge(session));
    drawTitle(app, link, session);
  }

  static void drawTitle(App app, Link link, Session<?, ?> session) {
    Title title = Title.of(app, link, session);
    Dom.write("#name", title.name());
    Dom.write("#details", title.details());
    app.host.name(link, heading());
  }

  /** What a game is called everywhere: on the screen, in the menu and when it is shared. */
  record Title(String name, String details) {
    static Title of(App app, Link link, Session<?, ?> session) {
      Captions captions = app.captions();
      Title own = new Title(captions.name(link, session), captions.details(link, session));
      if (link.daily().isPresent() && !app.site.getTitle().isEmpty()) {
        return new Title(app.site.getTitle(), captions.detailsWithRule(link, session));
      }
      int number = app.handout.numberOf(Games.id(session));
      String place =
          app.words.say("set.position", "number", number, "count", app.handout.ids().size());
      String details =
          app.handout.title().isPresent() ? captions.detailsWithRule(link, session) : own.details();
      return number == 0
          ? own
          : new Title(app.handout.title().orElse(own.name()), place + " · " + details);
    }
  }

  static String heading() {
    return Dom.find("#name").getTextContent() + " · " + Dom.find("#details").getTextContent();
  }

  void draw(Play play) {
    Session<?, ?> session = play.session();
    boolean over = session.ending().isPresent();
    Dom.show("#controls", !over);
    boolean learning = Tutorial.isRunning(play.link(), session);
    Dom.show("#skip", learning);
    Dom.find("header").toggleAttribute("data-learning", learning);
    Dom.find("#app").toggleAttribute("data-over", over);
    MessagesView.draw(play);
    Dom.set(Dom.find("#undo"), "aria-disabled", !session.canUndo());
    Dom.set(Dom.find("#redo"), "aria-disabled", !session.canRedo());
    Dom.set(Dom.find("#pencil"), "aria-pressed", play.table().isPencil());
    boolean hinting = session.isShowingHint();
    boolean more = hinting && session.stagesLeft().orElse(0) > 0;
    String hint = Games.offersAction(session) ? "tool.play" : more ? "tool.more" : "tool.hint";
    Dom.write("#hint span", play.words().say(hint));
    boolean reasoned =
        hinting
            && Games.isTrail(session)
            && !(session.messages().get(0) instanceof Reason first
                && first.code().startsWith("nudge."));
    Dom.show(
        "#keep",
        reasoned && !session.keepEliminations().saved().marks().equals(session.saved().marks()));
    boolean closable = !over && (hinting || session.isShowingSolution());
    Dom.show("#dismiss", closable);
    boolean free = !over && !closable && Games.isTrail(session);
    Dom.show("#link", free && (play.table().isPencil() || play.table().isLinking()));
    Dom.set(Dom.find("#link"), "aria-pressed", play.table().isLinking());
    Dom.show("#fill-lines", free && session.canFillLinks());
    tray.draw(play.table());
  }
}
