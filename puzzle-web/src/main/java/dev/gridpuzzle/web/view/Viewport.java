package dev.gridpuzzle.web.view;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import dev.gridpuzzle.web.dom.Dom;
import dev.gridpuzzle.web.dom.Element;
import dev.gridpuzzle.web.model.Camera;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

/** Puts the board and its labels where the camera says. */
final class Viewport {
  /** Longer than the glide in board.css. */
  private static final int SETTLE_MILLIS = 240;

  private static final List<String> SIDES = List.of("left", "top", "right", "bottom");

  private final Element board = Dom.find("#board");
  private final Element window = Dom.find("#window");
  private final Element plane = Dom.find("#plane");
  private final Tiling tiling;
  private final double rim;
  private final Camera camera;
  private final Runnable redraw;

  /** The cell's width that the page has laid out. A zoom only stretches that, until it rests. */
  private double laidOut;

  private int timer;
  private boolean shown = true;

  /** Calls back when the cells have been laid out at another size. */
  Viewport(Tiling tiling, double rim, Runnable redraw) {
    this.tiling = tiling;
    this.rim = rim;
    this.camera = new Camera(tiling, rim);
    this.redraw = redraw;
  }

  Camera camera() {
    return camera;
  }

  double cell() {
    return laidOut;
  }

  /** False for an element in a hidden part of its page, which has no size. */
  boolean isShown() {
    return shown;
  }

  void fitWindow() {
    shown = window.getClientWidth() > 0;
    camera.resize(window.getClientWidth(), window.getClientHeight());
    settle();
  }

  void close() {
    Window.clearTimeout(timer);
  }

  /** Changes the view at once, as under a finger. */
  void move(Consumer<Camera> change) {
    change(change, false);
  }

  void glide(Consumer<Camera> change) {
    change(change, true);
  }

  /** Goes to the whole board, or from there close to a cell. */
  void toggle(Cell place) {
    glide(camera.isWhole() ? near -> near.closeUp(tiling.centre(place)) : Camera::showWhole);
  }

  void reveal(List<Cell> cells) {
    List<Point> middles = new ArrayList<>();
    cells.forEach(cell -> middles.add(tiling.centre(cell)));
    glide(moved -> moved.reveal(middles));
  }

  private void change(Consumer<Camera> change, boolean glides) {
    change.accept(camera);
    place(glides);
    Window.clearTimeout(timer);
    if (camera.cell() != laidOut) {
      timer = Window.setTimeout(this::settle, SETTLE_MILLIS);
    }
  }

  private void settle() {
    layOut();
    redraw.run();
  }

  private void layOut() {
    laidOut = camera.cell();
    Dom.style(board, "--cell:" + px(laidOut));
    Dom.set(board, "data-cells", laidOut < 17 ? "tiny" : laidOut < 33 ? "small" : "roomy");
    place(false);
  }

  private void place(boolean glides) {
    String motion = glides ? "" : ";transition:none";
    double cell = camera.cell();
    String size =
        "width:" + px(laidOut * tiling.width()) + ";height:" + px(laidOut * tiling.height());
    String stretch = " scale(" + cell / laidOut + ");";
    Dom.style(plane, at(camera.left(), camera.top()) + stretch + size + motion);
    // The labels keep beside the board, or to the window's edge once the board is past it.
    Dom.style(
        Dom.find("#column-labels"),
        at(camera.left(), Math.max(0, camera.top() - rim * cell))
            + (";width:" + px(cell * tiling.width()) + motion));
    Dom.style(
        Dom.find("#row-labels"),
        at(Math.max(0, camera.left() - rim * cell), camera.top())
            + (";height:" + px(cell * tiling.height()) + motion));
    markCutSides(glides);
    board.toggleAttribute("data-zoomed", !camera.isWhole());
    Dom.set(Dom.find("#zoom"), "aria-pressed", !camera.isWhole());
  }

  /** Where the board goes on out of sight, it fades and its clues stay at the window's edge. */
  private void markCutSides(boolean glides) {
    List<Double> cuts = camera.cuts();
    StringBuilder sides = new StringBuilder();
    for (int side = 0; side < SIDES.size(); side++) {
      sides.append(cuts.get(side) > 0.05 ? " " + SIDES.get(side) : "");
      String shift = px((side < 2 ? 1 : -1) * cuts.get(side) * laidOut);
      for (Element clue : Dom.all("[data-large] [data-side=" + SIDES.get(side) + "]")) {
        clue.getStyle().setProperty("translate", side % 2 == 0 ? shift + " 0" : "0 " + shift);
        clue.getStyle().setProperty("transition", glides ? "" : "none");
      }
    }
    Dom.set(window, "data-cut", sides);
  }

  private static String at(double left, double top) {
    return "transform:translate(" + px(Math.rint(left)) + "," + px(Math.rint(top)) + ")";
  }

  private static String px(double length) {
    return length + "px";
  }

  /** Turns a point of the screen into one of the window. */
  Point inWindow(double x, double y) {
    Element.Box box = window.getBoundingClientRect();
    return new Point(x - box.getLeft(), y - box.getTop());
  }

  /** Tells whether a point of the screen is over the part of the board that is in sight. */
  boolean shows(double x, double y) {
    Element.Box box = window.getBoundingClientRect();
    Point point = inWindow(x, y);
    return Math.min(point.x(), point.y()) >= 0
        && point.x() <= box.getWidth()
        && point.y() <= box.getHeight();
  }

  /** Turns a point of the screen into one of the board, as the player sees it at this moment. */
  Point onBoard(double x, double y) {
    Element.Box box = plane.getBoundingClientRect();
    double cell = box.getWidth() / tiling.width();
    return new Point((x - box.getLeft()) / cell, (y - box.getTop()) / cell);
  }
}
