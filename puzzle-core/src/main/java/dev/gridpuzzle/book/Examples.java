package dev.gridpuzzle.book;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.util.function.Predicate;

/** Finds the small, easy puzzle by which a book explains its rules. */
final class Examples {
  private static final int SIZE = TrailPuzzle.MIN_SIZE;
  private static final int FIRST_SEED = 1;
  private static final int SEEDS_TRIED = 100;

  private Examples() {}

  /** Passes over a puzzle that would give away one of the book's answers, as long as it can. */
  static TrailPuzzle find(boolean withClues, Predicate<Board> isInBook) {
    for (int seed = FIRST_SEED; ; seed++) {
      TrailPuzzle puzzle =
          TrailGenerator.standard().withSize(SIZE).withLevel(2).generate(seed).puzzle();
      Board solution = TrailSolver.complete(TrailState.of(puzzle)).orElseThrow();
      if (!isInBook.test(solution) || seed == FIRST_SEED + SEEDS_TRIED) {
        return withClues ? puzzle : withoutClues(solution);
      }
    }
  }

  /** Takes numbers out of a full grid, but for the two ends, as long as the puzzle stays easy. */
  private static TrailPuzzle withoutClues(Board solution) {
    Board givens = solution;
    for (Cell cell : solution.cells()) {
      int number = solution.numberAt(cell);
      Board fewer = givens.with(cell, Board.EMPTY);
      if (number != 1 && number != SIZE * SIZE && isEasy(fewer)) {
        givens = fewer;
      }
    }
    return TrailPuzzle.ofGivens(givens);
  }

  private static boolean isEasy(Board givens) {
    return TrailSolver.analyze(TrailPuzzle.ofGivens(givens)).difficulty().orElse(null)
        == Difficulty.EASY;
  }
}
