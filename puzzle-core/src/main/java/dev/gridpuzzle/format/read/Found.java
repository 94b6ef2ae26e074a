package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.format.save.Opened;
import dev.gridpuzzle.format.text.Form;
import dev.gridpuzzle.sudoku.SudokuPuzzle;

/** What the reader can find. The rules are not yet checked, except in a saved game. */
public sealed interface Found {
  /**
   * A trail's picture, with a blank border if it was written without one.
   *
   * @param form whether it was written with a border
   * @param couldBeBorderless whether the same cells also make a legal grid without border
   */
  record Trail(Board picture, Form form, boolean couldBeBorderless) implements Found {}

  record Deal(SudokuPuzzle deal) implements Found {}

  record ThreeByThree(Board board) implements Found {}

  record Save(Opened opened) implements Found {}
}
