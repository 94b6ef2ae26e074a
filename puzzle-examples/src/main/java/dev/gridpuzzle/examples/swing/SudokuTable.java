package dev.gridpuzzle.examples.swing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Placement;
import dev.gridpuzzle.format.SavedGame;
import dev.gridpuzzle.sudoku.SudokuAdvisor;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuState;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class SudokuTable implements Table<SudokuState, SudokuMove> {
  @Override
  public SavedGame<SudokuState, SudokuMove> generate(long seed) {
    return SavedGame.ofSudoku(SudokuGenerator.standard().generate(seed));
  }

  @Override
  public SavedGame<SudokuState, SudokuMove> parse(String text) {
    return SavedGame.parseSudoku(text);
  }

  @Override
  public int numberBeside(SudokuState state, Cell place) {
    return state
        .offer()
        .map(offer -> Map.of(new Cell(-1, 0), offer.first(), new Cell(-1, 2), offer.second()))
        .orElse(Map.of())
        .getOrDefault(place, Board.EMPTY);
  }

  @Override
  public String prompt(SudokuState state) {
    return "Click one of the two numbers, then a cell. Passes left: " + state.passesLeft() + ".";
  }

  @Override
  public SudokuMove place(int number, Cell cell) {
    return new SudokuMove.Place(number, cell);
  }

  @Override
  public Optional<SudokuMove> erase(int number) {
    return Optional.empty();
  }

  @Override
  public Optional<SudokuMove> pass() {
    return Optional.of(new SudokuMove.Pass());
  }

  @Override
  public Advice hint(History<SudokuState, SudokuMove> history) {
    return SudokuAdvisor.hint(history.state())
        .map(
            hint ->
                new Advice(
                    hint.message(),
                    hint.move() instanceof Placement place ? List.of(place.cell()) : List.of()))
        .orElse(new Advice("The game is over.", List.of()));
  }
}
