package dev.gridpuzzle.trail;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Position;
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

  /** A long history holds many states, so they share the rows that a move leaves alone. */
  private final short[][] rows;

  private final int missing;

  private TrailState(TrailPuzzle puzzle, short[][] rows, int missing) {
    this.puzzle = puzzle;
    this.rows = rows;
    this.missing = missing;
  }

  /**
   * {@return a new game, with only the given numbers placed}
   *
   * @param puzzle the puzzle to play
   */
  public static TrailState of(TrailPuzzle puzzle) {
    Board givens = puzzle.givens();
    short[][] rows = new short[givens.rows()][givens.columns()];
    int missing = 0;
    for (int row = 0; row < givens.rows(); row++) {
      for (int column = 0; column < givens.columns(); column++) {
        rows[row][column] = (short) givens.numberAt(row, column);
        missing += rows[row][column] == Board.EMPTY ? 1 : 0;
      }
    }
    return new TrailState(puzzle, rows, missing);
  }

  /** {@return the puzzle being played} */
  public TrailPuzzle puzzle() {
    return puzzle;
  }

  /** {@return the inner grid} */
  @Override
  public Board board() {
    return drawnOn(0);
  }

  /** {@return the {@link TrailPuzzle#picture}, border included, with the player's numbers added} */
  public Board picture() {
    return drawnOn(1);
  }

  /** Copies the puzzle's picture with a border of some thickness, and the numbers inside it. */
  private Board drawnOn(int border) {
    int height = puzzle.height() + 2 * border;
    int width = puzzle.width() + 2 * border;
    int[] numbers = new int[height * width];
    for (int i = 0; border > 0 && i < numbers.length; i++) {
      numbers[i] = puzzle.picture().numberAt(i / width, i % width);
    }
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows[row].length; column++) {
        numbers[(row + border) * width + column + border] = rows[row][column];
      }
    }
    return Board.ofPlaces(height, width, numbers);
  }

  @Override
  public Status status() {
    return missing == 0 ? Status.WON : Status.PLAYING;
  }

  /**
   * {@return a number's cell, or empty if it is not placed}
   *
   * @param number any number
   */
  public Optional<Cell> cellOf(int number) {
    for (int row = 0; puzzle.holds(number) && row < rows.length; row++) {
      for (int column = 0; column < rows[row].length; column++) {
        if (rows[row][column] == number) {
          return Optional.of(new Cell(row, column));
        }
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
    Position position = position();
    return puzzle.holds(number)
        ? puzzle.geometry().list(position.openCells(number, position.empty()))
        : List.of();
  }

  /**
   * {@return exactly the moves that {@link #play} accepts} The placements come first, by number and
   * then row by row, and then the erasures by number.
   */
  @Override
  public List<TrailMove> legalMoves() {
    Position position = position();
    CellSet[] open = position.openCells();
    List<TrailMove> placements = new ArrayList<>();
    List<TrailMove> erasures = new ArrayList<>();
    for (int number = 1; number <= puzzle.lastNumber(); number++) {
      if (!position.isPlaced(number)) {
        for (Cell cell : puzzle.geometry().list(open[number])) {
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
    return cellOf(number).map(cell -> Violations.alreadyPlaced(puzzle.names(), number, cell, cell));
  }

  private MoveResult<TrailState> accept(Cell cell, int number) {
    short[][] next = rows.clone();
    next[cell.row()] = next[cell.row()].clone();
    next[cell.row()][cell.column()] = (short) number;
    return new MoveResult.Accepted<>(
        new TrailState(puzzle, next, missing + (number == Board.EMPTY ? 1 : -1)));
  }

  private @Nullable RuleViolation checkPlacement(int number, Cell cell) {
    if (!puzzle.geometry().contains(cell)) {
      return Violations.cellOutOfRange(puzzle, cell);
    }
    int occupant = rows[cell.row()][cell.column()];
    if (occupant != Board.EMPTY) {
      return Violations.cellTaken(puzzle.names(), cell, occupant);
    }
    Optional<Cell> earlier = cellOf(number);
    if (earlier.isPresent()) {
      return Violations.alreadyPlaced(puzzle.names(), number, cell, earlier.get());
    }
    if (!puzzle.position().cellsOf(number).contains(puzzle.geometry().indexOf(cell))) {
      return Violations.offClueLine(puzzle.clue(number).orElseThrow(), cell);
    }
    for (int neighbour : new int[] {number - 1, number + 1}) {
      Optional<Cell> there = cellOf(neighbour);
      if (there.isPresent() && !puzzle.variant().touches(there.get(), cell)) {
        return Violations.notTouching(puzzle.names(), number, cell, neighbour, there.get());
      }
    }
    return null;
  }

  Position position() {
    CellSet[] cells = puzzle.position().toArray();
    for (int row = 0; row < rows.length; row++) {
      for (int column = 0; column < rows[row].length; column++) {
        if (rows[row][column] > Board.EMPTY) {
          cells[rows[row][column]] = CellSet.of(puzzle.geometry().indexOf(row, column));
        }
      }
    }
    return new Position(puzzle.geometry(), cells);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrailState that
        && Arrays.deepEquals(rows, that.rows)
        && puzzle.equals(that.puzzle);
  }

  @Override
  public int hashCode() {
    return 31 * puzzle.hashCode() + Arrays.deepHashCode(rows);
  }

  @Override
  public String toString() {
    return "TrailState[" + picture() + "]";
  }
}
