package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling.Point;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.dom.Event;
import dev.gridpuzzle.web.model.Games;
import dev.gridpuzzle.web.model.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.teavm.jso.browser.Window;

/**
 * Taps, drags and pinches on the board. A press either draws or moves the view, and where it begins
 * decides which. A second finger always moves the view.
 */
final class BoardInput {
  /** In pixels. A tap wobbles by less. */
  private static final double WOBBLE = 8;

  /** In pixels. A finger cannot aim at a narrower cell, so its tap zooms in. */
  private static final double TOO_SMALL_TO_TAP = 17;

  /** A second finger that lands this soon belongs to a pinch, and the first was not drawing. */
  private static final double PINCH_MILLIS = 350;

  private final App app;

  /** Where each finger is on the screen. */
  private final Map<Integer, Point> fingers = new LinkedHashMap<>();

  private double pressedAt;
  private boolean byTouch;
  private boolean movesView;
  private Optional<Cell> reached = Optional.empty();

  /** The press became a drag, so the click that ends it is no tap. */
  private boolean dragged;

  BoardInput(App app) {
    this.app = app;
  }

  void listen() {
    Element area = Dom.find("#window");
    area.addEventListener("pointerdown", event -> app.withPlay(play -> press(play, event)));
    area.addEventListener("click", event -> app.withPlay(play -> click(play, event)));
    area.addEventListener("wheel", event -> app.withPlay(play -> wheel(play, event)));
    app.windowEvents.on("pointermove", event -> app.withPlay(play -> move(play, event)));
    app.windowEvents.on("pointerup", event -> app.withPlay(play -> release(play, event)));
    app.windowEvents.on("pointercancel", event -> app.withPlay(play -> release(play, event)));
  }

  private void press(Play play, Event event) {
    if (event.isPrimary()) {
      fingers.clear();
    }
    if (event.getButton() != 0) {
      return;
    }
    fingers.put(event.getPointerId(), new Point(event.getClientX(), event.getClientY()));
    Table table = play.table();
    dragged = fingers.size() > 1;
    if (dragged) {
      movesView = Games.isLarge(play.session());
      if (event.getTimeStamp() - pressedAt < PINCH_MILLIS) {
        play.act(pinched -> pinched.finger().takeBack());
      }
      table.finger().lift();
      return;
    }
    pressedAt = event.getTimeStamp();
    byTouch = event.getPointerType().equals("touch");
    reached = placeOf(play, event).filter(place -> !isTooSmall(play));
    boolean withPencil = table.isPencil() || event.isShiftKey();
    movesView =
        !play.viewport().camera().isWhole()
            && reached.filter(place -> table.finger().canDrawFrom(place, withPencil)).isEmpty();
    reached.filter(place -> !movesView).ifPresent(place -> table.finger().press(place, withPencil));
  }

  private boolean isTooSmall(Play play) {
    return byTouch && play.viewport().camera().cell() < TOO_SMALL_TO_TAP;
  }

  /** A hexagon's element is only the disc inside it, so its corners are found by geometry. */
  private static Optional<Cell> placeOf(Play play, Event event) {
    Point point = play.viewport().onBoard(event.getClientX(), event.getClientY());
    return BoardView.placeOf(event.getTarget()).or(() -> play.table().tiling().cellAt(point));
  }

  private void move(Play play, Event event) {
    Point from = fingers.get(event.getPointerId());
    Point to = new Point(event.getClientX(), event.getClientY());
    if (from == null || (movesView && !dragged && distance(from, to) < WOBBLE)) {
      return;
    }
    List<Point> before = new ArrayList<>(fingers.values());
    fingers.put(event.getPointerId(), to);
    if (movesView) {
      dragged = true;
      moveView(play.viewport(), before, new ArrayList<>(fingers.values()));
    } else {
      draw(play, from, to);
    }
  }

  /** The board stays under the point between the fingers, and grows as they part. */
  private static void moveView(Viewport viewport, List<Point> before, List<Point> after) {
    int other = Math.min(1, before.size() - 1);
    Point from = between(before.get(0), before.get(other));
    Point to = between(after.get(0), after.get(other));
    Point pivot = viewport.inWindow(from.x(), from.y());
    double factor =
        Math.max(1, distance(after.get(0), after.get(other)))
            / Math.max(1, distance(before.get(0), before.get(other)));
    viewport.move(
        camera -> {
          camera.zoom(factor, pivot.x(), pivot.y());
          camera.pan(to.x() - from.x(), to.y() - from.y());
        });
  }

  private static Point between(Point first, Point second) {
    return new Point((first.x() + second.x()) / 2, (first.y() + second.y()) / 2);
  }

  private static double distance(Point first, Point second) {
    return Math.hypot(first.x() - second.x(), first.y() - second.y());
  }

  /** A fast finger skips cells between two events, so its way is walked in steps. */
  private void draw(Play play, Point from, Point to) {
    Viewport viewport = play.viewport();
    int steps = 1 + (int) (6 * distance(from, to) / viewport.camera().cell());
    for (int step = 1; step <= steps; step++) {
      double x = from.x() + (to.x() - from.x()) * step / steps;
      double y = from.y() + (to.y() - from.y()) * step / steps;
      Optional<Cell> near = play.table().finger().cellNear(viewport.onBoard(x, y));
      if (near.isPresent() && !near.equals(reached) && viewport.shows(x, y)) {
        reached = near;
        if (play.table().finger().leadsTo(near.get())) {
          dragged = true;
          play.act(table -> table.finger().moveTo(near.get()));
        }
      }
    }
  }

  private void release(Play play, Event event) {
    if (fingers.remove(event.getPointerId()) == null) {
      return;
    }
    play.table().finger().lift();
    if (dragged && !movesView) {
      new Follower(play.viewport()).revealHand(play.session());
    }
    // The click comes after the release, and must still see that this was a drag.
    Window.setTimeout(() -> dragged = dragged && !fingers.isEmpty(), 0);
  }

  private void click(Play play, Event event) {
    if (dragged) {
      return;
    }
    if (isTooSmall(play)) {
      Point point = play.viewport().onBoard(event.getClientX(), event.getClientY());
      play.viewport().glide(camera -> camera.closeUp(point));
    } else {
      placeOf(play, event).ifPresent(place -> play.act(table -> table.tap(place)));
    }
    byTouch = false;
  }

  /** The wheel zooms, as on a map. Sideways it pans, and with Shift up and down too. */
  private static void wheel(Play play, Event event) {
    Viewport viewport = play.viewport();
    double right = event.getDeltaX();
    double down = event.getDeltaY();
    boolean pans = event.isShiftKey() || Math.abs(right) > Math.abs(down);
    if (Dom.isEmbedded() && !event.isCtrlKey()) {
      // The wheel scrolls the host's page.
      return;
    }
    if (!Games.isLarge(play.session()) || (viewport.camera().isWhole() && (pans || down > 0))) {
      return;
    }
    event.preventDefault();
    Point pivot = viewport.inWindow(event.getClientX(), event.getClientY());
    // A touchpad reports a pinch as the wheel with Ctrl, in small steps.
    double factor =
        Math.exp(-Math.max(-120, Math.min(120, down * (event.isCtrlKey() ? 5 : 1))) / 500);
    viewport.move(
        pans
            ? camera -> camera.pan(-right, -down)
            : camera -> camera.zoom(factor, pivot.x(), pivot.y()));
  }
}
