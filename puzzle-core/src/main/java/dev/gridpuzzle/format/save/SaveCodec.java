package dev.gridpuzzle.format.save;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.Timeline;
import dev.gridpuzzle.format.id.DealId;
import dev.gridpuzzle.format.id.TrailId;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import org.jspecify.annotations.Nullable;

/**
 * What differs between the two puzzles in a saved game: the id, the range of marks, and the moves
 * that can be read.
 */
public interface SaveCodec<S extends GameState<S, M>, M extends Move> {
  static SaveCodec<TrailState, TrailMove> trail() {
    return new ForTrail();
  }

  static SaveCodec<SudokuState, SudokuMove> sudoku() {
    return new ForSudoku();
  }

  Subject subject();

  String id(S state);

  int size(S state);

  int lastNumber(S state);

  /** Returns the move that a word and its numbers name, or null. */
  @Nullable M read(String word, int[] numbers);

  Opened wrap(Timeline<S, M> timeline, Details details);

  default boolean takesLetters(S state) {
    return subject() == Subject.TRAIL && Notation.LETTERS.reaches(lastNumber(state));
  }

  default boolean takesMark(S state, Cell cell, int number) {
    return number >= 1
        && number <= lastNumber(state)
        && cell.row() >= 0
        && cell.column() >= 0
        && Math.max(cell.row(), cell.column()) < size(state);
  }

  default void requireMarks(S state, PencilMarks marks) {
    for (Cell cell : marks.cells()) {
      for (int number : marks.at(cell)) {
        if (!takesMark(state, cell, number)) {
          throw new IllegalArgumentException("This game has no mark " + number + " in " + cell);
        }
      }
    }
  }

  final class ForTrail implements SaveCodec<TrailState, TrailMove> {
    @Override
    public Subject subject() {
      return Subject.TRAIL;
    }

    @Override
    public String id(TrailState state) {
      return TrailId.write(state.puzzle());
    }

    @Override
    public int size(TrailState state) {
      return state.puzzle().size();
    }

    @Override
    public int lastNumber(TrailState state) {
      return state.puzzle().lastNumber();
    }

    @Override
    public @Nullable TrailMove read(String word, int[] numbers) {
      if (word.equals("place") && numbers.length == 3) {
        return new TrailMove.Place(numbers[0], new Cell(numbers[1], numbers[2]));
      }
      return word.equals("erase") && numbers.length == 1 ? new TrailMove.Erase(numbers[0]) : null;
    }

    @Override
    public Opened wrap(Timeline<TrailState, TrailMove> timeline, Details details) {
      return new Opened.Trail(timeline, details);
    }
  }

  final class ForSudoku implements SaveCodec<SudokuState, SudokuMove> {
    @Override
    public Subject subject() {
      return Subject.SUDOKU;
    }

    @Override
    public String id(SudokuState state) {
      return DealId.write(state.puzzle());
    }

    @Override
    public int size(SudokuState state) {
      return SudokuPuzzle.SIZE;
    }

    @Override
    public int lastNumber(SudokuState state) {
      return SudokuPuzzle.LAST_NUMBER;
    }

    @Override
    public @Nullable SudokuMove read(String word, int[] numbers) {
      if (word.equals("place") && numbers.length == 3) {
        return new SudokuMove.Place(numbers[0], new Cell(numbers[1], numbers[2]));
      }
      return word.equals("pass") && numbers.length == 0 ? new SudokuMove.Pass() : null;
    }

    @Override
    public Opened wrap(Timeline<SudokuState, SudokuMove> timeline, Details details) {
      return new Opened.Sudoku(timeline, details);
    }
  }
}
