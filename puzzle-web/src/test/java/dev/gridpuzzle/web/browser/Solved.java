package dev.gridpuzzle.web.browser;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleReader;
import dev.gridpuzzle.format.TrailFormat;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.TrailPuzzle;
import dev.gridpuzzle.trail.TrailSolver;
import dev.gridpuzzle.trail.TrailState;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A trail whose solution a test knows. */
record Solved(TrailPuzzle puzzle, List<Cell> path) {
  static Solved of(String options) {
    return of(TrailGenerator.parse(options).generate(5).puzzle());
  }

  static Solved ofId(String id) {
    return of(((Content.Trail) PuzzleReader.parseAnyEntry(id).content()).puzzle());
  }

  private static Solved of(TrailPuzzle puzzle) {
    Board full = TrailSolver.complete(TrailState.of(puzzle)).orElseThrow();
    return new Solved(
        puzzle, full.cells().stream().sorted(Comparator.comparing(full::numberAt)).toList());
  }

  String id() {
    return TrailFormat.id(puzzle);
  }

  String link() {
    return "p1=" + id();
  }

  /** The selector of a number's cell. */
  String cell(int number) {
    return Tab.cell(path.get(number - 1).row(), path.get(number - 1).column());
  }

  /** The first number after a given one with which so many in a row are missing. */
  int firstGap(int length) {
    return firstGap(length, 2);
  }

  int firstGap(int length, int from) {
    return IntStream.range(from, path.size())
        .filter(first -> puzzle.isGiven(first - 1))
        .filter(first -> IntStream.range(first, first + length).noneMatch(puzzle::isGiven))
        .findFirst()
        .orElseThrow();
  }

  /** A script that wins by tapping the 1, and then each empty cell along the path. */
  String script() {
    return IntStream.rangeClosed(1, path.size())
        .filter(number -> number == 1 || !puzzle.isGiven(number))
        .mapToObj(number -> "document.querySelector(\"" + cell(number) + "\").click();")
        .collect(Collectors.joining());
  }
}
