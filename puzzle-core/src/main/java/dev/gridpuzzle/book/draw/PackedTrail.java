package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.trail.Tiling;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;

/**
 * A puzzle in a fifth of the memory of a {@link TrailPuzzle}, since a book may hold many thousands.
 *
 * @param board the picture for {@link Variant#EDGES}, and otherwise the grid
 * @param grid the extent of its cells, without any border
 */
public record PackedTrail(Variant variant, Board board, int lastNumber, Extent grid) {
  public static PackedTrail of(TrailPuzzle puzzle) {
    return new PackedTrail(
        puzzle.variant(),
        puzzle.hasClues() ? puzzle.picture() : puzzle.givens(),
        puzzle.lastNumber(),
        Extent.of(Tiling.of(puzzle)));
  }

  public TrailPuzzle puzzle() {
    return hasClues() ? TrailPuzzle.ofPicture(board) : TrailPuzzle.ofGivens(variant, board);
  }

  public boolean hasClues() {
    return variant == Variant.EDGES;
  }

  public boolean hasThreeDigits() {
    return lastNumber >= 100;
  }

  /** Tells whether it is drawn with a dark area, which a mere notch in its outline is not. */
  public boolean enclosesHoles() {
    return !Tiling.of(variant, board).innerHoles().isEmpty();
  }

  /** The extent of its drawing, with its border of clues or without. */
  public Extent extent(boolean bordered) {
    return bordered ? grid.grownBy(2) : grid.withRim(GridDrawing.OUTLINE);
  }

  /** Such as "12x8", for a message. */
  public String sizeName() {
    return (int) grid.across() + "x" + (board.rows() - (hasClues() ? 2 : 0));
  }
}
