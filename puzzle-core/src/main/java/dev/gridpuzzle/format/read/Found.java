package dev.gridpuzzle.format.read;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.format.save.Opened;
import dev.gridpuzzle.sudoku.SudokuPuzzle;

/** What the reader can find. The rules are not yet checked, except in a saved game. */
public sealed interface Found {
  /** A trail with its border. */
  record Picture(Board picture) implements Found {}

  record Deal(SudokuPuzzle deal) implements Found {}

  record ThreeByThree(Board board) implements Found {}

  record Save(Opened opened) implements Found {}
}
