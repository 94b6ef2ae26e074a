package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Trails as text. {@link PuzzleReader} reads back ids, pictures and full grids. An id is the same
 * in every release.
 */
public final class TrailFormat {
  private TrailFormat() {}

  /**
   * Reads a trail.
   *
   * @param text one picture or id, in any format
   * @return the puzzle
   * @throws PuzzleFormatException if the text holds anything else, or the picture breaks a rule
   */
  public static TrailPuzzle parse(String text) {
    return PuzzleReader.parse(text, Content.Trail.class, "a trail").puzzle();
  }

  /**
   * Writes a trail on one line, as a game id that the Ascent puzzle takes.
   *
   * @param puzzle the puzzle
   * @return the id, such as {@code 5x5mE:15_18_22...}, without a line end
   */
  public static String id(TrailPuzzle puzzle) {
    return AscentId.write(puzzle);
  }

  /**
   * Writes a trail's picture in numbers.
   *
   * @param puzzle the puzzle
   * @return its rows, as {@link #board} writes them
   */
  public static String text(TrailPuzzle puzzle) {
    return board(puzzle.picture(), Notation.NUMBERS);
  }

  /**
   * Writes a picture or an inner grid in aligned columns, with {@code .} for an empty cell.
   *
   * @param board such as {@link TrailState#picture} or a solution
   * @param notation how to write the numbers
   * @return the rows, each with a line end
   * @throws IllegalArgumentException if the notation does not reach a number of the board
   */
  public static String board(Board board, Notation notation) {
    int width = requireNonNull(notation, "notation") == Notation.LETTERS ? 1 : 2;
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        int number = board.numberAt(row, column);
        requireReach(notation, number);
        String cell = number == Board.EMPTY ? "." : notation.write(number);
        text.append(cell.length() < width ? " " : "").append(cell);
        text.append(column == board.columns() - 1 ? '\n' : ' ');
      }
    }
    return text.toString();
  }

  /**
   * Writes a trail in the layout of the ABC Path solver.
   *
   * @param puzzle a 5x5 puzzle
   * @return the header and seven rows, each with a line end
   * @throws IllegalArgumentException for any other size
   */
  public static String abcPath(TrailPuzzle puzzle) {
    return AbcPath.write(puzzle);
  }

  /**
   * Draws a trail alone, for a web page or an app. {@link TrailBook} makes pages to print.
   *
   * @param puzzle the puzzle
   * @param notation how to write the numbers
   * @return an SVG document
   * @throws IllegalArgumentException for letters above 5x5
   */
  public static String svg(TrailPuzzle puzzle, Notation notation) {
    requireReach(notation, puzzle.lastNumber());
    StringBuilder svg = new StringBuilder();
    double side = 48.0 * puzzle.picture().rows();
    double margin = 2;
    try {
      SvgSurface surface = new SvgSurface(svg, side + 2 * margin, side + 2 * margin, 1);
      surface.newPage(side + 2 * margin, side + 2 * margin);
      new TrailDrawing(surface, puzzle, notation, margin, margin, side).drawPuzzle();
      surface.finish();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return svg.toString();
  }

  static void requireReach(Notation notation, int number) {
    if (!notation.reaches(number)) {
      throw new IllegalArgumentException("The letters end at Y, so they do not reach " + number);
    }
  }
}
