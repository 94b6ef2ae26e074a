package dev.gridpuzzle.testing;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Budget;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Random trails of every variant and shape. */
public final class AnyBoards {
  private AnyBoards() {}

  /**
   * Measures between the cells' centres as they are drawn, which is not how the product does it.
   */
  public static boolean touch(Variant variant, Cell first, Cell second) {
    double down = first.row() - second.row();
    double across = first.column() - second.column();
    double squared =
        variant == Variant.HEX
            ? (across + down / 2) * (across + down / 2) + down * down * 0.75
            : across * across + down * down;
    return squared > 0 && squared <= (variant == Variant.HEX || variant == Variant.NUMBRIX ? 1 : 2);
  }

  /**
   * Draws a path through all of a rectangle but some holes, which are the cells that it leaves out.
   */
  public static Board path(Variant variant, int width, int height, int holes, Random random) {
    List<Cell> path = new ArrayList<>();
    for (int i = 0; i < width * height; i++) {
      path.add(new Cell(i / width, i / width % 2 == 0 ? i % width : width - 1 - i % width));
    }
    for (int move = 1; move <= 40 * width * height; move++) {
      if (random.nextInt(20) == 0) {
        Collections.reverse(path);
      }
      Cell end = path.get(path.size() - 1);
      Cell bitten =
          new Cell(end.row() + random.nextInt(3) - 1, end.column() + random.nextInt(3) - 1);
      if (touch(variant, end, bitten) && path.contains(bitten)) {
        Collections.reverse(path.subList(path.indexOf(bitten) + 1, path.size()));
      }
      if (move % 40 == 0 && path.size() > width * height - holes) {
        path.remove(path.size() - 1);
      }
    }
    int[] numbers = new int[width * height];
    Arrays.fill(numbers, Board.HOLE);
    for (int i = 0; i < path.size(); i++) {
      numbers[path.get(i).row() * width + path.get(i).column()] = i + 1;
    }
    return Board.ofPlaces(height, width, numbers);
  }

  /**
   * Makes a full board of a random variant, with sides from 2 up to a limit, and often with holes.
   */
  public static TrailPuzzle full(int longestSide, Random random) {
    Variant variant = List.of(Variant.values()).get(random.nextInt(Variant.values().length));
    int width = 2 + random.nextInt(longestSide - 1);
    int height = 2 + random.nextInt(longestSide - 1);
    if (variant == Variant.EDGES) {
      return withClues(path(variant, width, height, 0, random), random);
    }
    int holes = random.nextBoolean() ? 0 : random.nextInt(1 + width * height / 4);
    return TrailPuzzle.ofGivens(variant, path(variant, width, height, holes, random));
  }

  private static TrailPuzzle withClues(Board path, Random random) {
    Board picture = TrailPuzzle.ofGivens(Variant.HIDOKU, path).picture();
    Set<Integer> used = new HashSet<>();
    for (Cell place : picture.cells()) {
      if (picture.numberAt(place) == Board.EMPTY) {
        int[] line = ChocoOracle.allowedCells(picture.with(place, 9999), 9999);
        int cell = line[random.nextInt(line.length)];
        int number = path.numberAt(cell / path.columns(), cell % path.columns());
        picture = used.add(number) ? picture.with(place, number) : picture;
      }
    }
    return TrailPuzzle.ofPicture(picture);
  }

  /** Takes a given away. */
  public static TrailPuzzle without(TrailPuzzle puzzle, Cell cell) {
    return puzzle.hasClues()
        ? TrailPuzzle.ofPicture(puzzle.picture().with(Fixtures.inPicture(cell), Board.EMPTY))
        : TrailPuzzle.ofGivens(puzzle.variant(), puzzle.givens().with(cell, Board.EMPTY));
  }

  /** Drops givens at random, while some count of steps proves that one solution is left. */
  public static TrailPuzzle thinned(TrailPuzzle full, int steps, Random random) {
    List<Cell> cells = new ArrayList<>(full.givens().cells());
    Collections.shuffle(cells, random);
    TrailPuzzle puzzle = full;
    for (Cell cell : cells) {
      TrailPuzzle fewer = without(puzzle, cell);
      boolean unique =
          TrailSolver.countSolutions(fewer, 2, Budget.ofSteps(steps)).equals(OptionalInt.of(1));
      puzzle = unique ? fewer : puzzle;
    }
    return puzzle;
  }

  /** Makes a puzzle with one solution, which may be of any grade. */
  public static TrailPuzzle unique(int longestSide, long seed) {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    return thinned(full(longestSide, random), 1 + random.nextInt(12), random);
  }

  /** Reads rows of numbers, dots and X, split by slashes. */
  public static TrailPuzzle drawn(Variant variant, String rows) {
    int height = rows.split("/", -1).length;
    int[] numbers =
        Stream.of(rows.strip().split("[ /]+", -1))
            .mapToInt(cell -> cell.equals(".") ? 0 : cell.equals("X") ? -1 : Integer.parseInt(cell))
            .toArray();
    return of(variant, Board.ofPlaces(height, numbers.length / height, numbers));
  }

  /** Takes the picture for the variant with clues, and otherwise the grid. */
  public static TrailPuzzle of(Variant variant, Board board) {
    return variant == Variant.EDGES
        ? TrailPuzzle.ofPicture(board)
        : TrailPuzzle.ofGivens(variant, board);
  }
}
