package dev.gridpuzzle.sudoku;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game of Micro Sudoku at the start of a round. It is lost at the fourth pass, or when a short
 * deal runs out. States are equal if their deals, boards and rounds are.
 */
public final class SudokuState implements GameState<SudokuState, SudokuMove> {
  private static final Board EMPTY_BOARD = Board.of(3, 3, new int[Packed.CELLS]);

  private final SudokuPuzzle puzzle;
  private final Board board;
  private final int round;
  private final int passes;

  private SudokuState(SudokuPuzzle puzzle, Board board, int round, int passes) {
    this.puzzle = puzzle;
    this.board = board;
    this.round = round;
    this.passes = passes;
  }

  /**
   * {@return a new game, which is the empty board in round 0}
   *
   * @param puzzle the deal to play
   */
  public static SudokuState of(SudokuPuzzle puzzle) {
    return new SudokuState(requireNonNull(puzzle, "puzzle"), EMPTY_BOARD, 0, 0);
  }

  /** {@return the whole deal, which includes the offers that a player has not yet seen} */
  public SudokuPuzzle puzzle() {
    return puzzle;
  }

  @Override
  public Board board() {
    return board;
  }

  /** {@return the round, from 0, which is the count of moves played} */
  public int round() {
    return round;
  }

  /** {@return the passes made, from 0 to 4} */
  public int passesUsed() {
    return passes;
  }

  /** {@return the passes that can still be made without losing, from 3 to 0} */
  public int passesLeft() {
    return Math.max(0, SudokuPuzzle.MAX_PASSES - passes);
  }

  /** {@return this round's numbers, or empty if the game is over} */
  public Optional<SudokuOffer> offer() {
    return status() == Status.PLAYING ? Optional.of(puzzle.offers().get(round)) : Optional.empty();
  }

  @Override
  public Status status() {
    if (board.isFull()) {
      return Status.WON;
    }
    boolean lost = passes > SudokuPuzzle.MAX_PASSES || round == puzzle.offers().size();
    return lost ? Status.LOST : Status.PLAYING;
  }

  /**
   * {@return exactly the moves that {@link #play} accepts, each once} The placements come first, by
   * row, column and number, and then the pass.
   */
  @Override
  public List<SudokuMove> legalMoves() {
    Optional<SudokuOffer> offer = offer();
    if (offer.isEmpty()) {
      return List.of();
    }
    List<SudokuMove> moves = new ArrayList<>();
    int packed = Packed.of(board);
    for (int cell = 0; cell < Packed.CELLS; cell++) {
      for (int number = 1; number <= SudokuPuzzle.LAST_NUMBER; number++) {
        if (offer.get().contains(number) && Packed.fits(packed, cell, number)) {
          moves.add(new SudokuMove.Place(number, new Cell(cell / 3, cell % 3)));
        }
      }
    }
    moves.add(new SudokuMove.Pass());
    return List.copyOf(moves);
  }

  /**
   * {@return the next round's state, or the first {@link SudokuRule} that a move breaks}
   *
   * @param move the move to try
   */
  @Override
  public MoveResult<SudokuState> play(SudokuMove move) {
    requireNonNull(move, "move");
    if (status() != Status.PLAYING) {
      return new MoveResult.Rejected<>(SudokuRule.GAME_OVER.violation(List.of(), List.of()));
    }
    if (!(move instanceof SudokuMove.Place place)) {
      return new MoveResult.Accepted<>(new SudokuState(puzzle, board, round + 1, passes + 1));
    }
    RuleViolation violation = checkPlacement(place.number(), place.cell());
    if (violation != null) {
      return new MoveResult.Rejected<>(violation);
    }
    Board next = board.with(place.cell(), place.number());
    return new MoveResult.Accepted<>(new SudokuState(puzzle, next, round + 1, passes));
  }

  /**
   * {@return why a number cannot be placed anywhere, or empty if it can} A game that asks for a
   * number and then for its cell checks it here.
   *
   * @param number any number
   */
  public Optional<RuleViolation> checkChoice(int number) {
    if (status() != Status.PLAYING) {
      return Optional.of(SudokuRule.GAME_OVER.violation(List.of(), List.of()));
    }
    if (!puzzle.offers().get(round).contains(number)) {
      return Optional.of(notOffered(number));
    }
    return Lists.filter(board.cells(), cell -> checkPlacement(number, cell) == null).isEmpty()
        ? Optional.of(SudokuRule.FITS_NOWHERE.violation(List.of(number), List.of()))
        : Optional.empty();
  }

  private @Nullable RuleViolation checkPlacement(int number, Cell cell) {
    if (!puzzle.offers().get(round).contains(number)) {
      return notOffered(number);
    }
    if (!board.contains(cell)) {
      return SudokuRule.CELL_OUT_OF_RANGE.violation(List.of(), List.of(cell));
    }
    if (board.numberAt(cell) != Board.EMPTY) {
      return SudokuRule.CELL_TAKEN.violation(List.of(board.numberAt(cell)), List.of(cell));
    }
    List<Cell> equal = new ArrayList<>(neighboursHolding(board, cell, number));
    equal.add(0, cell);
    return equal.size() == 1 ? null : SudokuRule.EQUAL_NEIGHBOURS.violation(List.of(number), equal);
  }

  private RuleViolation notOffered(int number) {
    SudokuOffer offer = puzzle.offers().get(round);
    List<Integer> numbers = List.of(number, offer.first(), offer.second());
    return SudokuRule.NUMBER_NOT_OFFERED.violation(numbers, List.of());
  }

  static List<Cell> neighboursHolding(Board board, Cell cell, int number) {
    List<Cell> same = Lists.filter(board.cells(), other -> board.numberAt(other) == number);
    return Lists.filter(
        same, at -> Math.abs(at.row() - cell.row()) + Math.abs(at.column() - cell.column()) == 1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuState that
        && round == that.round
        && board.equals(that.board)
        && puzzle.equals(that.puzzle);
  }

  @Override
  public int hashCode() {
    return Objects.hash(puzzle, board, round);
  }

  @Override
  public String toString() {
    return "SudokuState[round " + round + ": " + board + "]";
  }
}
