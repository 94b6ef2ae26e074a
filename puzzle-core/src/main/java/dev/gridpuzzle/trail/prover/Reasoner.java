package dev.gridpuzzle.trail.prover;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Difficulty;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Meter;
import dev.gridpuzzle.trail.engine.Propagation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the easiest next placement by climbing the levels. It starts afresh each time. That loses
 * nothing: what could be ruled out before a right placement can still be ruled out after it.
 */
public final class Reasoner {
  /** How many of the shortest failed trials are each tested for opening a placement alone. */
  private static final int TRIALS_COMPARED = 24;

  private record FailedTrial(int number, long cell, Fact contradiction, int length) {}

  private Reasoner() {}

  /** A placement, and the grade of the reasoning that found it. */
  public record Finding(Fact placement, Difficulty grade) {}

  /** Returns the next placement of an unfinished position, or null if the meter runs out. */
  public static @Nullable Finding next(int size, long[] position, long[] solution, Meter meter) {
    Ledger ledger = new Ledger(size, position);
    Fact placement = ledger.onlyCell();
    if (placement == null) {
      ledger.narrow();
      placement = ledger.onlyCell();
    }
    if (placement != null) {
      return new Finding(placement, Difficulty.EASY);
    }
    placement = ledger.onlyNumber();
    if (placement != null) {
      return new Finding(placement, Difficulty.MEDIUM);
    }
    placement = nextPlacement(ledger);
    if (placement != null) {
      return new Finding(placement, Difficulty.HARD);
    }
    placement = byTrials(ledger, Masks.grid(size), solution, meter);
    if (placement != null) {
      return new Finding(placement, Difficulty.EXPERT);
    }
    return meter.ranOut()
        ? null
        : new Finding(fromSolution(position, ledger.position(), solution), Difficulty.EXTREME);
  }

  /** Reads the unplaced number with the fewest cells left from the solution. */
  private static Fact fromSolution(long[] position, long[] left, long[] solution) {
    int best = 0;
    for (int number = 1; number < position.length - 1; number++) {
      if (!Masks.isSingle(position[number])
          && (best == 0 || Long.bitCount(left[number]) < Long.bitCount(left[best]))) {
        best = number;
      }
    }
    return new Fact(Fact.Kind.ASSUMED, best, solution[best], 0, 0, List.of());
  }

  /** Reasons at the hard level up to the first placement or contradiction. */
  private static @Nullable Fact nextPlacement(Ledger ledger) {
    do {
      Fact found = ledger.contradiction();
      if (found == null) {
        found = Ledger.lighter(ledger.onlyCell(), ledger.onlyNumber());
      }
      if (found != null) {
        return found;
      }
    } while (ledger.narrow() || ledger.reserveGroup());
    return null;
  }

  private static @Nullable Fact byTrials(Ledger ledger, long grid, long[] solution, Meter meter) {
    List<FailedTrial> trials = failedTrials(ledger, grid, solution, meter);
    for (; !trials.isEmpty(); trials = failedTrials(ledger, grid, solution, meter)) {
      Optional<Fact> shortest =
          trials.stream()
              .limit(TRIALS_COMPARED)
              .map(trial -> refute(new Ledger(ledger), trial))
              .filter(Objects::nonNull)
              .min(Comparator.comparingInt(placement -> placement.proof().size()));
      if (shortest.isPresent()) {
        return shortest.get();
      }
      for (FailedTrial trial : trials) {
        Fact placement = refute(ledger, trial);
        if (placement != null) {
          return placement;
        }
      }
    }
    return null;
  }

  private static @Nullable Fact refute(Ledger ledger, FailedTrial trial) {
    ledger.refute(trial.number(), trial.cell(), trial.contradiction());
    return nextPlacement(ledger);
  }

  /** Lists the trials that fail, shortest first. The engine finds them, and a ledger says why. */
  private static List<FailedTrial> failedTrials(
      Ledger ledger, long grid, long[] solution, Meter meter) {
    List<FailedTrial> failed = new ArrayList<>();
    long[] position = ledger.position();
    for (int number = 1; number < position.length - 1; number++) {
      for (long rest = position[number] & ~solution[number]; rest != 0; rest &= rest - 1) {
        if (!meter.step()) {
          return List.of();
        }
        long cell = Long.lowestOneBit(rest);
        long[] trial = position.clone();
        trial[number] = cell;
        if (!Propagation.settleWithGroups(trial, grid)) {
          Fact contradiction = follow(new Ledger(ledger), number, cell);
          failed.add(new FailedTrial(number, cell, contradiction, contradiction.proof().size()));
        }
      }
    }
    failed.sort(Comparator.comparingInt(FailedTrial::length));
    return failed;
  }

  private static Fact follow(Ledger trial, int number, long cell) {
    trial.assume(number, cell);
    while (true) {
      Fact next = requireNonNull(nextPlacement(trial), "the ledger has all the engine's rules");
      if (next.kind == Fact.Kind.NO_CELL || next.kind == Fact.Kind.NO_NUMBER) {
        return next;
      }
      trial.place(next);
    }
  }
}
