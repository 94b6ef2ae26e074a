package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Position;
import dev.gridpuzzle.words.Claim;
import java.util.ArrayList;
import java.util.List;

/** The reasons told so far, what a reader knows by them, and which of them rest on which. */
final class Transcript {
  /** A reason with the cells that it took from each number. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Said(Claim claim, CellSet[] lost, boolean places) {}

  final List<Reason> reasons;
  final Knowledge known;

  /** The cells that the sentences so far leave to each number, if the board is ignored. */
  final CellSet[] told;

  final boolean supposing;

  /** The reasons that a later one may rest on. Those of a trial that has ended are not here. */
  private final List<Said> standing = new ArrayList<>();

  Transcript(Knowledge board) {
    this(new ArrayList<>(), board, Position.anywhere(board.geometry), false);
  }

  private Transcript(List<Reason> reasons, Knowledge known, CellSet[] told, boolean supposing) {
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
  void say(Draft draft, Deduction deduction, Effect effect) {
    if (effect.isPlacement()) {
      draft.mark(effect.cells(), Role.FILLED, effect.placed());
    }
    draft.restingOn(premises(deduction));
    Claim claim =
        draft.claim(Lists.filter(reasons, each -> containsSame(draft.grounds, each)), supposing);
    CellSet[] lost = known.cells.clone();
    known.apply(effect);
    for (int number = 1; number <= known.last; number++) {
      lost[number] = lost[number].minus(known.cells[number]);
      if (!effect.isPlacement()) {
        boolean aboutIt = deduction.number() == number && effect.numbers().contains(number);
        told[number] = told[number].minus(aboutIt ? effect.cells() : lost[number]);
      }
    }
    reasons.add(claim);
    standing.add(new Said(claim, lost, effect.isPlacement()));
  }

  /** Two trials may hold equal reasons, and each rests only on its own. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean containsSame(List<Reason> some, Reason reason) {
    return Lists.any(some, each -> each == reason);
  }

  /** Returns the standing reasons that took a cell from a number. */
  List<Reason> narrowing(int number) {
    return premises(Deduction.aboutNumber(Rule.ONLY_CELL, number));
  }

  /** Returns the standing reasons that kept a number out of some cells. */
  List<Reason> clearing(CellSet cells) {
    Pairs reads = new Pairs(known);
    reads.add(known.unplaced, cells);
    return premises(reads);
  }

  /** Returns the standing reasons that a deduction rests on. */
  private List<Reason> premises(Deduction deduction) {
    Pairs reads = new Pairs(known);
    deduction.addReads(known, known.geometry.all(), reads);
    return premises(reads);
  }

  private List<Reason> premises(Pairs reads) {
    List<Reason> premises = new ArrayList<>();
    for (Said earlier : standing) {
      // Every reason in a trial takes the numbers placed in that trial for granted.
      boolean needed = earlier.places;
      for (int number = 1; !needed && number <= known.last; number++) {
        needed = reads.hasAny(number, earlier.lost[number]);
      }
      if (needed) {
        premises.add(earlier.claim);
      }
    }
    return premises;
  }
}
