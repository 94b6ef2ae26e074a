package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.NumberSet;
import java.util.ArrayList;
import java.util.List;

/** A pocket is empty cells that placed numbers cut off. Only whole runs can fill one. */
final class Pockets {
  /** With more runs to choose from, adding up their lengths is no longer done at a glance. */
  private static final int MOST_RUNS = 4;

  private Pockets() {}

  /** Returns the empty cells that are connected to one. */
  static CellSet around(Knowledge known, int cell) {
    return known.geometry.connected(cell, known.empty);
  }

  static Effect effect(Knowledge known, CellSet pocket) {
    if (pocket.equals(known.empty)) {
      return Effect.NONE;
    }
    List<NumberSet> runs = runsThatFit(known, pocket);
    if (runs.size() > MOST_RUNS) {
      return Effect.NONE;
    }
    NumberSet filling = NumberSet.NONE;
    for (int choice = 1; choice < 1 << runs.size(); choice++) {
      NumberSet numbers = NumberSet.NONE;
      for (int i = 0; i < runs.size(); i++) {
        numbers = (choice >> i & 1) == 0 ? numbers : numbers.or(runs.get(i));
      }
      if (numbers.size() == pocket.size()) {
        if (!filling.isEmpty()) {
          return Effect.NONE;
        }
        filling = numbers;
      }
    }
    return filling.isEmpty() ? Effect.CONTRADICTION : Effect.pairing(filling, pocket);
  }

  private static List<NumberSet> runsThatFit(Knowledge known, CellSet pocket) {
    List<NumberSet> runs = new ArrayList<>();
    NumberSet inside = known.unplaced.where(number -> known.cells[number].intersects(pocket));
    for (int each = inside.first(); each != END; each = known.afterRun(each, inside)) {
      NumberSet run = known.run(each);
      if (inside.containsAll(run) && run.size() <= pocket.size()) {
        runs.add(run);
      }
    }
    return runs;
  }
}
