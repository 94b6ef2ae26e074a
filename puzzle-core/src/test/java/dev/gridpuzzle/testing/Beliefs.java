package dev.gridpuzzle.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.TrailClue;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a reader knows of a trail: the numbers placed, and what some reasons have ruled out. */
final class Beliefs {
  final Map<Integer, Cell> placed = new HashMap<>();

  private final TrailPuzzle puzzle;
  private final List<Cell> grid;
  private final List<BiPredicate<Integer, Cell>> exclusions = new ArrayList<>();

  Beliefs(TrailState state) {
    puzzle = state.puzzle();
    Board board = state.board();
    grid = board.cells();
    grid.forEach(cell -> placed.put(board.numberAt(cell), cell));
    placed.remove(Board.EMPTY);
  }

  void ruleOut(BiPredicate<Integer, Cell> exclusion) {
    exclusions.add(exclusion);
  }

  boolean isEmpty(Cell cell) {
    return !placed.containsValue(cell);
  }

  List<Integer> missing() {
    return IntStream.rangeClosed(1, grid.size())
        .filter(number -> !placed.containsKey(number))
        .boxed()
        .toList();
  }

  private Set<Cell> where(Predicate<Cell> wanted) {
    return grid.stream().filter(wanted).collect(Collectors.toCollection(HashSet::new));
  }

  Set<Cell> line(int number) {
    return new HashSet<>(puzzle.clue(number).map(TrailClue::line).orElse(grid));
  }

  /** Returns the empty cells that no reason has taken from a number. */
  Set<Cell> told(int number) {
    return where(
        cell ->
            isEmpty(cell)
                && exclusions.stream().noneMatch(exclusion -> exclusion.test(number, cell)));
  }

  /** Returns those that the rules of the game allow it too. */
  Set<Cell> cells(int number) {
    Set<Cell> cells = told(number);
    cells.retainAll(line(number));
    cells.removeIf(cell -> !joins(placed, number, cell));
    return cells;
  }

  private boolean joins(Map<Integer, Cell> numbers, int number, Cell cell) {
    return Stream.of(number - 1, number + 1)
        .map(numbers::get)
        .allMatch(other -> other == null || touch(other, cell));
  }

  Set<Cell> beside(Set<Cell> cells) {
    return where(cell -> cells.stream().anyMatch(other -> touch(cell, other)));
  }

  boolean touch(Cell first, Cell second) {
    return AnyBoards.touch(puzzle.variant(), first, second);
  }

  Set<Cell> within(int steps, Set<Cell> from, boolean overEmptyCells) {
    Set<Cell> reached = new HashSet<>(from);
    for (int step = 0; step < steps; step++) {
      if (!reached.addAll(
          beside(reached).stream().filter(cell -> !overEmptyCells || isEmpty(cell)).toList())) {
        break;
      }
    }
    return reached;
  }

  boolean canWalkTo(int number, Cell cell) {
    List<Integer> run =
        runs().stream().filter(each -> each.contains(number)).findFirst().orElseThrow();
    return Stream.of(run.get(0) - 1, run.get(run.size() - 1) + 1)
        .filter(placed::containsKey)
        .allMatch(
            anchor ->
                within(Math.abs(anchor - number), Set.of(placed.get(anchor)), true).contains(cell));
  }

  List<List<Integer>> runs() {
    List<List<Integer>> runs = new ArrayList<>();
    for (int number : missing()) {
      if (number == 1 || placed.containsKey(number - 1)) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(number);
    }
    return runs;
  }

  /** Lists every way to place some numbers, given in rising order. */
  List<Map<Integer, Cell>> routes(List<Integer> numbers) {
    List<Map<Integer, Cell>> routes = List.of(Map.of());
    for (int number : numbers) {
      List<Map<Integer, Cell>> longer = new ArrayList<>();
      for (Cell cell : cells(number).stream().filter(each -> canWalkTo(number, each)).toList()) {
        for (Map<Integer, Cell> route : routes) {
          if (!route.containsValue(cell) && joins(route, number, cell)) {
            longer.add(new HashMap<>(route));
            longer.get(longer.size() - 1).put(number, cell);
          }
        }
      }
      routes = longer;
    }
    return routes;
  }

  /**
   * Lists the sets of whole runs that could fill some cells, which must be cut off from the other
   * empty ones.
   */
  List<List<Integer>> fillings(Set<Cell> pocket) {
    assertThat(beside(pocket)).filteredOn(this::isEmpty).isSubsetOf(pocket);
    assertThat(pocket).allMatch(this::isEmpty);
    List<List<Integer>> fillings = new ArrayList<>(List.of(List.of()));
    for (List<Integer> run : runs()) {
      if (run.stream().allMatch(number -> cells(number).stream().anyMatch(pocket::contains))) {
        fillings.addAll(
            fillings.stream()
                .map(others -> Stream.concat(others.stream(), run.stream()).toList())
                .toList());
      }
    }
    return fillings.stream().filter(numbers -> numbers.size() == pocket.size()).toList();
  }
}
