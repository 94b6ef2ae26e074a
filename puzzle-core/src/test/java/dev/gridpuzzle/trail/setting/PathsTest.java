package dev.gridpuzzle.trail.setting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.internal.SplitMix;
import dev.gridpuzzle.testing.AnyBoards;
import dev.gridpuzzle.testing.Looks;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Steps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the paths of any board to those that enumeration, or a far longer walk, gives. */
class PathsTest {
  private static List<List<Cell>> draw(TrailGenerator board, Cell start, int count) {
    Steps steps =
        board.variant() == Variant.HEX
            ? Steps.HEX
            : board.variant() == Variant.NUMBRIX ? Steps.SIDES : Steps.KING;
    Layout layout =
        new Layout(new Brief(board.grid(), steps, false, 0, false, false, start), board.grid());
    Work work = new Work(layout.geometry, false, Meter.standard());
    return LongStream.range(0, count)
        .mapToObj(seed -> Paths.draw(layout, SplitMix.of(seed, 0), work))
        .map(path -> Looks.pathOf(path.solution.toBoard()))
        .toList();
  }

  private static void extend(
      Variant variant, Board grid, List<Cell> path, Map<List<Cell>, Integer> all) {
    if (path.size() == grid.cells().size()) {
      all.put(List.copyOf(path), 0);
    }
    for (Cell next : grid.cells()) {
      if (!path.contains(next)
          && (path.isEmpty() || AnyBoards.touch(variant, path.get(path.size() - 1), next))) {
        path.add(next);
        extend(variant, grid, path, all);
        path.remove(path.size() - 1);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "variant=hidoku size=3, false",
    "variant=hidoku size=2x4, true",
    "variant=numbrix size=4, false",
    "variant=numbrix size=4x4, true",
    "variant=numbrix size=2x12, false",
    "variant=numbrix size=3x6, false",
    "variant=numbrix shape=...../...../..X../....., false",
    "variant=hex size=3x3, false",
    "variant=hex shape=..../.X../...., false"
  })
  void onSmallBoardsEveryPathIsEquallyLikely(String options, boolean fromACorner) {
    TrailGenerator board = TrailGenerator.parse(options);
    Cell start = fromACorner ? new Cell(0, 0) : null;
    Map<List<Cell>, Integer> counts = new HashMap<>();
    extend(
        board.variant(),
        board.grid(),
        new ArrayList<>(fromACorner ? List.of(start) : List.of()),
        counts);
    int each = 20;

    for (List<Cell> path : draw(board, start, each * counts.size())) {
      assertThat(counts.computeIfPresent(path, (any, count) -> count + 1)).isNotNull();
    }

    double chiSquare =
        counts.values().stream().mapToDouble(count -> Math.pow(count - each, 2) / each).sum();
    assertThat(chiSquare).isCloseTo(counts.size() - 1, within(4 * Math.sqrt(2.0 * counts.size())));
  }

  /** Backbite moves leave a uniform draw uniform, and bring any other nearer to that. */
  private static List<Cell> walkedOn(Variant variant, List<Cell> first, Random random) {
    List<Cell> path = new ArrayList<>(first);
    for (int move = 0; move < 300 * path.size(); move++) {
      if (move % 20 == 0) {
        Collections.reverse(path);
      }
      Cell end = path.get(path.size() - 1);
      Cell bitten =
          new Cell(end.row() + random.nextInt(3) - 1, end.column() + random.nextInt(3) - 1);
      int at = AnyBoards.touch(variant, end, bitten) ? path.lastIndexOf(bitten) : -1;
      if (at >= 0) {
        Collections.reverse(path.subList(at + 1, path.size()));
      }
    }
    return path;
  }

  @ParameterizedTest
  @CsvSource({
    "variant=hidoku size=10",
    "variant=numbrix size=9",
    "variant=hex size=9",
    "variant=numbrix size=2x40",
    "variant=numbrix size=4x30",
    "variant=hidoku size=2x40",
    "variant=hidoku size=11x11 shape=window",
    "variant=numbrix size=12x12 shape=ring"
  })
  void onLargerBoardsAMuchLongerWalkLooksTheSame(String options) {
    TrailGenerator board = TrailGenerator.parse(options);
    Random random = new Random(1);
    List<List<Cell>> drawn = draw(board, null, 150);
    List<List<Cell>> mixed =
        drawn.stream().map(path -> walkedOn(board.variant(), path, random)).toList();

    assertSameMean(drawn, mixed, Looks::straightShare);
    assertSameMean(drawn, mixed, Looks::longestRun);
    assertSameMean(drawn, mixed, path -> Math.abs(path.get(0).row() - board.grid().rows() / 2));
  }

  private static void assertSameMean(
      List<List<Cell>> drawn, List<List<Cell>> mixed, ToDoubleFunction<List<Cell>> measure) {
    double mean = mixed.stream().mapToDouble(measure).average().orElseThrow();
    double squares =
        mixed.stream().mapToDouble(measure).map(value -> Math.pow(value - mean, 2)).sum();
    double standardError = Math.sqrt(2 * squares) / mixed.size();
    assertThat(drawn.stream().mapToDouble(measure).average().orElseThrow())
        .isCloseTo(mean, within(4 * standardError));
  }
}
