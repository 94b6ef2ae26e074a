package dev.gridpuzzle.web.view;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.play.Session;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.Event;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Table;
import dev.gridpuzzle.web.store.Settings;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.teavm.jso.browser.Window;

/** The whole game by keyboard. */
final class KeyInput {
  /** How long the first digits wait for another. */
  private static final int DIGIT_MILLIS = 1200;

  /** In pixels. */
  private static final int PAN = 100;

  private static final double ZOOM = 1.4;
  private static final Map<String, Cell> ARROWS =
      Map.of(
          "ArrowUp", new Cell(-1, 0),
          "ArrowDown", new Cell(1, 0),
          "ArrowLeft", new Cell(0, -1),
          "ArrowRight", new Cell(0, 1));

  private final App app;

  /** Counts the digits typed, so that only the timer of the latest one acts. */
  private int digitsTyped;

  KeyInput(App app) {
    this.app = app;
  }

  /** Tells whether the player last used the keyboard, and not a finger or the mouse. */
  static boolean isInUse() {
    return Dom.root().matches("[data-keys]");
  }

  void listen() {
    Element root = Dom.root();
    root.addEventListener("pointerdown", event -> root.toggleAttribute("data-keys", false));
    Dom.find("#grid")
        .addEventListener("focusin", event -> app.withPlay(play -> follow(play, event)));
    root.addEventListener(
        "keydown",
        event -> {
          root.toggleAttribute("data-keys", true);
          if (event.isAltKey() || Dom.exists("dialog[open]")) {
            return;
          }
          if (!app.waiting.isShown()) {
            app.withPlay(play -> press(play, event));
          } else if (event.getKey().equals("Escape") && app.play().isPresent()) {
            app.opener.cancel();
          }
        });
  }

  /** A screen reader moves the focus without a key that the page sees. The cursor goes with it. */
  private static void follow(Play play, Event event) {
    Table table = play.table();
    Cell place = BoardView.placeOf(event.getTarget()).orElse(table.cursor());
    // A tap or a key draws the board anyway, so this acts only to enter a half-typed number.
    if (table.typed() == Table.NO_DIGIT) {
      // Under a finger the board must hold still.
      if (!place.equals(table.cursor()) && event.getTarget().matches(":focus-visible")) {
        play.viewport().reveal(List.of(place));
      }
      table.point(place);
    } else if (!place.equals(table.cursor())) {
      play.act(typing -> typing.point(place));
    }
  }

  private void press(Play play, Event event) {
    String key = event.getKey();
    Element target = event.getTarget();
    boolean used;
    if (event.isCtrlKey() || event.isMetaKey()) {
      boolean z = key.equals("z") || key.equals("Z");
      used = (z || key.equals("y")) && command(play, z && !event.isShiftKey() ? "u" : "r");
    } else if (key.startsWith("Arrow") && target.matches("#messages, #numbers *")) {
      moveInTray(event);
      used = false;
    } else if (key.startsWith("Arrow") && event.isShiftKey() && Games.isLarge(play.session())) {
      event.preventDefault();
      Cell way = requireNonNull(ARROWS.get(key));
      play.viewport().glide(camera -> camera.pan(-PAN * way.column(), -PAN * way.row()));
      used = false;
    } else if (play.session().ending().isPresent()) {
      used = move(play, key) || zoom(play, key);
    } else if (key.equals("Escape") && !play.table().canCancel()) {
      // A host may be waiting for it, to close a dialog that holds the game.
      used = false;
    } else if (key.equals("Enter") || key.equals(" ")) {
      used = target.closest("button") == null;
      if (used) {
        play.act(KeyInput::confirm);
      }
    } else if (key.length() == 1 && app.settings.is(Settings.NO_SHORTCUTS)) {
      used = target.closest("#grid") != null && type(play, key);
    } else {
      used = move(play, key) || type(play, key) || zoom(play, key) || command(play, key);
    }
    if (used) {
      event.preventDefault();
      // A host may have a use of its own for the key.
      event.stopPropagation();
      if (play.session().ending().isEmpty() || key.startsWith("Arrow")) {
        play.board().focus(play.table().cursor());
      }
    }
  }

  /** In the tray the arrows go from number to number. In the messages they still scroll. */
  private static void moveInTray(Event event) {
    List<Element> numbers = Dom.all("#numbers :is(:focus, :not([aria-disabled=true], [hidden]))");
    int step = event.getKey().equals("ArrowLeft") || event.getKey().equals("ArrowUp") ? -1 : 1;
    for (int i = 0; i < numbers.size(); i++) {
      if (numbers.get(i).matches(":focus")) {
        event.preventDefault();
        numbers.get((i + step + numbers.size()) % numbers.size()).focus();
        return;
      }
    }
  }

  private static void confirm(Table table) {
    if (table.typed() == Table.NO_DIGIT) {
      table.tap(table.cursor());
    } else {
      table.finishTyping();
    }
  }

  private static boolean move(Play play, String key) {
    Cell way = ARROWS.get(key);
    if (way != null) {
      play.act(table -> table.step(way.row(), way.column()));
    } else if (key.equals("Home") || key.equals("End")) {
      play.act(table -> table.toEndOfRow(key.equals("End")));
    } else {
      return false;
    }
    return true;
  }

  private static boolean zoom(Play play, String key) {
    if (!Games.isLarge(play.session())) {
      return false;
    }
    Cell cursor = play.table().cursor();
    Tiling.Point middle = play.table().tiling().centre(cursor);
    switch (key) {
      case "+", "=", "PageUp" -> play.viewport().glide(camera -> camera.zoom(ZOOM, middle));
      case "_", "PageDown" -> play.viewport().glide(camera -> camera.zoom(1 / ZOOM, middle));
      case "z" -> play.viewport().toggle(cursor);
      default -> {
        return false;
      }
    }
    return true;
  }

  private boolean type(Play play, String key) {
    OptionalInt number = play.session().saved().notation().read(key);
    if (number.isEmpty()) {
      return false;
    }
    if (play.session().saved().notation() == Notation.LETTERS) {
      play.act(table -> table.enter(number.getAsInt()));
      return true;
    }
    int count = ++digitsTyped;
    play.act(table -> table.typeDigit(number.getAsInt()));
    Window.setTimeout(() -> app.withPlay(now -> finishTyping(now, count)), DIGIT_MILLIS);
    return true;
  }

  private void finishTyping(Play play, int count) {
    if (count == digitsTyped && play.table().typed() != Table.NO_DIGIT) {
      play.act(Table::finishTyping);
    }
  }

  private boolean command(Play play, String key) {
    switch (key) {
      case "Backspace", "Delete", "x" -> play.act(Table::erase);
      case "Escape" -> play.act(Table::cancel);
      case "-" -> app.apply(Session::reverseDirection);
      case ".", "m" -> Dom.find("#pencil").click();
      case "/", "l" -> play.act(Table::link);
      case "#", "n" -> app.apply(session -> Games.isTrail(session) ? session.fillLinks() : session);
      case "?", "h" -> app.help(Games::pressHint);
      case "!", "c" -> app.help(Session::check);
      case "u" -> app.apply(Session::undo);
      case "r" -> app.apply(Session::redo);
      case "p" -> app.apply(session -> Games.pass(session));
      default -> {
        return false;
      }
    }
    return true;
  }
}
