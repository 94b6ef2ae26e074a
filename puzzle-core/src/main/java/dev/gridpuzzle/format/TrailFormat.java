package dev.gridpuzzle.format;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.book.TrailPicture;
import dev.gridpuzzle.book.draw.SvgSurface;
import dev.gridpuzzle.format.id.TrailCells;
import dev.gridpuzzle.format.id.TrailId;
import dev.gridpuzzle.format.read.Heading;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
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
   * {@return the trail on a {@linkplain TrailPuzzle#isSmallSquare small square} that a text holds}
   * {@link #parseAny} takes any board.
   *
   * @param text one picture or id, in any format
   * @throws PuzzleFormatException if the text holds anything else, or the picture breaks a rule
   */
  public static TrailPuzzle parse(String text) {
    return trailOf(PuzzleReader.parseEntry(text));
  }

  /**
   * {@return the small square of an id, and of no other layout} For ids that you store or send, use
   * this or {@link #parseAnyId}, which takes any board.
   *
   * @param id what {@link #id} wrote, with any white space round it
   * @throws PuzzleFormatException if the text is anything else, or the picture breaks a rule
   */
  public static TrailPuzzle parseId(String id) {
    return parseId(id, false);
  }

  /**
   * {@return the trail on any board that a text holds} Bare rows without a border are a hidoku;
   * {@link PuzzleReader#parseAnyEntry(String, Variant)} takes other rules.
   *
   * @param text one picture, grid or id, in any format
   * @throws PuzzleFormatException if the text holds anything else, or the board breaks a rule
   */
  public static TrailPuzzle parseAny(String text) {
    return trailOf(PuzzleReader.parseAnyEntry(text));
  }

  /**
   * {@return the trail on any board of an id, and of no other layout}
   *
   * @param id what {@link #id} wrote, with any white space round it
   * @throws PuzzleFormatException if the text is anything else, or the board breaks a rule
   */
  public static TrailPuzzle parseAnyId(String id) {
    return parseId(id, true);
  }

  private static TrailPuzzle parseId(String id, boolean anyBoard) {
    Span span = new Span(id, 1, 0).stripped();
    TrailCells cells =
        PuzzleFormatException.translating(
            () -> anyBoard ? TrailId.read(span) : TrailId.read(span).requireSmallSquare(span));
    return trailOf(Contents.ofTrail(cells), 1);
  }

  private static TrailPuzzle trailOf(PuzzleEntry entry) {
    return trailOf(entry.content(), entry.line());
  }

  private static TrailPuzzle trailOf(Content content, long line) {
    return Contents.require(content, Content.Trail.class, line, "read.not-trail").puzzle();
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
   * {@return a trail in numbers, as {@link #text(TrailPuzzle, Notation)} writes it}
   *
   * @param puzzle the puzzle
   */
  public static String text(TrailPuzzle puzzle) {
    return text(puzzle, Notation.NUMBERS);
  }

  /**
   * {@return a trail as rows that read back as the same puzzle} A small square is its picture, with
   * the border even if that is blank. Any other board stands under a comment that names its variant
   * and size, and has a border only if it has clues.
   *
   * @param puzzle the puzzle
   * @param notation how to write the numbers
   * @throws IllegalArgumentException if the notation does not reach a number of the board
   */
  public static String text(TrailPuzzle puzzle, Notation notation) {
    if (puzzle.isSmallSquare()) {
      return board(puzzle.picture(), notation);
    }
    Board shown = puzzle.hasClues() ? puzzle.picture() : puzzle.givens();
    return Heading.write(puzzle.variant(), puzzle.width(), puzzle.height())
        + board(puzzle, shown, notation);
  }

  /**
   * {@return a position or solution of a trail, in columns as wide as its last number} Hexagons are
   * indented rows.
   *
   * @param puzzle the puzzle
   * @param board its picture or its inner grid, with any numbers placed
   * @param notation how to write the numbers
   * @throws IllegalArgumentException if the notation does not reach a number of the board
   */
  public static String board(TrailPuzzle puzzle, Board board, Notation notation) {
    return new RowWriter(board, notation, puzzle.lastNumber(), puzzle.variant() == Variant.HEX)
        .text();
  }

  /**
   * {@return a picture or an inner grid in aligned columns, with {@code .} for an empty cell and
   * {@code XX} for a hole} Each row has a line end.
   *
   * @param board such as {@link TrailState#picture} or a solution
   * @param notation how to write the numbers
   * @throws IllegalArgumentException if the notation does not reach a number of the board
   */
  public static String board(Board board, Notation notation) {
    return new RowWriter(board, notation, 0, false).text();
  }

  /**
   * Writes a trail in the layout of the ABC Path solver. That solver takes only a puzzle with a
   * clue in every place of the border and one given letter; {@link PuzzleReader} takes any.
   *
   * @param puzzle a 5x5 puzzle
   * @return the header and seven rows, each with a line end
   * @throws IllegalArgumentException for any other board
   */
  public static String abcPath(TrailPuzzle puzzle) {
    if (!puzzle.isSmallSquare() || puzzle.width() != ABC_PATH_SIZE) {
      throw new IllegalArgumentException(
          "The abc-path format holds only 5x5 trails, with diagonals and without holes");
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
   * @throws IllegalArgumentException for letters on over 25 cells
   */
  public static String svg(TrailPuzzle puzzle, Notation notation) {
    TrailPicture picture = TrailPicture.of(puzzle).withNotation(notation);
    // Programs rely on the size of this document, which has a narrow white margin.
    double margin = 2;
    Pages cropped = picture.layOut();
    double width = cropped.width() + 2 * margin;
    double height = cropped.height() + 2 * margin;
    StringBuilder svg = new StringBuilder();
    try {
      SvgSurface surface = new SvgSurface(svg, width, height, 1);
      surface.newPage(width, height);
      picture.draw(surface, margin, margin, cropped.width(), cropped.height());
      surface.finish();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return svg.toString();
  }
}
