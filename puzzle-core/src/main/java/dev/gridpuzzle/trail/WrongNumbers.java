package dev.gridpuzzle.trail;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.engine.Meter;
import dev.gridpuzzle.trail.engine.Search;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds which of a player's numbers stand in the way of a solution. */
final class WrongNumbers {
  private WrongNumbers() {}

  /** Returns them in rising order; none if the puzzle has no solution or the steps ran out. */
  static List<Integer> of(TrailState state, List<TrailMove> moves, Meter meter) {
    TrailPuzzle puzzle = state.puzzle();
    long[] played = state.position();
    long[] kept = puzzle.position().clone();
    int stepsLeft = meter.left();
    Search search = meter.search(puzzle.size(), kept, 1, stepsLeft);
    if (search.count() == 0) {
      return List.of();
    }
    // Where there are several solutions, the earlier of two numbers that clash is taken as right.
    Set<Integer> inOrderOfPlay = new LinkedHashSet<>(Lists.map(moves, TrailMove::number));
    for (int number = 1; number <= puzzle.lastNumber(); number++) {
      inOrderOfPlay.add(number);
    }
    long[] solution = search.solutions().get(0);
    Set<Integer> wrong = new TreeSet<>();
    for (int number : inOrderOfPlay) {
      long allowed = kept[number];
      kept[number] = played[number];
      if ((played[number] & solution[number]) == 0) {
        stepsLeft -= search.steps();
        search = meter.search(puzzle.size(), kept, 1, stepsLeft);
        if (!search.isDecided()) {
          return List.of();
        } else if (search.count() > 0) {
          solution = search.solutions().get(0);
        } else {
          kept[number] = allowed;
          wrong.add(number);
        }
      }
    }
    return List.copyOf(wrong);
  }
}
