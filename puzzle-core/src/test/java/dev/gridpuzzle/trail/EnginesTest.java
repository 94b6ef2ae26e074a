package dev.gridpuzzle.trail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.testing.Fixtures;
import dev.gridpuzzle.testing.Rounds;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Solutions;
import dev.gridpuzzle.trail.solving.Engines;
import dev.gridpuzzle.trail.wide.WideEffort;
import dev.gridpuzzle.trail.wide.WideGrader;
import dev.gridpuzzle.trail.wide.WideSearch;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Holds the engine for any board to the results of the one for small squares, which are released.
 */
class EnginesTest {
  private static TrailPuzzle puzzle(long seed) {
    int size = 4 + (int) (seed % 5);
    TrailGenerator generator = TrailGenerator.standard().withSize(size);
    return switch ((int) (seed / 5 % 3)) {
      case 0 -> generator.generate(seed).puzzle();
      case 1 -> generator.withLevel(1 + (int) (seed / 15 % 10)).generate(seed).puzzle();
      default -> Fixtures.hidoku(size, seed);
    };
  }

  @Test
  void bothGiveTheSameSolutionGradeAndEffort() {
    Set<Difficulty> grades = new HashSet<>();
    for (long seed = 0; seed < Rounds.of(150, 1500); seed++) {
      TrailPuzzle puzzle = puzzle(seed);
      TrailAnalysis small = TrailSolver.analyze(puzzle);
      Position start = puzzle.position();
      Solutions found = WideSearch.run(start, 2, Meter.STEP_LIMIT);
      Position solution = found.solution(0);

      assertThat(found.isUnique()).as("%s", puzzle).isTrue();
      assertThat(small.solutions()).containsExactly(solution.toBoard());
      assertThat(small.difficulty())
          .as("%s", puzzle)
          .contains(WideGrader.grade(start, solution, start.empty(), Meter.standard()));
      assertThat(small.effort())
          .as("%s", puzzle)
          .hasValue(WideEffort.of(start, solution, Meter.standard()));
      for (Difficulty grade : List.of(Difficulty.MEDIUM, Difficulty.HARD)) {
        assertThat(WideGrader.cellsFilled(grade, start))
            .isEqualTo(Engines.cellsFilled(grade, start));
      }
      grades.add(small.difficulty().orElseThrow());
    }
    assertThat(grades).containsAll(Fixtures.GRADES);
  }
}
