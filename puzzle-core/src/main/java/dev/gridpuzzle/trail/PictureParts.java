package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Shapes;
import dev.gridpuzzle.words.CellNames;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board taken apart into clues and givens by number, with every rule that it breaks. */
final class PictureParts {
  final Board picture;
  final Board grid;
  final Geometry geometry;
  final CellNames names;
  final @Nullable TrailClue[] clues;
  final @Nullable Cell[] givens;
  final List<RuleViolation> violations = new ArrayList<>();

  private final Variant variant;

  /** Takes what {@link TrailPuzzle#ofBoard} takes. */
  PictureParts(Variant variant, Board board) {
    this.variant = requireNonNull(variant, "variant");
    grid = gridOf(variant, board);
    picture = variant == Variant.EDGES ? board : Shapes.framed(grid);
    geometry = Geometry.of(grid, variant.steps);
    names = variant == Variant.HEX ? new CellNames(grid) : CellNames.SQUARES;
    clues = new TrailClue[geometry.cellCount() + 1];
    givens = new Cell[clues.length];
    for (int row = -1; row <= grid.rows(); row++) {
      for (int column = -1; column <= grid.columns(); column++) {
        int number = picture.numberAt(row + 1, column + 1);
        if (number > Board.EMPTY) {
          add(number, new Cell(row, column));
        }
      }
    }
    for (int number = 1; number < givens.length; number++) {
      Cell cell = givens[number];
      if (cell != null) {
        checkGiven(number, cell);
      }
    }
  }

  private static Board gridOf(Variant variant, Board board) {
    if (variant == Variant.EDGES
        && (board.hasHoles() || Math.min(board.rows(), board.columns()) < 4)) {
      throw new IllegalArgumentException(
          "A picture with a border is at least 4x4, and has no holes");
    }
    Board grid =
        variant == Variant.EDGES
            ? Shapes.inside(board)
            : variant == Variant.HEX ? Shapes.trimmed(board) : board;
    if (!Shapes.isWithinLimits(grid, variant == Variant.HEX)) {
      throw new IllegalArgumentException(
          "A trail has sides from 2 to 50, a width times height under 1,000 and two cells or more, unlike this one of "
              + grid.columns()
              + "x"
              + grid.rows());
    }
    return grid;
  }

  private void add(int number, Cell cell) {
    if (number >= givens.length) {
      violations.add(Violations.numberOutOfRange(number, geometry.cellCount(), cell));
    } else if (!geometry.contains(cell)) {
      TrailClue clue = new TrailClue(number, cell, geometry);
      TrailClue earlier = clues[number];
      if (earlier == null) {
        clues[number] = clue;
      } else {
        violations.add(Violations.repeatedClue(clue, earlier));
      }
    } else {
      Cell earlier = givens[number];
      if (earlier == null) {
        givens[number] = cell;
      } else {
        violations.add(Violations.alreadyPlaced(names, number, cell, earlier));
      }
    }
  }

  private void checkGiven(int number, Cell cell) {
    TrailClue clue = clues[number];
    if (clue != null && !clue.cells().contains(geometry.indexOf(cell))) {
      violations.add(Violations.offClueLine(clue, cell));
    }
    Cell before = givens[number - 1];
    if (before != null && !variant.touches(before, cell)) {
      violations.add(Violations.notTouching(names, number, cell, number - 1, before));
    }
  }
}
