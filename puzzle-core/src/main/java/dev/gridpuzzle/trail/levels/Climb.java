package dev.gridpuzzle.trail.levels;

import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.internal.SplitMix;
import java.util.function.ToIntBiFunction;

/** One attempt to reach a goal with one path: make small changes, and keep those no worse. */
final class Climb {
  private enum Change {
    HIDE_A_GIVEN,
    SWAP_A_GIVEN,
    ADD_A_GIVEN,
    MOVE_A_CLUE
  }

  /** Drawn from uniformly, so half of all changes move a clue. Seeds depend on this order. */
  private static final Change[] CHANGES = {
    Change.HIDE_A_GIVEN, Change.SWAP_A_GIVEN, Change.ADD_A_GIVEN,
    Change.MOVE_A_CLUE, Change.MOVE_A_CLUE, Change.MOVE_A_CLUE
  };

  /** A design that cannot be solved is worse than any that can. */
  private static final int PER_LACKING_NUMBER = 1 << 16;

  /** Outside the band, a change may be up to this much worse, to escape a local optimum. */
  private static final int SLACK = 50;

  private final Goal goal;
  private final boolean mayGive;
  private final SplitMix random;

  Design design;
  Goal.Rating rating;

  /** Without {@code mayGive}, the 1 stays the only given and only the clues change. */
  Climb(int size, long[] solution, Goal goal, boolean mayGive, SplitMix random) {
    this.goal = goal;
    this.mayGive = mayGive;
    this.random = random;
    this.design = new Design(size, solution, random);
    this.rating = goal.rate(design, false);
  }

  /** Tries at most some count of changes. */
  void run(int changes) {
    if (goal.wantsFewestGivens()) {
      for (int change = 0; change < changes; change++) {
        keepIfNoWorse(changed(), false, 0, Climb::givensNeeded);
      }
    }
    if (mayGive) {
      giveWhatIsLacking();
      hideSpareGivens();
    }
    if (!goal.wantsFewestGivens()) {
      for (int change = 0; change < changes && !rating.isMet(); change++) {
        int slack = rating.distance() > LevelGoal.OUTSIDE_THE_BAND ? random.nextInt(SLACK) : 0;
        keepIfNoWorse(changed(), rating.lacking() == 0, slack, Climb::shortfall);
      }

      hideSpareGivens();
    }
  }

  private static int givensNeeded(Design some, Goal.Rating rated) {
    return Long.bitCount(some.givens | rated.lacking());
  }

  private static int shortfall(Design any, Goal.Rating rated) {
    return PER_LACKING_NUMBER * Long.bitCount(rated.lacking()) + rated.distance();
  }

  private static int distanceIfSolved(Design any, Goal.Rating rated) {
    return rated.lacking() == 0 ? rated.distance() : Integer.MAX_VALUE;
  }

  /** Takes a candidate whose fault, by one of the three measures above, is no greater. */
  private boolean keepIfNoWorse(
      Design candidate, boolean quick, int slack, ToIntBiFunction<Design, Goal.Rating> fault) {
    Goal.Rating rated = goal.rate(candidate, quick);
    boolean kept = fault.applyAsInt(candidate, rated) <= fault.applyAsInt(design, rating) + slack;
    if (kept) {
      design = candidate;
      rating = rated;
    }
    return kept;
  }

  /** Returns a copy of the design with one random change. */
  private Design changed() {
    Design changed = new Design(design);
    Change change = mayGive ? CHANGES[random.nextInt(CHANGES.length)] : Change.MOVE_A_CLUE;
    boolean hides = change == Change.HIDE_A_GIVEN || change == Change.SWAP_A_GIVEN;
    if (hides && design.extraGivens() != 0) {
      changed.hide(random.nextBit(design.extraGivens()) + 1);
    }
    if (design.notGiven() != 0) {
      // Seeds depend on this draw, even where the change does not use it.
      int number = random.nextBit(design.notGiven()) + 1;
      if (change == Change.MOVE_A_CLUE) {
        changed.moveClue(number);
      } else if (change != Change.HIDE_A_GIVEN) {
        changed.give(numberBit(number));
      }
    }
    return changed;
  }

  /** Filling the border again can move clues, so one pass may not be enough. */
  private void giveWhatIsLacking() {
    while (rating.lacking() != 0) {
      design.give(rating.lacking());
      rating = goal.rate(design, false);
    }
  }

  /** Ends when hiding any one given would leave the puzzle unsolved, or further from the goal. */
  private void hideSpareGivens() {
    for (boolean anyHidden = rating.lacking() == 0; anyHidden; ) {
      anyHidden = false;
      for (long rest = design.extraGivens(); rest != 0; ) {
        int number = random.nextBit(rest) + 1;
        rest &= ~numberBit(number);
        Design fewer = new Design(design);
        fewer.hide(number);
        anyHidden |= keepIfNoWorse(fewer, true, 0, Climb::distanceIfSolved);
      }
    }
  }
}
