package dev.gridpuzzle.format.id;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.format.text.Span;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.words.Located;
import java.util.List;

/**
 * A trail as it was read: within the limits, but not yet checked against the rules.
 *
 * @param board the picture for {@link Variant#EDGES}, and otherwise the grid
 */
public record TrailCells(Variant variant, Board board) {
  /** Makes the one form that a puzzle has, however it was written. */
  public static TrailCells of(Variant variant, Board board) {
    if (variant == Variant.EDGES && isBorderBlank(board)) {
      return new TrailCells(Variant.HIDOKU, Shapes.inside(board));
    }
    return new TrailCells(variant, variant == Variant.HEX ? Shapes.trimmed(board) : board);
  }

  private static boolean isBorderBlank(Board picture) {
    for (int row = 0; row < picture.rows(); row++) {
      boolean whole = row == 0 || row == picture.rows() - 1;
      for (int column = 0;
          column < picture.columns();
          column += whole ? 1 : picture.columns() - 1) {
        if (picture.numberAt(row, column) != Board.EMPTY) {
          return false;
        }
      }
    }
    return true;
  }

  public Board grid() {
    return variant == Variant.EDGES ? Shapes.inside(board) : board;
  }

  public boolean isWithinLimits() {
    return Shapes.isWithinLimits(grid(), variant == Variant.HEX);
  }

  public boolean isSmallSquare() {
    return (variant == Variant.EDGES || variant == Variant.HIDOKU) && Shapes.isSmallSquare(grid());
  }

  /** Refuses it for a program that was written before there were other boards. */
  public TrailCells requireSmallSquare(Span place) {
    if (!isSmallSquare()) {
      Board grid = grid();
      throw place
          .fault(Subject.TRAIL, "read.not-small-square")
          .with("size", grid.columns() + "x" + grid.rows())
          .with("variant", variant.label());
    }
    return this;
  }

  public List<RuleViolation> violations() {
    if (variant == Variant.EDGES) {
      return TrailPuzzle.violationsOfPicture(board);
    }
    List<RuleViolation> all = TrailPuzzle.violationsOfGivens(variant, board);
    return variant == Variant.HEX ? Lists.map(all, each -> Located.onHexagons(each, board)) : all;
  }

  public TrailPuzzle puzzle() {
    return variant == Variant.EDGES
        ? TrailPuzzle.ofPicture(board)
        : TrailPuzzle.ofGivens(variant, board);
  }
}
