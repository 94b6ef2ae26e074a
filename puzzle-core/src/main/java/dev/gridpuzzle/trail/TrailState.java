package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Singles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A trail with some numbers placed. Numbers may be placed in any order, and a move that keeps the
 * rules is accepted even if it spoils the solution. A trail is never {@link Status#LOST}. States
 * are equal if their puzzles and boards are.
 */
public final class TrailState implements GameState<TrailState, TrailMove> {
  private final TrailPuzzle puzzle;

  /** The cells row by row. A long history holds many states, so they are kept small. */
  private final byte[] numbers;

  private TrailState(TrailPuzzle puzzle, byte[] numbers) {
    this.puzzle = puzzle;
    this.numbers = numbers;
  }

  /**
   * {@return a new game, with only the given numbers placed}
   *
   * @param puzzle the puzzle to play
   */
  public static TrailState of(TrailPuzzle puzzle) {
    Board givens = puzzle.givens();
    byte[] numbers = new byte[puzzle.lastNumber()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = (byte) givens.numberAt(i / puzzle.size(), i % puzzle.size());
    }
    return new TrailState(puzzle, numbers);
  }

  /** {@return the puzzle being played} */
  public TrailPuzzle puzzle() {
    return puzzle;
  }

  /** {@return the inner grid} */
  @Override
  public Board board() {
    int[] wide = new int[numbers.length];
    for (int i = 0; i < wide.length; i++) {
      wide[i] = numbers[i];
    }
    return Board.of(puzzle.size(), puzzle.size(), wide);
  }

  /** {@return the {@link TrailPuzzle#picture}, border included, with the player's numbers added} */
  public Board picture() {
    Board picture = puzzle.picture();
    Board board = board();
    for (Cell cell : board.cells()) {
      picture = picture.with(new Cell(cell.row() + 1, cell.column() + 1), board.numberAt(cell));
    }
    return picture;
  }

  @Override
  public Status status() {
    for (byte number : numbers) {
      if (number == Board.EMPTY) {
        return Status.PLAYING;
      }
    }
    return Status.WON;
  }

  /**
   * {@return a number's cell, or empty if it is not placed}
   *
   * @param number any number
   */
  public Optional<Cell> cellOf(int number) {
    int size = puzzle.size();
    for (int i = 0; number != Board.EMPTY && i < size * size; i++) {
      if (numbers[i] == number) {
        return Optional.of(new Cell(i / size, i % size));
      }
    }
    return Optional.empty();
  }

  /**
   * Lists the cells that the rules leave to a number: the empty ones on its clue's line that touch
   * its predecessor and successor where those are placed.
   *
   * @param number any number
   * @return the cells, row by row; a placed number's own cell; none for a number out of range
   */
  public List<Cell> openCells(int number) {
    return puzzle.holds(number) ? Masks.cells(Singles.openCells(position())[number]) : List.of();
  }

  /**
   * {@return exactly the moves that {@link #play} accepts} The placements come first, by number and
   * then row by row, and then the erasures by number.
   */
  @Override
  public List<TrailMove> legalMoves() {
    long[] position = position();
    long[] open = Singles.openCells(position);
    List<TrailMove> placements = new ArrayList<>();
    List<TrailMove> erasures = new ArrayList<>();
    for (int number = 1; number <= puzzle.lastNumber(); number++) {
      if (!Masks.isSingle(position[number])) {
        for (Cell cell : Masks.cells(open[number])) {
          placements.add(new TrailMove.Place(number, cell));
        }
      } else if (!puzzle.isGiven(number)) {
        erasures.add(new TrailMove.Erase(number));
      }
    }
    placements.addAll(erasures);
    return status() == Status.WON ? List.of() : List.copyOf(placements);
  }

  /**
   * {@return the next state, or the first {@link TrailRule} that a move breaks}
   *
   * @param move the move to try
   */
  @Override
  public MoveResult<TrailState> play(TrailMove move) {
    int number = move.number();
    if (status() == Status.WON) {
      return new MoveResult.Rejected<>(Violations.gameOver());
    }
    if (!puzzle.holds(number)) {
      return new MoveResult.Rejected<>(Violations.numberOutOfRange(number, puzzle.lastNumber()));
    }
    if (move instanceof TrailMove.Place place) {
      RuleViolation violation = checkPlacement(number, place.cell());
      return violation == null
          ? accept(place.cell(), number)
          : new MoveResult.Rejected<>(violation);
    }
    Optional<Cell> cell = cellOf(number);
    if (cell.isEmpty()) {
      return new MoveResult.Rejected<>(Violations.notPlaced(number));
    }
    return puzzle.isGiven(number)
        ? new MoveResult.Rejected<>(Violations.given(number, cell.get()))
        : accept(cell.get(), Board.EMPTY);
  }

  /**
   * {@return why a number cannot be placed, or empty if it is one of those still missing} A game
   * that asks for a number and then for its cell checks it here.
   *
   * @param number any number
   */
  public Optional<RuleViolation> checkChoice(int number) {
    if (!puzzle.holds(number)) {
      return Optional.of(Violations.numberOutOfRange(number, puzzle.lastNumber()));
    }
    return cellOf(number).map(cell -> Violations.alreadyPlaced(number, cell, cell));
  }

  private MoveResult<TrailState> accept(Cell cell, int number) {
    byte[] next = numbers.clone();
    next[cell.row() * puzzle.size() + cell.column()] = (byte) number;
    return new MoveResult.Accepted<>(new TrailState(puzzle, next));
  }

  private @Nullable RuleViolation checkPlacement(int number, Cell cell) {
    Board board = board();
    if (!board.contains(cell)) {
      return Violations.cellOutOfRange(cell, puzzle.size());
    }
    if (board.numberAt(cell) != Board.EMPTY) {
      return Violations.cellTaken(cell, board.numberAt(cell));
    }
    Optional<Cell> earlier = cellOf(number);
    if (earlier.isPresent()) {
      return Violations.alreadyPlaced(number, cell, earlier.get());
    }
    if ((puzzle.lineOf(number) & Masks.of(cell)) == 0) {
      return Violations.offClueLine(puzzle.clue(number).orElseThrow(), cell);
    }
    for (int neighbour : new int[] {number - 1, number + 1}) {
      Optional<Cell> there = cellOf(neighbour);
      if (there.isPresent() && !there.get().touches(cell)) {
        return Violations.notTouching(number, cell, neighbour, there.get());
      }
    }
    return null;
  }

  /** Returns the engine's view of this state, in an array of the caller's own. */
  long[] position() {
    long[] position = puzzle.position().clone();
    for (int i = 0; i < numbers.length; i++) {
      if (numbers[i] != Board.EMPTY) {
        position[numbers[i]] = 1L << Masks.index(i / puzzle.size(), i % puzzle.size());
      }
    }
    return position;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailState that
        && Arrays.equals(numbers, that.numbers)
        && puzzle.equals(that.puzzle);
  }

  @Override
  public int hashCode() {
    return 31 * puzzle.hashCode() + Arrays.hashCode(numbers);
  }

  @Override
  public String toString() {
    return "TrailState[" + picture() + "]";
  }
}
