package dev.gridpuzzle.trail;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.trail.model.Solutions;
import dev.gridpuzzle.trail.solving.Engines;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds which of a player's numbers stand in the way of a solution. */
final class WrongNumbers {
  private WrongNumbers() {}

  /** Returns them in rising order; none if the puzzle has no solution or the steps ran out. */
  static List<Integer> of(TrailState state, List<TrailMove> moves, Meter meter) {
    TrailPuzzle puzzle = state.puzzle();
    Position played = state.position();
    Position kept = puzzle.position();
    int stepsLeft = meter.left();
    Solutions search = Engines.search(kept, 1, stepsLeft, meter);
    if (search.count() == 0) {
      return List.of();
    }
    // Where there are several solutions, the earlier of two numbers that clash is taken as right.
    Set<Integer> inOrderOfPlay = new LinkedHashSet<>(Lists.map(moves, TrailMove::number));
    for (int number = 1; number <= puzzle.lastNumber(); number++) {
      inOrderOfPlay.add(number);
    }
    Position solution = search.solution(0);
    List<Integer> wrong = new ArrayList<>();
    for (int number : inOrderOfPlay) {
      Position before = kept;
      kept = kept.with(number, played.cellsOf(number));
      if (!played.cellsOf(number).contains(solution.cellOf(number))) {
        stepsLeft -= search.steps();
        search = Engines.search(kept, 1, stepsLeft, meter);
        if (!search.isDecided()) {
          return List.of();
        } else if (search.count() > 0) {
          solution = search.solution(0);
        } else {
          kept = before;
          wrong.add(number);
        }
      }
    }
    return Lists.sortedDistinct(wrong);
  }
}
