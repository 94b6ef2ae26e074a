package dev.gridpuzzle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.GameState;
import dev.gridpuzzle.History;
import dev.gridpuzzle.Move;
import dev.gridpuzzle.MoveResult;
import dev.gridpuzzle.RuleViolation;
import dev.gridpuzzle.Status;
import dev.gridpuzzle.sudoku.SudokuMove;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.trail.KingPaths;
import dev.gridpuzzle.trail.TrailMove;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Boards drawn as text, and the reference puzzles. */
public final class Fixtures {
  public static final List<Difficulty> GRADES =
      List.of(Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT);

  public static final String PICTURE =
      """
      15 18 22  6 14  8 25
      23  .  .  .  .  . 21
      12  .  .  .  .  . 20
      13  .  .  .  .  . 19
       4  .  .  .  .  . 10
       9  .  .  1  .  .  7
       5  3  2 16 24 11 17
      """;
  public static final String ID =
      "5x5mE:15_18_22_6_14_8_25_23e21_12e20_13e19_4e10_9b1b7_5_3_2_16_24_11_17";
  public static final TrailPuzzle TRAIL = TrailPuzzle.of(board(PICTURE));

  public static final SudokuPuzzle DEAL = deal("33 42 43 24 11 31 13 24 22 32 42 24");

  private Fixtures() {}

  /** Reads rows of numbers and dots, split by line ends or slashes. */
  public static Board board(String drawing) {
    int rows = drawing.strip().split("[\n/]", -1).length;
    int[] numbers =
        Pattern.compile("[0-9]+|\\.")
            .matcher(drawing)
            .results()
            .mapToInt(cell -> cell.group().equals(".") ? 0 : Integer.parseInt(cell.group()))
            .toArray();
    return Board.of(rows, numbers.length / rows, numbers);
  }

  public static SudokuPuzzle deal(String digits) {
    return SudokuPuzzle.of(digits.chars().filter(c -> c != ' ').map(c -> c - '0').toArray());
  }

  public static Board blankPicture(int size) {
    return Board.of(size + 2, size + 2, new int[(size + 2) * (size + 2)]);
  }

  /** Blanks every place of a picture that holds one of some numbers. */
  public static Board without(Board picture, int... numbers) {
    for (Cell cell : picture.cells()) {
      int held = picture.numberAt(cell);
      picture = IntStream.of(numbers).anyMatch(n -> n == held) ? picture.with(cell, 0) : picture;
    }
    return picture;
  }

  public static Cell inPicture(Cell inner) {
    return new Cell(inner.row() + 1, inner.column() + 1);
  }

  public static TrailMove place(int number, int row, int column) {
    return new TrailMove.Place(number, new Cell(row, column));
  }

  public static SudokuMove put(int number, int row, int column) {
    return new SudokuMove.Place(number, new Cell(row, column));
  }

  public static <S extends GameState<S, M>, M extends Move> History<S, M> play(
      S start, List<? extends M> moves) {
    History<S, M> history = History.of(start);
    for (M move : moves) {
      history = history.play(move).orElseThrow();
    }
    return history;
  }

  /** Plays random legal moves until the game ends or a count is reached. */
  public static <S extends GameState<S, M>, M extends Move> History<S, M> playAtRandom(
      S start, int count, Random random) {
    History<S, M> history = History.of(start);
    for (int i = 0; i < count && history.state().status() == Status.PLAYING; i++) {
      List<M> moves = history.state().legalMoves();
      history = history.play(moves.get(random.nextInt(moves.size()))).orElseThrow();
    }
    return history;
  }

  public static List<TrailMove> movesTo(Board solution, TrailState from) {
    return solution.cells().stream()
        .filter(cell -> from.board().numberAt(cell) == Board.EMPTY)
        .map(cell -> place(solution.numberAt(cell), cell.row(), cell.column()))
        .toList();
  }

  public static RuleViolation violation(MoveResult<?> result) {
    return result.rejection().orElseThrow();
  }

  public static String resource(String name) throws IOException {
    try (InputStream in = Fixtures.class.getResourceAsStream("/" + name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** Makes a puzzle without clues, as Hidoku is: random numbers go while one solution is left. */
  public static TrailPuzzle hidoku(int size, long seed) {
    List<Cell> path = new ArrayList<>(KingPaths.random(size, seed));
    Board givens = Board.of(size, size, new int[size * size]);
    for (int i = 0; i < path.size(); i++) {
      givens = givens.with(path.get(i), i + 1);
    }
    Collections.shuffle(path, new Random(seed));
    for (Cell cell : path) {
      Board fewer = givens.with(cell, Board.EMPTY);
      boolean unique =
          TrailSolver.countSolutions(TrailPuzzle.ofGivens(fewer), 2, Budget.ofSteps(300))
              .equals(OptionalInt.of(1));
      givens = unique ? fewer : givens;
    }
    return TrailPuzzle.ofGivens(givens);
  }

  /**
   * Returns a square's seven other turns and mirror images, through which two mirrors in turn pass.
   */
  public static List<Board> images(Board square) {
    List<Board> images = new ArrayList<>();
    for (int i = 0; i < 7; i++) {
      Board before = square;
      for (Cell cell : before.cells()) {
        Cell image =
            i % 2 == 0
                ? new Cell(cell.column(), cell.row())
                : new Cell(cell.row(), square.rows() - 1 - cell.column());
        square = square.with(image, before.numberAt(cell));
      }
      images.add(square);
    }
    return images;
  }
}
