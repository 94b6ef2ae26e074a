package dev.gridpuzzle.trail.prover;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.words.Claim;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a proof into an explanation. It decides the order of telling: where a trial begins and
 * ends, and which two deductions share a sentence.
 */
final class Teller {
  private final List<Explanation.Loss> losses = new ArrayList<>();
  private final Transcript transcript;
  private final Narrator narrator;

  private Teller(Transcript transcript) {
    this.transcript = transcript;
    this.narrator = new Narrator(transcript, transcript.known);
  }

  static Explanation tell(Knowledge board, Shortlist.Option option) {
    Transcript transcript = new Transcript(board);
    Teller teller = new Teller(transcript);
    List<Deduction> all = new ArrayList<>(option.proof().focused().deductions);
    all.add(
        option.byCell()
            ? Deduction.aboutCell(Rule.ONLY_NUMBER, option.cell())
            : Deduction.aboutNumber(Rule.ONLY_CELL, option.number()));
    teller.tellAll(all);
    return new Explanation(
        Drafts.nudge(board, transcript.last()), transcript.reasons, teller.losses);
  }

  /** Explains a placement by a single reason, with no deductions behind it. */
  static Explanation alone(Knowledge board, Draft draft) {
    Claim claim = draft.claim(List.of(), false);
    return new Explanation(Drafts.nudge(board, claim), List.of(claim), List.of());
  }

  private void tellAll(List<Deduction> all) {
    List<Reason> reasons = transcript.reasons;
    for (int i = 0; i < all.size(); i++) {
      Deduction deduction = all.get(i);
      int first = reasons.size();
      Knowledge before = new Knowledge(transcript.known);
      if (deduction.rule() == Rule.SUPPOSE) {
        int end = i;
        while (all.get(end).rule() != Rule.REFUTED) {
          end++;
        }
        new Teller(transcript.trial()).tellTrial(all.subList(i, end));
        i = end;
        deduction = all.get(end);
      }
      // A deduction that leaves one cell or number is told together with the placement.
      boolean places = i + 1 < all.size() && decides(deduction, all.get(i + 1));
      if (deduction.rule() == Rule.REFUTED) {
        narrator.tellRefuted(deduction, places, reasons.subList(first, reasons.size()));
      } else {
        narrator.tell(deduction, places);
      }
      i += places ? 1 : 0;
      if (!transcript.supposing && i + 1 < all.size()) {
        addLosses(before, List.copyOf(reasons.subList(first, reasons.size())));
      }
    }
  }

  private void tellTrial(List<Deduction> trial) {
    narrator.tell(trial.get(0), false);
    tellAll(trial.subList(1, trial.size()));
    narrator.tellContradiction();
  }

  /** Tells whether a deduction leaves just the cell or number that the next one places. */
  private boolean decides(Deduction deduction, Deduction next) {
    Knowledge after = new Knowledge(transcript.known);
    after.apply(deduction.effect(transcript.known));
    boolean sameSubject =
        switch (deduction.rule()) {
          case TOUCH, DISTANCE, ROUTE, REFUTED ->
              next.rule() == Rule.ONLY_CELL && next.number() == deduction.number();
          case REACH, WAYS -> next.rule() == Rule.ONLY_NUMBER && next.cell() == deduction.cell();
          default -> false;
        };
    return sameSubject && next.effect(after).isPlacement();
  }

  private void addLosses(Knowledge before, List<Reason> because) {
    for (int number = 1; number <= before.last; number++) {
      CellSet lost = before.cells[number].minus(transcript.known.cells[number]);
      if (!lost.isEmpty()) {
        losses.add(new Explanation.Loss(number, before.geometry.list(lost), because));
      }
    }
  }
}
