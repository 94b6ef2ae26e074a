package dev.gridpuzzle.internal;

/**
 * The English catalogue. It is a class and no resource, because only classes load on every platform
 * and are left out of a program that does not use them.
 */
public final class EnglishWords {
  public static final String CATALOGUE =
      """
      # Pieces of sentences
      list.comma = {first}, {second}
      list.and = {first} and {second}
      list.or = {first} or {second}
      cell = row {row}, column {column}
      line.row = in row {row}
      line.column = in column {column}
      line.falling = on the diagonal from the top left
      line.rising = on the diagonal from the top right

      # The rules of a trail
      trail.game-over = The game is already won.
      trail.number-out-of-range = {number} is out of range: this grid holds {first} to {last}.
      trail.cell-out-of-range = There is no {cell}: both run from 1 to {size}.
      trail.cell-taken = The cell in {cell} is already taken by {number}.
      trail.number-already-placed = {number} is already placed in {cell}.
      trail.off-clue-line = {number} must be on its clue's line, {line}.
      trail.not-touching = {number} must touch {other}, which is in {cell}.
      trail.number-not-placed = {number} is not on the board.
      trail.given-number = {number} is given, so it stays.
      trail.repeated-clue = The clue {number} stands twice on the border, putting it {first} and {second}.

      # The rules of Micro Sudoku
      sudoku.game-over = The game is over.
      sudoku.number-not-offered = The number {number} was not offered. Choose {offer}, or pass.
      sudoku.fits-nowhere = The number {number} fits nowhere on the board. Choose again, or pass.
      sudoku.cell-out-of-range = Invalid row or column
      sudoku.cell-taken = That cell is already taken.
      sudoku.equal-neighbours = Value cannot be next to same value
      sudoku.number-out-of-range = The number {number} is out of range: the board holds 1 to 4.

      # A session
      play.nothing-to-undo = There is no move to take back.
      play.nothing-to-redo = There is no move to redo.
      play.no-undo = A move cannot be taken back: that would reveal the coming offers.
      play.no-check = There is no check or solution: they would reveal the coming offers.
      play.on-border = That is the border. Choose a cell inside the grid.
      play.mark-needs-empty-cell = Only an empty cell takes pencil marks.
      play.mark-out-of-range = Marks run from {first} to {last}.
      play.no-solution-found = No solution was found.
      ending.won = You win!!
      ending.fourth-pass = That was the fourth pass.
      ending.deal-ran-out = The deal has run out of numbers.
      outlook.solved = The grid is complete.
      outlook.completable = This position can still be completed.
      outlook.dead-end = This position can no longer be completed.
      outlook.undecided = The search reached its step limit, so this position is undecided.
      round.place = Round {round} offers {first}, {second}: place {number} in {cell}.
      round.pass = Round {round} offers {first}, {second}: pass.
      loss.hopeless = This deal could not have been won.
      loss.last-chance = You could still have won in round {round}:
      saved.move = Move {move}, on line {line}: {violation}
      """;

  private EnglishWords() {}
}
