package dev.gridpuzzle.web.view;

import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.jobs.Jobs;
import dev.gridpuzzle.web.model.Copies;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Link;
import dev.gridpuzzle.web.store.Backup;
import java.util.Optional;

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
          begin("");
          drawRules();
          Dom.openDialog("#open");
        });
    Dom.onClick("#read", () -> take(Dom.find("#pasted").getValue(), app.words.say("open.pasted")));
    Dom.onFile("#file", this::read);
  }

  private void drawRules() {
    Element rules = Dom.emptied("#open-rule");
    Dom.add(rules, "option", app.words.say("open.guess")).setValue("");
    for (Variant variant : Variant.values()) {
      Dom.add(rules, "option", app.words.say(variant)).setValue(variant.label());
    }
  }

  private void read(Browser.Blob file) {
    if (file.getSize() > BackupFile.MOST_BYTES) {
      begin(app.words.say("open.too-large"));
    } else {
      Browser.read(
          file, text -> take(text, file.getName()), () -> begin(app.words.say("open.failed")));
    }
  }

  /** Forgets what was found so far, and stops looking for more. */
  private void begin(String status) {
    requests++;
    Dom.emptied("#found");
    Dom.write("#open-status", status);
  }

  private void take(String text, String name) {
    Optional<Link> link = Link.in(text);
    if (Backup.looksLikeOne(text)) {
      new BackupFile(app).restore(text, name);
    } else if (text.length() > MOST_BYTES) {
      begin(app.words.say("open.too-large"));
    } else if (link.isPresent()) {
      Dom.closeDialogs();
      app.opener.open(link.get());
    } else {
      begin("");
      inspect(
          Jobs.inspect(app.words.core().tag(), Dom.find("#open-rule").getValue(), text),
          1,
          requests);
    }
  }

  private void inspect(String request, int number, int ticket) {
    Dom.write("#open-status", app.words.say("open.judging", "number", number));
    app.ask(
        request,
        fields -> {
          if (ticket != requests || !Dom.exists("#open[open]")) {
            return;
          }
          Dom.write("#open-status", "");
          if (!fields.isEmpty()) {
            draw(fields.get(0), fields.get(1), fields.get(2));
            inspect(Jobs.inspectNext(), number + 1, ticket);
          }
        });
  }

  private void draw(String label, String verdict, String game) {
    Element card = Dom.add(Dom.find("#found"), "article", "");
    Element head = Dom.add(card, "div", "");
    Dom.add(card, "p", verdict);
    if (game.isEmpty()) {
      Dom.add(head, "strong", label);
      return;
    }
    Session<?, ?> session = Games.parse(game);
    Link link = app.dailies.linkTo(Games.id(session));
    // The picture of a finished game would give its solution away.
    Session<?, ?> drawn = session.ending().isPresent() ? Copies.cleared(session) : session;
    Cards.describe(head, drawn, label, app.captions().detailsWithRule(link, session));
    offerToPlay(card, session);
    addButton(card, "open.explain", "plain", () -> explain(card, session));
    Dom.add(card, "ol", "");
  }

  /** Asks which game to go on with, unless the one that was read only adds to the stored one. */
  private void offerToPlay(Element card, Session<?, ?> read) {
    String id = Games.id(read);
    Session<?, ?> stored = app.shelf.load(id).filter(Games::isBegun).orElse(null);
    if (!Games.isBegun(read)) {
      if (stored != null) {
        Dom.add(card, "p", app.words.say("open.no-moves"));
      }
      addButton(card, "open.play", "primary", () -> app.opener.resume(read));
    } else if (stored == null || isNoStepBack(read, stored)) {
      addButton(card, "open.play", "primary", () -> app.opener.adopt(read));
    } else {
      Dom.add(card, "p", app.words.say(stored.ending().isPresent() ? "open.over" : "open.differs"));
      addButton(card, "open.keep", "primary", () -> app.opener.open(id));
      addButton(card, "open.replace", "plain", () -> app.opener.adopt(read));
    }
  }

  private static boolean isNoStepBack(Session<?, ?> read, Session<?, ?> stored) {
    return Copies.continues(read, stored)
        && (stored.ending().isEmpty() || read.ending().isPresent());
  }

  private void addButton(Element card, String key, String look, Runnable action) {
    Dom.addButton(card, app.words.say(key), action).setAttribute("class", look);
  }

  private void explain(Element card, Session<?, ?> session) {
    String id = Games.id(session);
    Element list = card.querySelector("ol");
    list.setTextContent("");
    // A slip here would cost the player an unaided result, so the first press only warns.
    boolean costs = !app.shelf.wasSolutionSeen(id) && !app.results.isWon(id);
    if (costs && session.ending().isEmpty()) {
      Element warning = Dom.add(list, "li", "");
      warning.setAttribute("class", "warning");
      Dom.add(warning, "p", app.words.say("ask.solution"));
      addButton(
          warning,
          "menu.solution",
          "plain",
          () -> {
            app.shelf.noteSolutionSeen(id);
            explain(card, session);
          });
      return;
    }
    Dom.add(list, "li", app.words.say("open.reading"));
    app.ask(
        Jobs.explain(app.words.core().tag(), session.saved().text()),
        steps -> {
          list.setTextContent("");
          steps.forEach(step -> Dom.add(list, "li", step));
        });
  }
}
