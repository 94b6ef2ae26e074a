package dev.gridpuzzle.cli.tui;

import dev.gridpuzzle.Cell;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The part of a board that the screen has room for, and the cursor, which is always in it. */
final class BoardView {
  /** What the legend takes below the board. */
  static final int LEGEND_HEIGHT = 2;

  /** What the panel takes beside a board that then fits, and beside one that scrolls anyway. */
  private static final int NARROWEST_PANEL = 21;

  private static final int USUAL_PANEL = 26;

  private final BoardLayout layout;
  private final List<Cell> places;
  private final Scroll across;
  private final Scroll down;
  private Cell cursor;

  BoardView(BoardLayout layout, List<Cell> places, Cell cursor) {
    this.layout = layout;
    this.places = places;
    this.cursor = cursor;
    across = layout.scrollAcross();
    down = layout.scrollDown();
  }

  Cell cursor() {
    return cursor;
  }

  /** Returns the first screen column that is free of the board. */
  int right() {
    return across.end();
  }

  /** Returns the first screen row that is free of the board. */
  int bottom() {
    return down.end();
  }

  boolean hidesAny() {
    return across.hidesAny() || down.hidesAny();
  }

  void fit(Canvas canvas) {
    boolean fits = layout.right() + NARROWEST_PANEL <= canvas.width();
    boolean otherWidth = across.fit(canvas.width() - (fits ? NARROWEST_PANEL : USUAL_PANEL));
    boolean otherHeight = down.fit(canvas.height() - LEGEND_HEIGHT);
    if (otherWidth || otherHeight) {
      moveTo(cursor);
    }
  }

  /** Moves the cursor, and shows the cells that touch it. */
  void moveTo(Cell place) {
    cursor = place;
    reveal(place, 1);
  }

  /** Obeys an arrow key or a click on an arrow at the edge. Returns false for any other input. */
  boolean steer(Input input) {
    if (input instanceof Input.Click click) {
      if (!isInside(click) || !isOnArrow(click)) {
        return false;
      }
      across.move(across.arrowAt(click.x()));
      down.move(down.arrowAt(click.y()));
      keepCursorAmong(places);
      return true;
    }
    int rows = input == Input.Key.DOWN ? 1 : input == Input.Key.UP ? -1 : 0;
    int columns = input == Input.Key.RIGHT ? 1 : input == Input.Key.LEFT ? -1 : 0;
    if (rows == 0 && columns == 0) {
      return false;
    }
    moveTo(layout.next(cursor, rows, columns));
    return true;
  }

  /** Moves the cursor to a clicked place. It does not scroll, so a second click hits the same. */
  Optional<Cell> click(Input.Click click) {
    int x = across.inDrawing(click.x());
    int y = down.inDrawing(click.y());
    Optional<Cell> hit =
        places.stream()
            .filter(place -> isInside(click) && shows(place) && layout.hits(x, y, place))
            .findAny();
    cursor = hit.orElse(cursor);
    return hit;
  }

  /** Scrolls to some places. If they do not all fit, the later ones win. */
  void show(List<Cell> wanted) {
    wanted.forEach(place -> reveal(place, 1));
    wanted.forEach(place -> reveal(place, 0));
    keepCursorAmong(wanted);
  }

  /** A cursor that was scrolled out of sight goes to the nearest of these that is in sight. */
  private void keepCursorAmong(List<Cell> choices) {
    if (!shows(cursor)) {
      cursor =
          choices.stream()
              .filter(this::shows)
              .min(Comparator.comparingInt(this::distanceFromCursor))
              .orElse(cursor);
      reveal(cursor, 0);
    }
  }

  private int distanceFromCursor(Cell place) {
    return Math.abs(layout.x(place) - layout.x(cursor))
        + Math.abs(layout.y(place.row()) - layout.y(cursor.row()));
  }

  private void reveal(Cell place, int cellsAround) {
    across.reveal(layout.x(place), layout.cellWidth, cellsAround * (layout.cellWidth + 1));
    down.reveal(layout.y(place.row()), 2, cellsAround * 2);
  }

  private boolean shows(Cell place) {
    return across.shows(layout.x(place), layout.cellWidth) && down.shows(layout.y(place.row()), 1);
  }

  private boolean isInside(Input.Click click) {
    return click.x() < right() && click.y() < bottom();
  }

  private boolean isOnArrow(Input.Click click) {
    return across.arrowAt(click.x()) != 0 || down.arrowAt(click.y()) != 0;
  }

  /** A place that the edge would cut is left blank, so that no 123 reads as 23. */
  void draw(Canvas canvas, Function<Cell, Face> faces) {
    Canvas whole = new Canvas(layout.right(), layout.bottom());
    layout.drawFrame(whole, x -> across.shows(x, layout.cellWidth));
    new CellPainter(layout, whole)
        .paint(places.stream().filter(this::shows).map(faces).toList(), cursor);
    for (int y = BoardLayout.TOP - 1; y < bottom(); y++) {
      for (int x = 0; x < right(); x++) {
        if (down.arrowAt(y) != 0) {
          String arrow = down.arrowAt(y) < 0 ? "^" : "v";
          canvas.write(x, y, x > BoardLayout.LEFT && x % 3 == 0 ? arrow : " ", Ink.STRONG);
        } else if (across.arrowAt(x) != 0 && y >= BoardLayout.TOP) {
          canvas.write(x, y, across.arrowAt(x) < 0 ? "<" : ">", Ink.STRONG);
        } else {
          canvas.copy(x, y, whole, across.inDrawing(x), down.inDrawing(y));
        }
      }
    }
  }
}
