package dev.gridpuzzle.book;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.IOException;

/** Draws one trail in a square, in greys that survive a black and white printer. */
public final class TrailDrawing {
  private static final double BLACK = 0;
  private static final double ARROW = 0.3;
  private static final double GRID_LINE = 0.45;
  private static final double PATH = 0.68;
  private static final double BORDER = 0.89;
  private static final double WHITE = 1;

  /** Half the height of a digit, as a share of the font size. */
  private static final double HALF_DIGIT = 0.35;

  private final Canvas canvas;
  private final TrailPuzzle puzzle;
  private final Notation notation;
  private final int size;
  private final double unit;
  private final double left;
  private final double top;

  public TrailDrawing(
      Canvas canvas, TrailPuzzle puzzle, Notation notation, double x, double y, double side) {
    this.canvas = canvas;
    this.puzzle = puzzle;
    this.notation = requireNonNull(notation, "notation");
    size = puzzle.size();
    unit = side / cellsAcross(puzzle);
    double border = puzzle.hasClues() ? unit : 0;
    left = x + border;
    top = y + border;
  }

  /** Counts the border too, which only a puzzle with clues is drawn with. */
  public static int cellsAcross(TrailPuzzle puzzle) {
    return puzzle.size() + (puzzle.hasClues() ? 2 : 0);
  }

  public void drawPuzzle() throws IOException {
    drawGridAndClues();
    Board givens = puzzle.givens();
    for (Cell cell : givens.cells()) {
      if (givens.numberAt(cell) != Board.EMPTY) {
        number(givens.numberAt(cell), cell.column() + 0.5, cell.row() + 0.5, 0.52, true);
      }
    }
  }

  void drawAnswer(Board solution) throws IOException {
    drawGridAndClues();
    double[] path = new double[2 * puzzle.lastNumber()];
    for (Cell cell : solution.cells()) {
      path[2 * solution.numberAt(cell) - 2] = x(cell.column() + 0.5);
      path[2 * solution.numberAt(cell) - 1] = y(cell.row() + 0.5);
    }
    canvas.stroke(PATH, 0.14 * unit, path);
    for (Cell cell : solution.cells()) {
      int number = solution.numberAt(cell);
      double x = x(cell.column() + 0.5);
      double y = y(cell.row() + 0.5);
      boolean atEnd = number == 1 || number == puzzle.lastNumber();
      canvas.stroke(atEnd ? BLACK : PATH, 0.68 * unit, x, y, x, y);
      canvas.stroke(WHITE, 0.6 * unit, x, y, x, y);
      number(number, cell.column() + 0.5, cell.row() + 0.5, 0.36, puzzle.isGiven(number));
    }
  }

  private void drawBorder() throws IOException {
    canvas.fill(BORDER, square(-1, size + 1));
    canvas.fill(WHITE, square(0, size));
    for (int line = 0; line <= size; line++) {
      canvas.stroke(WHITE, 0.03 * unit, x(line), y(-1), x(line), y(size + 1));
      canvas.stroke(WHITE, 0.03 * unit, x(-1), y(line), x(size + 1), y(line));
    }
  }

  private void drawGridAndClues() throws IOException {
    if (puzzle.hasClues()) {
      drawBorder();
    } else {
      canvas.fill(WHITE, square(0, size));
    }
    for (int line = 1; line < size; line++) {
      canvas.stroke(GRID_LINE, 0.016 * unit, x(line), y(0), x(line), y(size));
      canvas.stroke(GRID_LINE, 0.016 * unit, x(0), y(line), x(size), y(line));
    }
    canvas.stroke(BLACK, 0.05 * unit, square(0, size));
    for (TrailClue clue : puzzle.clues()) {
      drawClue(clue);
    }
  }

  private void drawClue(TrailClue clue) throws IOException {
    Cell first = clue.line().get(0);
    double across = first.column() - clue.place().column();
    double down = first.row() - clue.place().row();
    double column = clue.place().column() + 0.5;
    double row = clue.place().row() + 0.5;
    number(clue.number(), column - 0.08 * across, row - 0.08 * down, 0.42, false);
    double tipX = x(column + 0.41 * across);
    double tipY = y(row + 0.41 * down);
    double scale = unit / Math.sqrt(across * across + down * down);
    double backX = tipX - 0.17 * scale * across;
    double backY = tipY - 0.17 * scale * down;
    double wingX = 0.08 * scale * down;
    double wingY = 0.08 * scale * across;
    canvas.fill(ARROW, tipX, tipY, backX + wingX, backY - wingY, backX - wingX, backY + wingY);
  }

  private void number(int number, double column, double row, double height, boolean bold)
      throws IOException {
    double baseline = y(row + HALF_DIGIT * height);
    canvas.text(notation.write(number), x(column), baseline, height * unit, 0.5, bold);
  }

  private double[] square(int from, int to) {
    return new double[] {
      x(from), y(from), x(to), y(from), x(to), y(to), x(from), y(to), x(from), y(from)
    };
  }

  private double x(double column) {
    return left + column * unit;
  }

  private double y(double row) {
    return top + row * unit;
  }
}
