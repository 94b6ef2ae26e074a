package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.NumberSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rounds of deductions from a start, from which those behind one conclusion can be picked out. */
final class Trace {
  private final Knowledge start;
  private final List<Round> rounds;
  private Knowledge known;

  Trace(Knowledge start) {
    this.start = start;
    this.rounds = new ArrayList<>();
    this.known = start;
  }

  Trace(Trace other) {
    this.start = other.start;
    this.rounds = new ArrayList<>(other.rounds);
    this.known = other.known;
  }

  Knowledge known() {
    return known;
  }

  /** Makes one more round, and tells whether it found anything. */
  boolean advance(boolean placing) {
    Round round = new Round(known);
    known.workings.spend(4L * known.unplaced.size() * known.unplaced.size());
    round.addEliminations();
    if (placing) {
      round.addPlacements();
    }
    return append(round);
  }

  /** Takes the conclusions of failed trials as a round. */
  void accept(List<Proof> trials) {
    Round round = new Round(known);
    for (Proof trial : trials) {
      Deduction refuted = trial.lastDeduction();
      round.entries.add(new Round.Entry(refuted, refuted.effect(known), trial));
    }
    append(round);
  }

  private boolean append(Round round) {
    if (!round.entries.isEmpty()) {
      rounds.add(round);
      known = round.after();
    }
    return !round.entries.isEmpty();
  }

  /** Returns the entries, in order, that show why some numbers have lost any of some cells. */
  List<Round.Entry> behind(NumberSet numbers, CellSet cells) {
    Pairs wanted = new Pairs(start);
    wanted.add(numbers, cells);
    return behind(wanted, null);
  }

  /** Returns the entries, in order, that lead to the contradiction found in the last round. */
  List<Round.Entry> behindBreak() {
    List<Round.Entry> last = rounds.get(rounds.size() - 1).entries;
    Round.Entry goal = Lists.filter(last, entry -> entry.effect().isContradiction()).get(0);
    return behind(new Pairs(start), goal);
  }

  /** Goes back through the rounds. What a chosen entry reads is wanted of the rounds before it. */
  private List<Round.Entry> behind(Pairs wanted, Round.@Nullable Entry goal) {
    List<Round.Entry> chosen = new ArrayList<>();
    boolean needsPlacements = false;
    Knowledge after = known;
    for (int index = rounds.size() - 1; index >= 0; index--) {
      Round round = rounds.get(index);
      wanted.keepLost(start, after);
      Pairs reads = new Pairs(start);
      boolean[] taken = new boolean[round.entries.size()];
      for (int i = 0; i < taken.length; i++) {
        Round.Entry entry = round.entries.get(i);
        taken[i] = entry.equals(goal) || (needsPlacements && entry.effect().isPlacement());
        if (taken[i]) {
          take(round, entry, wanted, reads);
        }
      }
      takeMostUseful(round, wanted, reads, taken);
      for (int i = taken.length - 1; i >= 0; i--) {
        if (taken[i]) {
          chosen.add(round.entries.get(i));
          needsPlacements |= round.entries.get(i).deduction().rule().seesPlacements();
        }
      }
      wanted.addAll(reads);
      after = round.before;
    }
    Collections.reverse(chosen);
    return chosen;
  }

  private static void take(Round round, Round.Entry entry, Pairs wanted, Pairs reads) {
    CellSet ruledOut = wanted.remove(entry.effect(), round.before.unplaced);
    entry.deduction().addReads(round.before, ruledOut, reads);
  }

  /**
   * Takes the entry that rules out most of what is wanted for its cost, again and again, until the
   * earlier rounds can do the rest.
   */
  private static void takeMostUseful(Round round, Pairs wanted, Pairs reads, boolean[] taken) {
    Knowledge before = round.before;
    NumberSet numbers = before.unplaced.where(each -> wanted.hasAny(each, before.geometry.all()));
    CellSet cells = wanted.cellsOf(numbers);
    int[] useful = new int[taken.length];
    int count = 0;
    for (int i = 0; i < taken.length; i++) {
      if (round.entries.get(i).effect().mayTake(numbers, cells)) {
        useful[count++] = i;
      }
    }
    before.workings.spend(taken.length + before.last);
    while (count > 0) {
      int best = -1;
      int bestGain = 0;
      int bestCost = 1;
      int kept = 0;
      for (int i = 0; i < count; i++) {
        Round.Entry entry = round.entries.get(useful[i]);
        int gain = wanted.gain(entry.effect(), numbers, before);
        if (gain * bestCost > bestGain * entry.cost()) {
          best = useful[i];
          bestGain = gain;
          bestCost = entry.cost();
        }
        useful[kept] = useful[i];
        kept += gain > 0 ? 1 : 0;
      }
      count = kept;
      if (best >= 0) {
        taken[best] = true;
        take(round, round.entries.get(best), wanted, reads);
      }
    }
  }
}
