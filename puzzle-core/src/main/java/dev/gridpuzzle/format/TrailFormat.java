package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.TrailPicture;
import dev.gridpuzzle.book.draw.SvgSurface;
import dev.gridpuzzle.format.id.TrailId;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Letters;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Trails as text. {@link PuzzleReader} reads back ids, pictures and grids. An id is the same in
 * every release.
 */
public final class TrailFormat {
  private static final String ABC_PATH_HEADER = "ABC Path Solver Layout Version 1:";
  private static final int ABC_PATH_SIZE = 5;

  private TrailFormat() {}

  /**
   * {@return the trail that a text holds}
   *
   * @param text one picture or id, in any format
   * @throws PuzzleFormatException if the text holds anything else, or the picture breaks a rule
   */
  public static TrailPuzzle parse(String text) {
    return PuzzleReader.parse(text, Content.Trail.class, "read.not-trail").puzzle();
  }

  /**
   * {@return the trail of an id, and of no other layout} Use this for ids that you store or send.
   *
   * @param id what {@link #id} wrote, with any white space round it
   * @throws PuzzleFormatException if the text is anything else, or the picture breaks a rule
   */
  public static TrailPuzzle parseId(String id) {
    Board picture =
        PuzzleFormatException.translating(() -> TrailId.read(new Span(id, 1, 0).stripped()));
    return Contents.require(Contents.ofPicture(picture), Content.Trail.class, 1, "read.not-trail")
        .puzzle();
  }

  /**
   * {@return a trail's game id for Ascent, such as {@code 5x5mE:15_18...}, without a line end}
   *
   * @param puzzle the puzzle
   */
  public static String id(TrailPuzzle puzzle) {
    return TrailId.write(puzzle);
  }

  /**
   * {@return a trail's picture in numbers, as {@link #board} writes it}
   *
   * @param puzzle the puzzle
   */
  public static String text(TrailPuzzle puzzle) {
    return board(puzzle.picture(), Notation.NUMBERS);
  }

  /**
   * {@return a picture or an inner grid in aligned columns, with {@code .} for an empty cell} Each
   * row has a line end.
   *
   * @param board such as {@link TrailState#picture} or a solution
   * @param notation how to write the numbers
   * @throws IllegalArgumentException if the notation does not reach a number of the board
   */
  public static String board(Board board, Notation notation) {
    int width = requireNonNull(notation, "notation") == Notation.LETTERS ? 1 : 2;
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < board.rows(); row++) {
      for (int column = 0; column < board.columns(); column++) {
        int number = board.numberAt(row, column);
        Letters.requireReach(notation, number);
        String cell = number == Board.EMPTY ? "." : notation.write(number);
        text.append(cell.length() < width ? " " : "").append(cell);
        text.append(column == board.columns() - 1 ? '\n' : ' ');
      }
    }
    return text.toString();
  }

  /**
   * Writes a trail in the layout of the ABC Path solver. That solver takes only a puzzle with a
   * clue in every place of the border and one given letter; {@link PuzzleReader} takes any.
   *
   * @param puzzle a 5x5 puzzle
   * @return the header and seven rows, each with a line end
   * @throws IllegalArgumentException for any other size
   */
  public static String abcPath(TrailPuzzle puzzle) {
    if (puzzle.size() != ABC_PATH_SIZE) {
      throw new IllegalArgumentException(
          "The abc-path format holds only 5x5 trails, not " + puzzle.size() + "x" + puzzle.size());
    }
    StringBuilder text = new StringBuilder(ABC_PATH_HEADER).append('\n');
    for (Cell cell : puzzle.picture().cells()) {
      int number = puzzle.picture().numberAt(cell);
      text.append(number == Board.EMPTY ? " " : Notation.LETTERS.write(number));
      text.append(cell.column() == ABC_PATH_SIZE + 1 ? "\n" : "");
    }
    return text.toString();
  }

  /**
   * {@return an SVG document of a trail alone, for a web page or an app} One without clues has no
   * border. {@link TrailPicture} also draws positions and answers.
   *
   * @param puzzle the puzzle
   * @param notation how to write the numbers
   * @throws IllegalArgumentException for letters above 5x5
   */
  public static String svg(TrailPuzzle puzzle, Notation notation) {
    TrailPicture picture = TrailPicture.of(puzzle).withNotation(notation);
    // Programs rely on the size of this document, which has a narrow white margin.
    double margin = 2;
    double side = picture.layOut().width();
    double page = side + 2 * margin;
    StringBuilder svg = new StringBuilder();
    try {
      SvgSurface surface = new SvgSurface(svg, page, page, 1);
      surface.newPage(page, page);
      picture.draw(surface, margin, margin, side, side);
      surface.finish();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return svg.toString();
  }
}
