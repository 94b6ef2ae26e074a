package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.web.dom.Browser;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.Event;
import dev.gridpuzzle.web.dom.Target;
import java.util.Optional;
import org.teavm.jso.browser.Window;

/** Taps, clicks and drags on the board. */
final class BoardInput {
  /** In pixels. A fast finger skips cells between two events, so its way is walked in steps. */
  private static final double STRIDE = 8;

  private final App app;
  private double x;
  private double y;
  private boolean pressed;
  private Optional<Cell> reached = Optional.empty();

  /** The press became a drag, so the click that ends it is no tap. */
  private boolean dragged;

  BoardInput(App app) {
    this.app = app;
  }

  void listen() {
    Element grid = Dom.find("#grid");
    grid.addEventListener("pointerdown", event -> app.withPlay(play -> press(play, event)));
    grid.addEventListener("click", event -> app.withPlay(play -> click(play, event)));
    Target window = Browser.window();
    window.addEventListener("pointermove", event -> app.withPlay(play -> move(play, event)));
    window.addEventListener("pointerup", event -> app.withPlay(this::release));
    window.addEventListener("pointercancel", event -> app.withPlay(this::release));
  }

  private void press(Play play, Event event) {
    pressed = event.isPrimary() && event.getButton() == 0;
    dragged = false;
    x = event.getClientX();
    y = event.getClientY();
    reached = play.board().placeOf(event.getTarget());
    reached.ifPresent(play.table()::beginDrag);
  }

  private void move(Play play, Event event) {
    if (!pressed || !event.isPrimary()) {
      return;
    }
    double right = event.getClientX() - x;
    double down = event.getClientY() - y;
    int steps = 1 + (int) (Math.max(Math.abs(right), Math.abs(down)) / STRIDE);
    for (int step = 0; step < steps; step++) {
      x += right / steps;
      y += down / steps;
      Optional<Cell> near = play.board().placeNear(x, y);
      if (near.isPresent() && !near.equals(reached)) {
        reached = near;
        if (play.table().dragsTowards(near.get())) {
          dragged = true;
          play.act(table -> table.dragTo(near.get()));
        }
      }
    }
  }

  private void release(Play play) {
    pressed = false;
    play.table().endDrag();
    // The click comes after the release, and must still see that this was a drag.
    Window.setTimeout(() -> dragged = dragged && pressed, 0);
  }

  private void click(Play play, Event event) {
    if (!dragged) {
      play.board()
          .placeOf(event.getTarget())
          .ifPresent(place -> play.act(table -> table.tap(place)));
    }
  }
}
