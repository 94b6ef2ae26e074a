package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import dev.gridpuzzle.trail.TrailClue;
import java.io.IOException;
import java.util.List;

/** Draws the grey border round a rectangle of squares, and its clues with their arrows. */
record BorderDrawing(Pen pen, Tiling tiling, Figure figure) {
  private static final double ARROW_GREY = 0.3;

  // These are shares of a cell's width.
  private static final double GAP = 0.03;
  private static final double TEXT = 0.42;
  private static final double THREE_DIGIT_TEXT = 0.36;

  void draw(List<TrailClue> clues) throws IOException {
    double right = tiling.width() + 1;
    double bottom = tiling.height() + 1;
    pen.fill(
        Pen.TINT,
        List.of(
            new Point(-1, -1),
            new Point(right, -1),
            new Point(right, bottom),
            new Point(-1, bottom)));
    double gap = Pen.lineWidth(GAP, pen.unit());
    double cap = gap / 2 / pen.unit();
    for (int x = 0; x < right; x++) {
      pen.stroke(Pen.WHITE, gap, List.of(new Point(x, cap - 1), new Point(x, bottom - cap)));
    }
    for (int y = 0; y < bottom; y++) {
      pen.stroke(Pen.WHITE, gap, List.of(new Point(cap - 1, y), new Point(right - cap, y)));
    }
    for (TrailClue clue : clues) {
      drawClue(clue);
    }
  }

  private void drawClue(TrailClue clue) throws IOException {
    Cell first = clue.line().get(0);
    double across = first.column() - clue.place().column();
    double down = first.row() - clue.place().row();
    Point middle = tiling.centre(clue.place());
    double share = figure.trail().hasThreeDigits() ? THREE_DIGIT_TEXT : TEXT;
    Font font = Font.ofCells(Math.max(share * pen.unit(), figure.smallestText()), false);
    String text = figure.notation().write(clue.number());
    // Beside a wide number, the arrow keeps to what room is left.
    double room = down == 0 ? 0.92 - font.width(text) / pen.unit() : 1;
    double length = Math.min(0.17, 0.75 * room);
    double reach = room < 0.3 ? 0.44 : 0.41;
    pen.text(text, font, moved(middle, -0.08, across, down));
    Point tip = moved(middle, reach, across, down);
    double scale = 1 / Math.sqrt(across * across + down * down);
    Point back = moved(tip, -length * scale, across, down);
    pen.fill(
        ARROW_GREY,
        List.of(
            tip,
            moved(back, 0.08 * scale, down, -across),
            moved(back, 0.08 * scale, -down, across)));
  }

  private static Point moved(Point from, double times, double across, double down) {
    return new Point(from.x() + times * across, from.y() + times * down);
  }
}
