package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.trail.model.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for the few short trials that together open a placement. */
final class TrialSearch {
  /** Numbers and cells with two choices are tried first, then those with three, and then all. */
  private static final int[] CHOICES = {2, 3, 64};

  /**
   * A proof that costs at most this much for each choice tried is good enough to end the search.
   */
  private static final int GOOD_ENOUGH = 50;

  private static final int TRIED_ALONE = 10;
  private static final int CONTRADICTIONS_COMPARED = 4;

  private final Knowledge board;
  private final Position solution;
  private final Shortlist shortlist;

  /** The trials of earlier passes, on which later ones may rest. */
  private final List<Proof> accepted = new ArrayList<>();

  TrialSearch(Knowledge board, Position solution, Shortlist shortlist) {
    this.board = board;
    this.solution = solution;
    this.shortlist = shortlist;
  }

  /** Goes on from a trace that has found all that it can without a trial. */
  void run(Trace trace) {
    while (!board.workings.hasEnded()) {
      List<Proof> failed = new ArrayList<>();
      CellSet[] tried = solution.toArray();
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
      Prover.exhaust(trace, shortlist, 0);
    }
  }

  private void addFailed(Knowledge known, int choices, CellSet[] tried, List<Proof> failed) {
    for (int number = known.unplaced.first();
        number != END;
        number = known.unplaced.after(number)) {
      CellSet cells = known.cells[number].minus(tried[number]);
      for (int cell = cells.first(); cell != END; cell = cells.after(cell)) {
        if (known.cells[number].size() <= choices || known.numbersAt(cell).size() <= choices) {
          tried[number] = tried[number].with(cell);
          Proof proof = refute(number, cell);
          if (proof != null) {
            failed.add(proof);
          }
        }
      }
    }
  }

  /** Proves that a number is not in a cell, or returns null if no proof is short enough. */
  private @Nullable Proof refute(int number, int cell) {
    Knowledge supposing = new Knowledge(board);
    supposing.apply(board.placing(number, cell));
    Trace trace = new Trace(supposing);
    trace.accept(accepted);
    // Each round adds a deduction to the proof, so stop once it cannot beat the best one.
    for (int least = Rule.SUPPOSE.words + Rule.REFUTED.words;
        !trace.known().isContradictory();
        least += Rule.ONLY_NUMBER.words) {
      if (least >= shortlist.bestScore() || !board.workings.mayGoOn() || !trace.advance(true)) {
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
    NumberSet numbers = known.numbersWith(0);
    CellSet cells = known.cellsWithoutNumber();
    while (!(numbers.isEmpty() && cells.isEmpty()) && found.size() < CONTRADICTIONS_COMPARED) {
      if (!numbers.isEmpty()) {
        found.add(trace.behind(NumberSet.of(numbers.first()), known.geometry.all()));
        numbers = numbers.without(numbers.first());
      }
      if (!cells.isEmpty()) {
        found.add(trace.behind(NumberSet.range(1, known.last), CellSet.of(cells.first())));
        cells = cells.without(cells.first());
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
      Prover.exhaust(trace, shortlist, trials.get(0).cost());
    }
  }
}
