package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;

import dev.gridpuzzle.internal.Lists;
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
  List<Round.Entry> behind(long numbers, long cells) {
    long[] wanted = new long[start.cells.length];
    Deduction.add(wanted, numbers, cells);
    return behind(wanted, null);
  }

  /** Returns the entries, in order, that lead to the contradiction found in the last round. */
  List<Round.Entry> behindBreak() {
    List<Round.Entry> last = rounds.get(rounds.size() - 1).entries;
    Round.Entry goal = Lists.filter(last, entry -> entry.effect().isContradiction()).get(0);
    return behind(new long[start.cells.length], goal);
  }

  /** Goes back through the rounds. What a chosen entry reads is wanted of the rounds before it. */
  private List<Round.Entry> behind(long[] wanted, Round.@Nullable Entry goal) {
    List<Round.Entry> chosen = new ArrayList<>();
    boolean needsPlacements = false;
    Knowledge after = known;
    for (int index = rounds.size() - 1; index >= 0; index--) {
      Round round = rounds.get(index);
      for (int number = 1; number <= start.last; number++) {
        wanted[number] &= start.cells[number] & ~after.cells[number];
      }
      long[] reads = new long[wanted.length];
      boolean[] taken = new boolean[round.entries.size()];
      for (int i = 0; i < taken.length; i++) {
        Round.Entry entry = round.entries.get(i);
        taken[i] = entry.equals(goal) || (needsPlacements && entry.effect().isPlacement());
        if (taken[i]) {
          take(round, entry, wanted, reads);
        }
      }
      for (int best; (best = mostUseful(round, wanted)) >= 0; taken[best] = true) {
        take(round, round.entries.get(best), wanted, reads);
      }
      for (int i = taken.length - 1; i >= 0; i--) {
        if (taken[i]) {
          chosen.add(round.entries.get(i));
          needsPlacements |= round.entries.get(i).deduction().rule().seesPlacements();
        }
      }
      for (int number = 1; number <= start.last; number++) {
        wanted[number] |= reads[number];
      }
      after = round.before;
    }
    Collections.reverse(chosen);
    return chosen;
  }

  private static void take(Round round, Round.Entry entry, long[] wanted, long[] reads) {
    Effect effect = entry.effect();
    long ruledOut = 0;
    for (long rest = round.before.unplaced & effect.touchedNumbers(); rest != 0; rest &= rest - 1) {
      int number = firstNumber(rest);
      ruledOut |= wanted[number] & effect.removes(number);
      wanted[number] &= ~effect.removes(number);
    }
    entry.deduction().addReads(round.before, ruledOut, reads);
  }

  /**
   * Returns the index of the entry that rules out most of what is wanted for its cost, or -1 once
   * the earlier rounds can do the rest.
   */
  private static int mostUseful(Round round, long[] wanted) {
    long numbers = 0;
    for (long rest = round.before.unplaced; rest != 0; rest &= rest - 1) {
      numbers |= wanted[firstNumber(rest)] == 0 ? 0 : Long.lowestOneBit(rest);
    }
    int best = -1;
    int bestGain = 0;
    int bestCost = 1;
    for (int i = 0; i < round.entries.size(); i++) {
      Round.Entry entry = round.entries.get(i);
      int gain = 0;
      boolean anyNew = false;
      for (long rest = numbers & entry.effect().touchedNumbers(); rest != 0; rest &= rest - 1) {
        int number = firstNumber(rest);
        long cells = wanted[number] & entry.effect().removes(number);
        gain += Long.bitCount(cells);
        anyNew |= (cells & round.before.cells[number]) != 0;
      }
      if (anyNew && gain * bestCost > bestGain * entry.cost()) {
        best = i;
        bestGain = gain;
        bestCost = entry.cost();
      }
    }
    return best;
  }
}
