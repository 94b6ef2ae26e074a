package dev.gridpuzzle.sudoku;

import dev.gridpuzzle.GameContract;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.testing.Fixtures;
import java.util.ArrayList;
import java.util.List;

class SudokuContractTest extends GameContract<SudokuState, SudokuMove> {
  @Override
  protected SavedGame<SudokuState, SudokuMove> newGame(int seed) {
    return SavedGame.ofSudoku(SudokuGenerator.standard().generate(seed));
  }

  @Override
  protected SavedGame<SudokuState, SudokuMove> load(String text) {
    return SavedGame.parseSudoku(text);
  }

  @Override
  protected List<SudokuMove> conceivableMoves() {
    List<SudokuMove> moves = new ArrayList<>();
    for (int cell = 0; cell < 25; cell++) {
      for (int number = 0; number <= 5; number++) {
        moves.add(Fixtures.put(number, cell / 5 - 1, cell % 5 - 1));
      }
    }
    moves.add(new SudokuMove.Pass());
    return moves;
  }

  @Override
  protected List<SudokuMove> winningMoves(SudokuState start) {
    return SudokuSolver.solve(start).orElseThrow();
  }
}
