package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KingPathsTest {
  @Test
  void theEnumerationGivesThePublishedCounts() {
    assertThat(tally(3, path -> path)).hasSize(784);
    assertThat(tally(4, path -> 0)).containsEntry(0, 343_184L);
  }

  @Test
  void every3x3PathIsEquallyLikely() {
    assertFits(tally(3, path -> path), 16_000, seed -> KingPaths.random(3, seed));
  }

  @ParameterizedTest
  @CsvSource({"0,0", "0,1", "1,1"})
  void every3x3PathFromAStartIsEquallyLikely(int row, int column) {
    Map<List<Cell>, Long> paths = tally(3, path -> path);
    paths.keySet().removeIf(path -> !path.get(0).equals(new Cell(row, column)));
    assertFits(paths, 10_000, seed -> KingPaths.random(3, new Cell(row, column), seed));
  }

  @Test
  @Tag("slow")
  void theEndsOf4x4PathsMatchAnEnumeration() {
    assertFits(tally(4, KingPathsTest::ends), 20_000, seed -> ends(KingPaths.random(4, seed)));
  }

  @ParameterizedTest
  @CsvSource({"0,0", "3,1", "1,2"})
  @Tag("slow")
  void theFirstStepAndEndOf4x4PathsFromAStartMatchAnEnumeration(int row, int column) {
    Cell start = new Cell(row, column);
    Function<List<Cell>, List<Cell>> key = path -> List.of(path.get(0), path.get(1), path.get(15));
    Map<List<Cell>, Long> expected = tally(4, key);
    expected.keySet().removeIf(cells -> !cells.get(0).equals(start));
    assertFits(expected, 30_000, seed -> key.apply(KingPaths.random(4, start, seed)));
  }

  /** OEIS A272445 over twice A308129, for each of the four corners. */
  @Test
  @Tag("slow")
  void the5x5CornerToCornerShareIsThePublishedOne() {
    long across = 4 * 5_853_876L;
    assertFits(
        Map.of(true, across, false, 729_237_344 - across),
        40_000,
        seed -> {
          List<Cell> ends = ends(KingPaths.random(5, seed));
          return Math.abs(ends.get(0).row() - ends.get(1).row()) == 4
              && Math.abs(ends.get(0).column() - ends.get(1).column()) == 4;
        });
  }

  @Property(seed = "1", tries = 200)
  void aPathVisitsEveryCellByKingSteps(
      @ForAll @IntRange(min = 2, max = 8) int size, @ForAll long seed) {
    Cell start = new Cell(Math.floorMod(seed, size), size - 1);
    assertThat(KingPaths.random(size, start, seed)).startsWith(start);
    for (List<Cell> path :
        List.of(KingPaths.random(size, seed), KingPaths.random(size, start, seed))) {
      assertThat(path)
          .containsExactlyInAnyOrderElementsOf(Board.of(size, size, new int[size * size]).cells());
      assertThat(IntStream.range(1, path.size()))
          .allMatch(i -> path.get(i).touches(path.get(i - 1)));
    }
  }

  private static List<Cell> ends(List<Cell> path) {
    return List.of(path.get(0), path.get(path.size() - 1));
  }

  /** Pearson's chi-square, against its 99.9% point by Wilson and Hilferty. */
  private static <K> void assertFits(Map<K, Long> weights, int draws, LongFunction<K> draw) {
    Map<K, Long> seen =
        LongStream.range(0, draws)
            .mapToObj(draw)
            .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
    assertThat(weights.keySet().containsAll(seen.keySet())).isTrue();
    double total = weights.values().stream().mapToLong(Long::longValue).sum();
    double chiSquare = 0;
    for (Map.Entry<K, Long> weight : weights.entrySet()) {
      double expected = draws * weight.getValue() / total;
      chiSquare += Math.pow(seen.getOrDefault(weight.getKey(), 0L) - expected, 2) / expected;
    }
    double freedom = weights.size() - 1;
    double spread = 2 / (9 * freedom);
    assertThat(chiSquare).isLessThan(freedom * Math.pow(1 - spread + 3.09 * Math.sqrt(spread), 3));
  }

  private static <K> Map<K, Long> tally(int size, Function<List<Cell>, K> key) {
    Map<K, Long> counts = new HashMap<>();
    List<Cell> cells = Board.of(size, size, new int[size * size]).cells();
    extend(
        new ArrayList<>(),
        0,
        cells,
        path -> counts.merge(key.apply(List.copyOf(path)), 1L, Long::sum));
    return counts;
  }

  private static void extend(
      List<Cell> path, int used, List<Cell> cells, Consumer<List<Cell>> found) {
    if (path.size() == cells.size()) {
      found.accept(path);
    }
    for (int i = 0; i < cells.size(); i++) {
      if ((used & (1 << i)) == 0
          && (path.isEmpty() || path.get(path.size() - 1).touches(cells.get(i)))) {
        path.add(cells.get(i));
        extend(path, used | (1 << i), cells, found);
        path.remove(path.size() - 1);
      }
    }
  }
}
