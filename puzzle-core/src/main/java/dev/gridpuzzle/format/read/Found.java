package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Message;
import dev.gridpuzzle.format.id.TrailCells;
import dev.gridpuzzle.format.save.Opened;
import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import org.jspecify.annotations.Nullable;

/** What the reader can find. The rules are not yet checked, except in a saved game. */
public sealed interface Found {
  /**
   * A trail.
   *
   * @param form whether it was written with a border
   * @param couldBeBorderless whether the same cells also make a legal grid without border
   * @param otherReading names another size or shape that the rows may have been meant to have
   * @param variantAssumed whether it is a hidoku only because nothing named a variant
   */
  record Trail(
      TrailCells cells,
      Form form,
      boolean couldBeBorderless,
      @Nullable Message otherReading,
      boolean variantAssumed)
      implements Found {
    Trail orElse(Message other) {
      return new Trail(cells, form, couldBeBorderless, other, variantAssumed);
    }
  }

  record Deal(SudokuPuzzle deal) implements Found {}

  record ThreeByThree(Board board) implements Found {}

  record Save(Opened opened) implements Found {}

  /** A damaged block. It is not thrown, which would take most of the time spent on junk. */
  record Damaged(Fault fault, boolean isJunk) implements Found {}

  /** Returns what the cells were taken for, or null for a saved game. */
  default @Nullable Form form() {
    return this instanceof Deal
        ? Form.DEAL
        : this instanceof ThreeByThree ? Form.THREE_BY_THREE : null;
  }

  /** A grid in a blank border is the same puzzle, whether or not that border was written. */
  default boolean isSameBoard(Found other) {
    return (this instanceof Trail one && other instanceof Trail two)
        ? one.cells.equals(two.cells)
        : equals(other);
  }
}
