package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.Surface;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.Tiling.Point;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws one trail, in greys that survive a black and white printer. */
public final class TrailDrawing {
  private static final double PATH_GREY = 0.68;
  private static final double GREY_UNDER_DIGITS = 0.85;

  // These are shares of a cell's width.
  private static final double GIVEN_TEXT = 0.52;
  private static final double THREE_DIGIT_TEXT = 0.43;
  private static final double PATH_TEXT = 0.36;
  private static final double PATH_LINE = 0.14;
  private static final double LINE_UNDER_DIGITS = 0.34;
  private static final double DISC = 0.6;
  private static final double WIDEST_DISC = 0.74;
  private static final double CIRCLE = 0.85;
  private static final double CIRCLE_LINE = 0.028;

  private final Figure figure;
  private final TrailPuzzle puzzle;
  private final Tiling tiling;
  private final double outlineWidth;
  private final Pen pen;

  /** Takes the top left corner of the figure's extent, and the width of a cell of that extent. */
  public TrailDrawing(Surface surface, Figure figure, double x, double y, double cell) {
    this.figure = figure;
    puzzle = figure.trail().puzzle();
    tiling = Tiling.of(puzzle);
    outlineWidth = GridDrawing.outlineWidth(cell);
    double width = cell * figure.extent().across();
    double height = cell * figure.extent().down();
    // Without a border, the outer half of the outline needs room of its own.
    double unit =
        figure.bordered()
            ? cell
            : figure.trail().grid().cellWithin(width - outlineWidth, height - outlineWidth);
    double left = x + (width - unit * tiling.width()) / 2;
    pen = new Pen(surface, left, y + (height - unit * tiling.height()) / 2, unit);
  }

  public void draw() throws IOException {
    if (figure.bordered()) {
      new BorderDrawing(pen, tiling, figure).draw(puzzle.clues());
    }
    Board board = figure.board();
    new GridDrawing(pen, tiling).draw(figure.tinted(), tiling.innerHoles(), outlineWidth);
    List<Cell> filled = Lists.filter(board.cells(), cell -> board.numberAt(cell) != Board.EMPTY);
    boolean traced = figure.traced() && !board.equals(puzzle.givens());
    // Where discs would leave nothing of the line to see, a broad pale one runs under the digits.
    boolean discs =
        traced && !figure.trail().hasThreeDigits() && discWidth() <= WIDEST_DISC * pen.unit();
    if (traced) {
      drawPath(filled, discs);
    }
    for (Cell cell : filled) {
      int number = board.numberAt(cell);
      boolean atEnd = number == 1 || number == puzzle.lastNumber();
      Font font = Font.ofCells(textSize(discs), puzzle.isGiven(number));
      if (discs) {
        drawRing(cell, atEnd ? Pen.BLACK : PATH_GREY, discWidth(), 0.04 * pen.unit(), Pen.WHITE);
      } else if (atEnd && (traced || !puzzle.hasClues())) {
        double line = Pen.lineWidth(CIRCLE_LINE, pen.unit());
        double wanted = Math.max(CIRCLE * pen.unit(), roomForDigits(font.size()) + 2 * line);
        double inside = Math.min(wanted, pen.unit()) - 2 * line;
        double ground = figure.tinted().contains(cell) ? Pen.TINT : Pen.WHITE;
        drawRing(cell, Pen.BLACK, inside, line, ground);
      }
      pen.text(figure.notation().write(number), font, tiling.centre(cell));
    }
  }

  /** Joins each run of consecutive numbers by one line. */
  private void drawPath(List<Cell> filled, boolean discs) throws IOException {
    @Nullable Cell[] byNumber = new Cell[puzzle.lastNumber() + 2];
    filled.forEach(cell -> byNumber[figure.board().numberAt(cell)] = cell);
    List<Point> run = new ArrayList<>();
    for (Cell cell : byNumber) {
      if (cell != null) {
        run.add(tiling.centre(cell));
      } else {
        if (run.size() > 1) {
          double width = (discs ? PATH_LINE : LINE_UNDER_DIGITS) * pen.unit();
          pen.stroke(discs ? PATH_GREY : GREY_UNDER_DIGITS, width, run);
        }
        run.clear();
      }
    }
  }

  private void drawRing(Cell cell, double grey, double inside, double line, double ground)
      throws IOException {
    pen.dot(grey, inside + 2 * line, tiling.centre(cell));
    pen.dot(ground, inside, tiling.centre(cell));
  }

  /** A number on a path stands on a white disc, which hides the line beneath it. */
  private double discWidth() {
    return Math.max(DISC * pen.unit(), roomForDigits(textSize(true)));
  }

  /** The width of a circle that holds the longest number. */
  private double roomForDigits(double size) {
    return (figure.trail().hasThreeDigits() ? 1.9 : 1.4) * size;
  }

  private double textSize(boolean onDisc) {
    double share =
        figure.trail().hasThreeDigits() ? THREE_DIGIT_TEXT : (onDisc ? PATH_TEXT : GIVEN_TEXT);
    return Math.max(share * pen.unit(), figure.smallestText());
  }
}
