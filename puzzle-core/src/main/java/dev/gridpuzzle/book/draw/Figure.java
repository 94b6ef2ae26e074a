package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import java.util.List;

/**
 * A trail as it is to be drawn.
 *
 * @param board the inner grid, with the givens and any numbers that were placed
 * @param bordered whether the border of clues is drawn
 * @param traced whether a line joins the numbers, once any have been placed
 * @param smallestText the size that no number goes under, however small its cell
 * @param tinted cells to point out
 */
public record Figure(
    PackedTrail trail,
    Board board,
    Notation notation,
    boolean bordered,
    boolean traced,
    double smallestText,
    List<Cell> tinted) {

  /** Counts the border too, if it is drawn. */
  public Extent extent() {
    return trail.extent(bordered);
  }
}
