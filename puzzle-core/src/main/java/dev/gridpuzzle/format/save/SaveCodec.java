package dev.gridpuzzle.format;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import org.jspecify.annotations.Nullable;

/** What differs between the two puzzles in a saved game: the id and the words for moves. */
interface SaveCodec<S extends GameState<S, M>, M extends Move> {
  SaveCodec<TrailState, TrailMove> TRAIL = new ForTrail();
  SaveCodec<SudokuState, SudokuMove> SUDOKU = new ForSudoku();

  PuzzleKind kind();

  String id(S state);

  int lastNumber(S state);

  String write(M move);

  /** Returns the move that a word and its numbers name, or null. */
  @Nullable M read(String word, int[] numbers);

  Content wrap(SavedGame<S, M> game);

  private static String place(int number, Cell cell) {
    return "place " + number + " " + cell.row() + " " + cell.column();
  }

  final class ForTrail implements SaveCodec<TrailState, TrailMove> {
    @Override
    public PuzzleKind kind() {
      return PuzzleKind.TRAIL;
    }

    @Override
    public String id(TrailState state) {
      return TrailFormat.id(state.puzzle());
    }

    @Override
    public int lastNumber(TrailState state) {
      return state.puzzle().lastNumber();
    }

    @Override
    public String write(TrailMove move) {
      return move instanceof TrailMove.Place place
          ? place(place.number(), place.cell())
          : "erase " + move.number();
    }

    @Override
    public @Nullable TrailMove read(String word, int[] numbers) {
      if (word.equals("place") && numbers.length == 3) {
        return new TrailMove.Place(numbers[0], new Cell(numbers[1], numbers[2]));
      }
      return word.equals("erase") && numbers.length == 1 ? new TrailMove.Erase(numbers[0]) : null;
    }

    @Override
    public Content wrap(SavedGame<TrailState, TrailMove> game) {
      return new Content.SavedTrail(game);
    }
  }

  final class ForSudoku implements SaveCodec<SudokuState, SudokuMove> {
    @Override
    public PuzzleKind kind() {
      return PuzzleKind.SUDOKU;
    }

    @Override
    public String id(SudokuState state) {
      return SudokuFormat.id(state.puzzle());
    }

    @Override
    public int lastNumber(SudokuState state) {
      return SudokuPuzzle.LAST_NUMBER;
    }

    @Override
    public String write(SudokuMove move) {
      return move instanceof SudokuMove.Place place ? place(place.number(), place.cell()) : "pass";
    }

    @Override
    public @Nullable SudokuMove read(String word, int[] numbers) {
      if (word.equals("place") && numbers.length == 3) {
        return new SudokuMove.Place(numbers[0], new Cell(numbers[1], numbers[2]));
      }
      return word.equals("pass") && numbers.length == 0 ? new SudokuMove.Pass() : null;
    }

    @Override
    public Content wrap(SavedGame<SudokuState, SudokuMove> game) {
      return new Content.SavedSudoku(game);
    }
  }
}
