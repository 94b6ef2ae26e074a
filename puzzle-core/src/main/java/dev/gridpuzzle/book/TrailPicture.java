package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.draw.Extent;
import dev.gridpuzzle.book.draw.Figure;
import dev.gridpuzzle.book.draw.PackedTrail;
import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.book.draw.TrailDrawing;
import dev.gridpuzzle.book.layout.Item;
import dev.gridpuzzle.format.Surface;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.words.Letters;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One grid to draw: a puzzle, a position or an answer. Given numbers are bold, and a line joins the
 * numbers of a position that follow each other. A puzzle without clues has no border, and its first
 * and last numbers are circled. A hole inside the board is dark.
 */
public final class TrailPicture {
  private static final double CELL = 48;

  private final TrailPuzzle puzzle;
  private final Board board;
  private final Notation notation;

  private TrailPicture(TrailPuzzle puzzle, Board board, Notation notation) {
    this.puzzle = puzzle;
    this.board = board;
    this.notation = notation;
  }

  /**
   * {@return a picture of a puzzle before its first move, in numbers}
   *
   * @param puzzle the puzzle
   */
  public static TrailPicture of(TrailPuzzle puzzle) {
    return new TrailPicture(puzzle, puzzle.givens(), Notation.NUMBERS);
  }

  /**
   * {@return a picture of a position, in numbers}
   *
   * @param state the position
   */
  public static TrailPicture of(TrailState state) {
    return new TrailPicture(state.puzzle(), state.board(), Notation.NUMBERS);
  }

  /**
   * {@return a picture of a puzzle's solution, in numbers, or empty if {@link TrailSolver#complete}
   * finds none}
   *
   * @param puzzle the puzzle
   */
  public static Optional<TrailPicture> ofAnswer(TrailPuzzle puzzle) {
    return TrailSolver.complete(TrailState.of(puzzle))
        .map(solution -> new TrailPicture(puzzle, solution, Notation.NUMBERS));
  }

  /**
   * {@return a copy that prints numbers in a notation}
   *
   * @param notation the notation
   * @throws IllegalArgumentException for letters, if the puzzle has over 25 cells
   */
  public TrailPicture withNotation(Notation notation) {
    Letters.requireReach(notation, puzzle.lastNumber());
    return new TrailPicture(puzzle, board, notation);
  }

  /**
   * Draws the grid in the middle of a rectangle, as large as fits in its own proportions. Nothing
   * is drawn outside the rectangle round the grid, and no page is begun.
   *
   * @param surface what to draw on
   * @param x the rectangle's left edge
   * @param y its top edge
   * @param width its width
   * @param height its height
   * @throws IllegalArgumentException if a number is not finite, or the rectangle has no area
   * @throws IOException if the surface fails
   */
  public void draw(Surface surface, double x, double y, double width, double height)
      throws IOException {
    if (Math.min(width, height) <= 0 || !Double.isFinite(x + y + width + height)) {
      String found = width + " by " + height + " at " + x + ", " + y;
      throw new IllegalArgumentException(
          "A picture needs a finite rectangle with an area, not " + found);
    }
    Figure figure = item().showing(board, 0, List.of());
    double cell = figure.extent().cellWithin(width, height);
    double left = x + (width - cell * figure.extent().across()) / 2;
    double top = y + (height - cell * figure.extent().down()) / 2;
    new TrailDrawing(surface, figure, left, top, cell).draw();
  }

  /** {@return one page that is cropped to the grid, with cells of about 48 points} */
  public Pages layOut() {
    return cropped(CELL, PageStyle.of(PageSize.A4));
  }

  /**
   * {@return one page, cropped to a grid that is as large as the paper allows}
   *
   * @param style the page, and whether all numbers must be 16 points or more
   * @throws IllegalArgumentException if the page is too small for large print, or for numbers of
   *     three digits
   */
  public Pages layOut(PageStyle style) {
    return cropped(item().extent().cellWithin(style.size().width(), style.size().height()), style);
  }

  /**
   * {@return one page, cropped to a grid for a very small place, such as an answer in a newspaper}
   * It has no border and no line, the ends of the path are shaded, and the numbers fill their
   * cells. It is as large as the paper allows, or larger if numbers would otherwise be under 6
   * points. So 30 millimetres hold a 9x9.
   *
   * @param style the page, and whether all numbers must be 16 points or more
   */
  public Pages layOutCompact(PageStyle style) {
    Item item = item();
    Extent extent = item.trail().extent(false);
    double share = item.trail().hasThreeDigits() ? 0.48 : 0.65;
    double least = (style.isLargePrint() ? 16 : 6) / share;
    double cell = Math.max(least, extent.cellWithin(style.size().width(), style.size().height()));
    Page page = new Page();
    page.figure(item.compact(board, share * cell), 0, 0, cell);
    return cropped(extent, cell, page);
  }

  private Pages cropped(double cell, PageStyle style) {
    Item item = item();
    return cropped(item.extent(), cell, item.alone(board, cell, style.forLayout()));
  }

  private static Pages cropped(Extent extent, double cell, Page page) {
    return Pages.checked(
        rounded(cell * extent.across()), rounded(cell * extent.down()), List.of(() -> page));
  }

  /** Undoes the error of a division, so that a side which fills the paper is exactly as long. */
  private static double rounded(double points) {
    return Math.round(points * 1e9) / 1e9;
  }

  private Item item() {
    return Item.of(PackedTrail.of(puzzle), notation, "", null);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailPicture that
        && puzzle.equals(that.puzzle)
        && board.equals(that.board)
        && notation == that.notation;
  }

  @Override
  public int hashCode() {
    return Objects.hash(puzzle, board, notation);
  }

  @Override
  public String toString() {
    return "TrailPicture[" + board + "]";
  }
}
