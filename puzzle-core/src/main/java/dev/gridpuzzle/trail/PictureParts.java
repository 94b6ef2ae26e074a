package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.trail.engine.Masks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A picture taken apart into clues and givens by number, with every rule that it breaks. */
final class PictureParts {
  final int size;
  final @Nullable TrailClue[] clues;
  final @Nullable Cell[] givens;
  final List<RuleViolation> violations = new ArrayList<>();

  PictureParts(Board picture) {
    if (picture.rows() != picture.columns()) {
      throw new IllegalArgumentException(
          "A picture is square, not " + picture.rows() + "x" + picture.columns());
    }
    size = TrailPuzzle.checkSize(picture.rows() - 2);
    clues = new TrailClue[size * size + 1];
    givens = new Cell[size * size + 1];
    for (int row = -1; row <= size; row++) {
      for (int column = -1; column <= size; column++) {
        int number = picture.numberAt(row + 1, column + 1);
        if (number != Board.EMPTY) {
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

  private void add(int number, Cell cell) {
    if (number >= givens.length) {
      violations.add(Violations.numberOutOfRange(number, size * size, cell));
    } else if (Math.min(cell.row(), cell.column()) < 0
        || Math.max(cell.row(), cell.column()) == size) {
      TrailClue clue = new TrailClue(number, cell, size);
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
        violations.add(Violations.alreadyPlaced(number, cell, earlier));
      }
    }
  }

  private void checkGiven(int number, Cell cell) {
    TrailClue clue = clues[number];
    if (clue != null && (clue.mask() & Masks.of(cell)) == 0) {
      violations.add(Violations.offClueLine(clue, cell));
    }
    Cell before = givens[number - 1];
    if (before != null && !before.touches(cell)) {
      violations.add(Violations.notTouching(number, cell, number - 1, before));
    }
  }
}
