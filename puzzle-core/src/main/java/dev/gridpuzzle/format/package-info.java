/**
 * Puzzles as text and as drawings. {@link dev.gridpuzzle.format.PuzzleReader} reads every format,
 * told apart by content; {@link dev.gridpuzzle.format.TrailFormat}, {@link
 * dev.gridpuzzle.format.SudokuFormat} and {@link dev.gridpuzzle.format.SavedGame} write them, with
 * {@code \n} as the line end; {@link dev.gridpuzzle.format.TrailBook} lays out pages.
 */
@NullMarked
package dev.gridpuzzle.format;

import org.jspecify.annotations.NullMarked;
