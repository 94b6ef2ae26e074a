package dev.gridpuzzle.format;

import static java.util.stream.Collectors.toCollection;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.id.TrailCells;
import dev.gridpuzzle.sudoku.SudokuPuzzle;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** A random board of one form, as the cells that someone would write down. */
record Sample(BoardForm form, Board cells, boolean inLetters) {
  static Sample random(BoardForm form, Random random) {
    return switch (form) {
      case BORDERED -> picture(4 + random.nextInt(5), random, false);
      case BORDERLESS -> hidato(4 + random.nextInt(5), random);
      case DEAL -> new Sample(form, Board.of(12, 2, random.ints(24, 1, 5).toArray()), false);
      case THREE_BY_THREE -> threeByThree(random);
    };
  }

  static Sample picture(int size, Random random, boolean inLetters) {
    Board picture = generate(size, random).picture();
    int blanked = random.nextInt(3) == 0 ? 2 + random.nextInt(size * size - 1) : 0;
    return new Sample(BoardForm.BORDERED, Fixtures.without(picture, blanked), inLetters);
  }

  /** As they are published: the first number, the last, and about a third of the others. */
  static Sample hidato(int size, Random random) {
    Board solution = TrailSolver.complete(TrailState.of(generate(size, random))).orElseThrow();
    int[] hidden =
        IntStream.range(2, size * size)
            .filter(number -> number % 7 != 0 && random.nextInt(4) > 0)
            .toArray();
    return new Sample(BoardForm.BORDERLESS, Fixtures.without(solution, hidden), false);
  }

  private static TrailPuzzle generate(int size, Random random) {
    return TrailGenerator.standard().withSize(size).generate(random.nextLong()).puzzle();
  }

  private static Sample threeByThree(Random random) {
    int[] cells = new int[9];
    int emptyInTen = random.nextBoolean() ? 0 : 4;
    for (int i = 0; i < cells.length; i++) {
      int number = 1 + i % 2 + 2 * random.nextInt(2);
      cells[i] = i % 4 != 0 && random.nextInt(10) < emptyInTen ? 0 : number;
    }
    return new Sample(BoardForm.THREE_BY_THREE, Board.of(3, 3, cells), false);
  }

  /** Returns the rows as text, with "" for an empty cell. */
  List<List<String>> rows() {
    Notation notation = inLetters ? Notation.LETTERS : Notation.NUMBERS;
    List<List<String>> rows = new ArrayList<>();
    for (int row = 0; row < cells.rows(); row++) {
      int at = row;
      rows.add(
          IntStream.range(0, cells.columns())
              .map(column -> cells.numberAt(at, column))
              .mapToObj(number -> number == 0 ? "" : notation.write(number))
              .collect(toCollection(ArrayList::new)));
    }
    return rows;
  }

  Content content() {
    return meaningOf(rows()).orElseThrow();
  }

  /** Says, without the reader, what rows of this sample's form mean, if they mean anything. */
  Optional<Content> meaningOf(List<List<String>> rows) {
    int[] numbers = rows.stream().flatMap(List::stream).mapToInt(this::number).toArray();
    int side = rows.size();
    if (IntStream.of(numbers).anyMatch(number -> number < 0)) {
      return Optional.empty();
    }
    if (form == BoardForm.DEAL) {
      boolean sound =
          numbers.length > 0
              && numbers.length % 2 == 0
              && IntStream.of(numbers).allMatch(n -> n >= 1 && n <= 4);
      return sound ? Optional.of(new Content.Sudoku(SudokuPuzzle.of(numbers))) : Optional.empty();
    }
    if (side != cells.rows() || rows.stream().anyMatch(row -> row.size() != side)) {
      return Optional.empty();
    }
    Board board = Board.of(side, side, numbers);
    if (form == BoardForm.THREE_BY_THREE) {
      return Optional.of(Contents.ofThreeByThree(board));
    }
    return Optional.of(
        Contents.ofTrail(
            TrailCells.of(Variant.EDGES, form == BoardForm.BORDERED ? board : bordered(board))));
  }

  private static Board bordered(Board grid) {
    Board picture = Fixtures.blankPicture(grid.rows());
    for (Cell cell : grid.cells()) {
      picture = picture.with(Fixtures.inPicture(cell), grid.numberAt(cell));
    }
    return picture;
  }

  private int number(String cell) {
    if (cell.matches("|\\.\\.?|__?|--?|\\?|0+|null|None")) {
      return 0;
    }
    if (inLetters) {
      return cell.matches("(?i)[a-y]") ? Character.toUpperCase(cell.charAt(0)) - 'A' + 1 : -1;
    }
    return cell.matches("[0-9]{1,4}(\\.0)?") ? (int) Double.parseDouble(cell) : -1;
  }
}
