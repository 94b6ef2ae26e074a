package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.words.Claim;
import java.util.ArrayList;
import java.util.List;

/** The reasons told so far, what a reader knows by them, and which of them rest on which. */
final class Transcript {
  /** A reason with the cells that it took from each number. */
  private static final class Said {
    final Claim claim;
    final long[] lost;
    final boolean places;

    Said(Claim claim, long[] lost, boolean places) {
      this.claim = claim;
      this.lost = lost;
      this.places = places;
    }
  }

  final List<Reason> reasons;
  final Knowledge known;

  /** Each number's cells by the sentences alone, without what the board shows. */
  final long[] told;

  final boolean supposing;

  /** The reasons that a later one may rest on. Those of a trial that has ended are not here. */
  private final List<Said> standing = new ArrayList<>();

  Transcript(Knowledge board) {
    this(new ArrayList<>(), board, Masks.freePosition(board.clues.size()), false);
  }

  private Transcript(List<Reason> reasons, Knowledge known, long[] told, boolean supposing) {
    this.reasons = reasons;
    this.known = new Knowledge(known);
    this.told = told;
    this.supposing = supposing;
  }

  /** Opens a trial. Its reasons join this transcript's list, but what they show stays inside it. */
  Transcript trial() {
    Transcript trial = new Transcript(reasons, known, told.clone(), true);
    trial.standing.addAll(standing);
    return trial;
  }

  Claim last() {
    return (Claim) reasons.get(reasons.size() - 1);
  }

  List<Reason> lastReasons(int count) {
    return List.copyOf(reasons.subList(reasons.size() - count, reasons.size()));
  }

  /** Adds a reason, with its effect on what the reader knows. */
  void say(Draft draft, Deduction deduction, Effect effect, List<Reason> alsoRestsOn) {
    if (effect.isPlacement()) {
      draft.mark(effect.cells(), Role.FILLED, effect.placed());
    }
    List<Reason> read = premises(deduction);
    Claim claim =
        draft.claim(
            Lists.filter(
                reasons, reason -> containsSame(read, reason) || containsSame(alsoRestsOn, reason)),
            supposing);
    long[] lost = known.cells.clone();
    known.apply(effect);
    for (int number = 1; number <= known.last; number++) {
      lost[number] &= ~known.cells[number];
      boolean aboutIt = effect.numbers() == numberBit(number) && deduction.number() == number;
      told[number] &= effect.isPlacement() ? Masks.ALL : ~(aboutIt ? effect.cells() : lost[number]);
    }
    reasons.add(claim);
    standing.add(new Said(claim, lost, effect.isPlacement()));
  }

  /** Two trials may hold equal reasons, and each rests only on its own. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean containsSame(List<Reason> some, Reason reason) {
    return !Lists.filter(some, each -> each == reason).isEmpty();
  }

  /** Returns the standing reasons that a deduction rests on. */
  List<Reason> premises(Deduction deduction) {
    long[] reads = new long[known.cells.length];
    deduction.addReads(known, Masks.ALL, reads);
    List<Reason> premises = new ArrayList<>();
    for (Said earlier : standing) {
      // Within a trial, everything is said of the board with its supposed numbers.
      boolean needed = earlier.places;
      for (int number = 1; number <= known.last; number++) {
        needed |= (reads[number] & earlier.lost[number]) != 0;
      }
      if (needed) {
        premises.add(earlier.claim);
      }
    }
    return premises;
  }
}
