package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;

import dev.gridpuzzle.trail.engine.Masks;
import java.util.ArrayList;
import java.util.List;

/** A pocket is empty cells that placed numbers cut off. Only whole runs can fill one. */
final class Pockets {
  /** With more runs to choose from, adding up their lengths is no longer done at a glance. */
  private static final int MOST_RUNS = 4;

  private Pockets() {}

  /** Returns the empty cells that are connected to one. */
  static long around(Knowledge known, long cell) {
    long pocket = cell;
    for (long before = 0; pocket != before; ) {
      before = pocket;
      pocket |= Masks.touching(pocket) & known.empty;
    }
    return pocket;
  }

  static Effect effect(Knowledge known, long pocket) {
    List<Long> runs = runsThatFit(known, pocket);
    if (pocket == known.empty || runs.size() > MOST_RUNS) {
      return Effect.NONE;
    }
    long filling = 0;
    for (int choice = 1; choice < 1 << runs.size(); choice++) {
      long numbers = 0;
      for (int i = 0; i < runs.size(); i++) {
        numbers |= (choice >> i & 1) == 0 ? 0 : runs.get(i);
      }
      if (Long.bitCount(numbers) == Long.bitCount(pocket)) {
        if (filling != 0) {
          return Effect.NONE;
        }
        filling = numbers;
      }
    }
    return filling == 0 ? Effect.CONTRADICTION : Effect.pairing(filling, pocket);
  }

  private static List<Long> runsThatFit(Knowledge known, long pocket) {
    List<Long> runs = new ArrayList<>();
    long inside = known.numbersAt(pocket);
    for (long rest = inside; rest != 0; ) {
      long run = known.run(firstNumber(rest));
      if ((run & ~inside) == 0 && Long.bitCount(run) <= Long.bitCount(pocket)) {
        runs.add(run);
      }
      rest &= ~run;
    }
    return runs;
  }
}
