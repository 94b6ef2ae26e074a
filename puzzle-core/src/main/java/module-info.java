/**
 * Micro Sudoku and Trail: rules, generators, solvers, hints and formats.
 *
 * <p>Start at {@link dev.gridpuzzle.trail.TrailGenerator} or {@link
 * dev.gridpuzzle.sudoku.SudokuGenerator}, and play through a {@link dev.gridpuzzle.play.Session}.
 *
 * <pre>{@code
 * SavedGame<TrailState, TrailMove> game = SavedGame.ofTrail(TrailGenerator.standard().generate(7));
 * var result = game.play(new TrailMove.Place(6, new Cell(2, 4)));
 * result.rejection().ifPresent(violation -> System.out.println(violation.message()));
 * }</pre>
 *
 * <p>Unless its description says otherwise, every type is an immutable, thread-safe value that
 * equals another with the same content, every returned collection is unmodifiable, and a null
 * argument throws {@link NullPointerException}. No method returns null.
 *
 * <p>{@code Status}, {@code MoveResult}, {@code TrailMove} and {@code SudokuMove} are closed for
 * good. Later releases may add constants anywhere in the other enums, so store names and not
 * ordinals; may add default methods to interfaces; and may reword English sentences.
 */
module dev.gridpuzzle {
  requires static org.jspecify;

  exports dev.gridpuzzle;
  exports dev.gridpuzzle.book;
  exports dev.gridpuzzle.format;
  exports dev.gridpuzzle.play;
  exports dev.gridpuzzle.sudoku;
  exports dev.gridpuzzle.trail;
  exports dev.gridpuzzle.verify;
}
