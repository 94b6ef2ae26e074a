package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Board;
import dev.gridpuzzle.Cell;
import dev.gridpuzzle.testing.ChocoOracle;
import dev.gridpuzzle.testing.Fixtures;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TrailDiagnosisTest {
  /** Swaps two clues of a sound board, which leaves none, one or several solutions. */
  private static TrailPuzzle tampered(long seed) {
    TrailPuzzle puzzle = TrailGenerator.standard().generate(seed).puzzle();
    Random random = new Random(seed);
    TrailClue a = puzzle.clues().get(random.nextInt(24));
    TrailClue b = puzzle.clues().get(random.nextInt(24));
    return TrailPuzzle.of(
        puzzle
            .picture()
            .with(Fixtures.inPicture(a.place()), b.number())
            .with(Fixtures.inPicture(b.place()), a.number()));
  }

  @Property(seed = "8", tries = 150)
  void countsSolutionsAsChocoDoes(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int limit) {
    Board picture = Fixtures.without(tampered(seed).picture(), 1, 7, 19);
    assertThat(TrailSolver.countSolutions(TrailPuzzle.of(picture), limit))
        .hasValue(ChocoOracle.solutions(picture, limit).size());
  }

  @Test
  void countsThePublishedNumberOf4x4Paths() {
    int total = 0;
    for (Cell start : List.of(new Cell(1, 1), new Cell(1, 2), new Cell(2, 1), new Cell(2, 2))) {
      total +=
          TrailSolver.countSolutions(
                  TrailPuzzle.of(Fixtures.blankPicture(4).with(start, 1)), 100_000)
              .orElseThrow();
    }
    assertThat(4 * total).isEqualTo(343_184);
  }

  @Test
  void showsWhereTwoSolutionsDiffer() {
    Board picture =
        Fixtures.without(Fixtures.TRAIL.picture(), 12, 13, 14, 15, 20, 21, 22, 23, 24, 25);
    TrailAnalysis analysis = TrailSolver.analyze(TrailPuzzle.of(picture));
    List<Board> two = analysis.solutions();
    assertThat(analysis.outcome()).isEqualTo(TrailAnalysis.Outcome.MULTIPLE);
    assertThat(two)
        .hasSize(2)
        .doesNotHaveDuplicates()
        .isSubsetOf(ChocoOracle.solutions(picture, 10_000));
    assertThat(two.get(0).cells())
        .allMatch(
            cell ->
                analysis.differences().contains(cell)
                    == (two.get(0).numberAt(cell) != two.get(1).numberAt(cell)));
  }

  @Test
  void aConflictHasNoSolutionAndNoPartToSpare() {
    List<TrailConflict> conflicts =
        LongStream.range(0, 60)
            .mapToObj(seed -> TrailSolver.analyze(tampered(seed)))
            .flatMap(analysis -> analysis.conflict().stream())
            .toList();
    assertThat(conflicts).hasSizeGreaterThan(30).allMatch(TrailConflict::isMinimal);
    for (TrailConflict conflict : conflicts) {
      Map<Cell, Integer> parts = new TreeMap<>();
      conflict.clues().forEach(clue -> parts.put(Fixtures.inPicture(clue.place()), clue.number()));
      conflict
          .givens()
          .forEach(given -> parts.put(Fixtures.inPicture(given.cell()), given.number()));
      Board picture = Fixtures.blankPicture(5);
      for (Map.Entry<Cell, Integer> part : parts.entrySet()) {
        picture = picture.with(part.getKey(), part.getValue());
      }
      assertThat(ChocoOracle.solutions(picture, 1)).isEmpty();
      for (Cell dropped : parts.keySet()) {
        assertThat(ChocoOracle.solutions(picture.with(dropped, 0), 1)).hasSize(1);
      }
    }
  }

  @Test
  void aSearchThatReachesItsLimitSaysSo() {
    TrailPuzzle blank = TrailPuzzle.of(Fixtures.blankPicture(8));
    assertThat(TrailSolver.countSolutions(blank, Integer.MAX_VALUE)).isEmpty();
    assertThat(TrailSolver.analyze(blank).outcome()).isEqualTo(TrailAnalysis.Outcome.MULTIPLE);
  }
}
