/**
 * Micro Sudoku and Trail: rules, generators, solvers, hints and formats.
 *
 * <p>Start at {@link dev.gridpuzzle.trail.TrailGenerator} or {@link
 * dev.gridpuzzle.sudoku.SudokuGenerator}, and play through {@link dev.gridpuzzle.GameState}.
 *
 * <p>Unless its description says otherwise, every type is immutable and thread-safe, every returned
 * collection is unmodifiable, and a null argument throws {@link NullPointerException}. No method
 * returns null. Later releases may add constants to enums, and may reword English sentences.
 */
module dev.gridpuzzle {
  requires static org.jspecify;

  exports dev.gridpuzzle;
  exports dev.gridpuzzle.format;
  exports dev.gridpuzzle.sudoku;
  exports dev.gridpuzzle.trail;
  exports dev.gridpuzzle.verify;
}
