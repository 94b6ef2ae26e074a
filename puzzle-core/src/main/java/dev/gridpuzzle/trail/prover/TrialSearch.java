package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Meter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for the few short trials that together open a placement. */
final class TrialSearch {
  /** Numbers and cells with two choices are tried first, then those with three, and then all. */
  private static final int[] CHOICES = {2, 3, 64};

  /** The search is not widened once a proof costs at most this much times the choices. */
  private static final int GOOD_ENOUGH = 50;

  private static final int TRIED_ALONE = 10;
  private static final int CONTRADICTIONS_COMPARED = 4;

  private final Knowledge board;
  private final long[] solution;
  private final Shortlist shortlist;
  private final Meter meter;

  /** The trials of earlier passes, on which later ones may rest. */
  private final List<Proof> accepted = new ArrayList<>();

  TrialSearch(Knowledge board, long[] solution, Shortlist shortlist, Meter meter) {
    this.board = board;
    this.solution = solution;
    this.shortlist = shortlist;
    this.meter = meter;
  }

  /** Goes on from a trace that has found all that it can without a trial. */
  void run(Trace trace) {
    while (!meter.ranOut()) {
      List<Proof> failed = new ArrayList<>();
      long[] tried = solution.clone();
      for (int choices : CHOICES) {
        addFailed(trace.known(), choices, tried, failed);
        failed.sort(Comparator.comparingInt(Proof::cost));
        combine(trace, failed);
        if (shortlist.bestScore() <= GOOD_ENOUGH * choices) {
          return;
        }
      }
      if (failed.isEmpty() || !shortlist.isEmpty()) {
        return;
      }
      accepted.addAll(failed);
      trace.accept(failed);
      Prover.exhaust(trace, shortlist, meter, 0);
    }
  }

  private void addFailed(Knowledge known, int choices, long[] tried, List<Proof> failed) {
    for (long numbers = known.unplaced; numbers != 0; numbers &= numbers - 1) {
      int number = firstNumber(numbers);
      for (long rest = known.cells[number] & ~tried[number]; rest != 0; rest &= rest - 1) {
        long cell = Long.lowestOneBit(rest);
        if (Math.min(Long.bitCount(known.cells[number]), Long.bitCount(known.numbersAt(cell)))
            <= choices) {
          tried[number] |= cell;
          Proof proof = refute(number, cell);
          if (proof != null) {
            failed.add(proof);
          }
        }
      }
    }
  }

  /** Proves that a number is not in a cell, or returns null if no proof is short enough. */
  private @Nullable Proof refute(int number, long cell) {
    Knowledge supposing = new Knowledge(board);
    supposing.apply(Effect.placing(number, cell));
    Trace trace = new Trace(supposing);
    trace.accept(accepted);
    // Each round adds a deduction to the proof, so stop once it cannot beat the best one.
    for (int least = Rule.SUPPOSE.words + Rule.REFUTED.words;
        !trace.known().isContradictory();
        least += Rule.ONLY_NUMBER.words) {
      if (least >= shortlist.bestScore() || !meter.step() || !trace.advance(true)) {
        return null;
      }
    }
    Proof best = null;
    for (List<Round.Entry> entries : contradictions(trace)) {
      Proof proof = Proof.ofTrial(board, number, cell, entries);
      best = best == null || (proof != null && proof.cost() < best.cost()) ? proof : best;
    }
    return best;
  }

  private static List<List<Round.Entry>> contradictions(Trace trace) {
    Knowledge known = trace.known();
    List<List<Round.Entry>> found = new ArrayList<>();
    if (known.broken) {
      found.add(trace.behindBreak());
    }
    long numbers = known.numbersWith(0);
    long cells = known.cellsWithoutNumber();
    for (;
        (numbers | cells) != 0 && found.size() < CONTRADICTIONS_COMPARED;
        numbers &= numbers - 1, cells &= cells - 1) {
      if (numbers != 0) {
        found.add(trace.behind(Long.lowestOneBit(numbers), Masks.ALL));
      }
      if (cells != 0) {
        found.add(trace.behind(Masks.ALL >>> (64 - known.last), Long.lowestOneBit(cells)));
      }
    }
    return found;
  }

  /**
   * Follows up the shortest failed trials: each alone, then together with the others of its number
   * or cell, and last the shortest 2, 4, 8 and so on together.
   */
  private void combine(Trace trace, List<Proof> failed) {
    for (Proof trial : failed.subList(0, Math.min(TRIED_ALONE, failed.size()))) {
      Deduction own = trial.lastDeduction();
      follow(trace, List.of(trial));
      for (List<Proof> group :
          List.of(
              Lists.filter(failed, other -> other.lastDeduction().number() == own.number()),
              Lists.filter(failed, other -> other.lastDeduction().cell() == own.cell()))) {
        if (group.size() > 1 && group.get(0).equals(trial)) {
          follow(trace, group);
        }
      }
    }
    for (int count = 2; count / 2 < failed.size(); count *= 2) {
      follow(trace, failed.subList(0, Math.min(count, failed.size())));
    }
  }

  private void follow(Trace from, List<Proof> trials) {
    int least = trials.get(trials.size() - 1).cost();
    if ((trials.size() == 1 ? least : trials.get(0).cost() + trials.get(trials.size() / 2).cost())
        < shortlist.bestScore()) {
      Trace trace = new Trace(from);
      trace.accept(trials);
      shortlist.consider(trace, from.known());
      Prover.exhaust(trace, shortlist, meter, trials.get(0).cost());
    }
  }
}
