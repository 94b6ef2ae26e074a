package dev.gridpuzzle.format;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.sudoku.SudokuState;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.List;

/** What a text can hold. A later release may add kinds, so a switch needs a default. */
public sealed interface Content {
  /** {@return which puzzle this belongs to} */
  PuzzleKind kind();

  /**
   * A trail's picture or id. Numbers inside count as given, and a full grid without a border is a
   * puzzle with every number given and no clue.
   *
   * @param puzzle the puzzle
   */
  record Trail(TrailPuzzle puzzle) implements Content {
    /**
     * Wraps a puzzle.
     *
     * @param puzzle the puzzle
     */
    public Trail {
      requireNonNull(puzzle, "puzzle");
    }

    @Override
    public PuzzleKind kind() {
      return PuzzleKind.TRAIL;
    }
  }

  /**
   * A Micro Sudoku deal.
   *
   * @param puzzle the deal
   */
  record Sudoku(SudokuPuzzle puzzle) implements Content {
    /**
     * Wraps a deal.
     *
     * @param puzzle the deal
     */
    public Sudoku {
      requireNonNull(puzzle, "puzzle");
    }

    @Override
    public PuzzleKind kind() {
      return PuzzleKind.SUDOKU;
    }
  }

  /**
   * A legal Micro Sudoku board, without a deal.
   *
   * @param board the 3x3 board
   */
  record SudokuBoard(Board board) implements Content {
    /**
     * Wraps a board.
     *
     * @param board the board
     * @throws IllegalArgumentException if it is not 3x3, or has holes or {@link
     *     SudokuPuzzle#violations}
     */
    public SudokuBoard {
      if (!SudokuPuzzle.violations(board).isEmpty()) {
        throw new IllegalArgumentException("The board breaks a rule: " + board);
      }
    }

    @Override
    public PuzzleKind kind() {
      return PuzzleKind.SUDOKU;
    }
  }

  /**
   * A saved trail.
   *
   * @param game the game, with its moves replayed
   */
  record SavedTrail(SavedGame<TrailState, TrailMove> game) implements Content {
    /**
     * Wraps a game.
     *
     * @param game the game
     */
    public SavedTrail {
      requireNonNull(game, "game");
    }

    @Override
    public PuzzleKind kind() {
      return PuzzleKind.TRAIL;
    }
  }

  /**
   * A saved game of Micro Sudoku.
   *
   * @param game the game, with its moves replayed
   */
  record SavedSudoku(SavedGame<SudokuState, SudokuMove> game) implements Content {
    /**
     * Wraps a game.
     *
     * @param game the game
     */
    public SavedSudoku {
      requireNonNull(game, "game");
    }

    @Override
    public PuzzleKind kind() {
      return PuzzleKind.SUDOKU;
    }
  }

  /**
   * A board or saved game that could be read, but breaks a rule.
   *
   * @param kind which puzzle it belongs to
   * @param violations every rule that a board breaks, or the first that a saved move does
   */
  record Illegal(PuzzleKind kind, List<RuleViolation> violations) implements Content {
    /**
     * Lists broken rules.
     *
     * @param kind which puzzle they belong to
     * @param violations at least one; the list is copied
     * @throws IllegalArgumentException if there is none
     */
    public Illegal {
      requireNonNull(kind, "kind");
      violations = List.copyOf(violations);
      if (violations.isEmpty()) {
        throw new IllegalArgumentException("An illegal board breaks at least one rule");
      }
    }
  }
}
