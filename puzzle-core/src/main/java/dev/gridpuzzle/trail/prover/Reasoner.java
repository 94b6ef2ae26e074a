package dev.gridpuzzle.trail;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the easiest next placement by climbing the levels. It starts afresh each time. That loses
 * nothing: what could be ruled out before a right placement can still be ruled out after it.
 */
final class Reasoner {
  /** How many of the shortest failed trials are each tested for opening a placement alone. */
  private static final int TRIALS_COMPARED = 24;

  private record FailedTrial(int number, long cell, Fact contradiction, int length) {}

  private Reasoner() {}

  /** Returns the next step from an unfinished state towards a solution of it. */
  static TrailStep nextStep(TrailState state, long[] solution) {
    Ledger ledger = new Ledger(state.puzzle().size(), state.position());
    StepWriter writer = new StepWriter(state);
    Fact placement = ledger.onlyCell();
    if (placement == null) {
      ledger.narrow();
      placement = ledger.onlyCell();
    }
    if (placement != null) {
      return writer.onlyCell(placement);
    }
    placement = ledger.onlyNumber();
    if (placement != null) {
      return writer.onlyNumber(placement);
    }
    placement = nextPlacement(ledger);
    if (placement == null) {
      placement = byTrials(ledger, Masks.grid(state.puzzle().size()), solution);
    }
    return placement == null
        ? writer.search(ledger.position(), solution)
        : writer.afterEliminations(placement);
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

  private static @Nullable Fact byTrials(Ledger ledger, long grid, long[] solution) {
    List<FailedTrial> trials = failedTrials(ledger, grid, solution);
    for (; !trials.isEmpty(); trials = failedTrials(ledger, grid, solution)) {
      Optional<Fact> shortest =
          trials.stream()
              .limit(TRIALS_COMPARED)
              .flatMap(trial -> Stream.ofNullable(refute(new Ledger(ledger), trial)))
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
  private static List<FailedTrial> failedTrials(Ledger ledger, long grid, long[] solution) {
    List<FailedTrial> failed = new ArrayList<>();
    long[] position = ledger.position();
    for (int number = 1; number < position.length - 1; number++) {
      for (long rest = position[number] & ~solution[number]; rest != 0; rest &= rest - 1) {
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
