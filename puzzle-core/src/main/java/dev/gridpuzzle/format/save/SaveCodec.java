package dev.gridpuzzle.format.save;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.PencilMarks;
import dev.gridpuzzle.format.id.DealId;
import dev.gridpuzzle.format.id.TrailId;
import dev.gridpuzzle.format.text.Subject;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailState;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What a saved game must know of its puzzle, whichever kind that is.
 *
 * @param moves gives the move that a word and its numbers name, or null
 */
public record SaveCodec<M extends Move>(
    Subject subject,
    int version,
    String id,
    Board board,
    int lastNumber,
    BiPredicate<Cell, Cell> linkable,
    BiFunction<String, int[], @Nullable M> moves) {
  public static SaveCodec<TrailMove> of(TrailState start) {
    String id = TrailId.write(start.puzzle());
    return new SaveCodec<>(
        Subject.TRAIL,
        start.puzzle().isSmallSquare() ? SaveWriter.FOR_SMALL_SQUARES : SaveWriter.VERSION,
        id,
        start.board(),
        start.puzzle().lastNumber(),
        start.puzzle().variant()::touches,
        SaveCodec::trailMove);
  }

  public static SaveCodec<SudokuMove> of(SudokuState start) {
    String id = DealId.write(start.puzzle());
    return new SaveCodec<>(
        Subject.SUDOKU,
        SaveWriter.FOR_SMALL_SQUARES,
        id,
        start.board(),
        SudokuPuzzle.LAST_NUMBER,
        (first, second) -> false,
        SaveCodec::sudokuMove);
  }

  private static @Nullable TrailMove trailMove(String word, int[] numbers) {
    if (word.equals("place") && numbers.length == 3) {
      return new TrailMove.Place(numbers[0], new Cell(numbers[1], numbers[2]));
    }
    return word.equals("erase") && numbers.length == 1 ? new TrailMove.Erase(numbers[0]) : null;
  }

  private static @Nullable SudokuMove sudokuMove(String word, int[] numbers) {
    if (word.equals("place") && numbers.length == 3) {
      return new SudokuMove.Place(numbers[0], new Cell(numbers[1], numbers[2]));
    }
    return word.equals("pass") && numbers.length == 0 ? new SudokuMove.Pass() : null;
  }

  public boolean takesLetters() {
    return subject == Subject.TRAIL && Notation.LETTERS.reaches(lastNumber);
  }

  boolean takesMark(Cell cell, int number) {
    return number >= 1 && number <= lastNumber && board.contains(cell);
  }

  boolean takesLink(Cell first, Cell second) {
    return board.contains(first) && board.contains(second) && linkable.test(first, second);
  }

  public void requireMarks(PencilMarks marks) {
    for (PencilMarks.Link link : marks.links()) {
      if (!takesLink(link.first(), link.second())) {
        throw new IllegalArgumentException("This game cannot have the " + link);
      }
    }
    for (Cell cell : marks.cells()) {
      for (int number : marks.at(cell)) {
        if (!takesMark(cell, number)) {
          throw new IllegalArgumentException("This game has no mark " + number + " in " + cell);
        }
      }
    }
  }
}
