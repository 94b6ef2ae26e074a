package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.NumberSet;
import dev.gridpuzzle.words.Claim;
import java.util.ArrayList;
import java.util.List;

/** Chooses the reasons that tell one deduction, and adds them to a transcript. */
record Narrator(Transcript transcript, Knowledge known) {
  /** One sentence names at most this many cells that a run must fill or keep. */
  private static final int CELLS_PER_SENTENCE = 3;

  /**
   * Tells a deduction that is not the end of a trial.
   *
   * @param places whether it leaves one choice, and is to make that placement too
   */
  void tell(Deduction deduction, boolean places) {
    Effect effect = deduction.effect(known);
    int cell = deduction.cell();
    switch (deduction.rule()) {
      case TOUCH, DISTANCE -> tellNumber(deduction, effect, places);
      case ONLY_CELL -> tellNumber(deduction, Effect.NONE, true);
      case ROUTE, ROUTE_NEEDS -> tellRoute(deduction, effect, places);
      case REACH, WAYS ->
          tellCell(deduction, known.numbersAt(cell).minus(effect.numbers()), places);
      case COLOURS -> say(Drafts.colours(known), deduction, effect);
      case FAR_LINES -> say(Drafts.farLines(known, cell, effect.numbers()), deduction, effect);
      case POCKET -> say(Drafts.pocket(known, cell, effect), deduction, effect);
      case GROUP -> say(Drafts.group(known, deduction.numbers()), deduction, effect);
      case ONLY_NUMBER ->
          say(
              transcript.clearing(CellSet.of(cell)).isEmpty()
                  ? Drafts.onlyNumberAtOnce(known, cell, effect.placed())
                  : Drafts.onlyNumber(known, cell, effect.placed()),
              deduction,
              effect);
      case SUPPOSE ->
          say(new Draft(known, "trail.suppose").number(deduction.number()), deduction, effect);
      case REFUTED -> throw new IllegalStateException("The end of a trial needs its reasons");
    }
  }

  /** Says that a trial has failed. That rests on its first reason and its last. */
  void tellRefuted(Deduction refuted, boolean places, List<Reason> trial) {
    int number = refuted.number();
    Draft draft = new Draft(known, "trail.refuted").number(number);
    draft.mark(refuted.cell(), Role.RULED_OUT, number);
    draft.restingOn(List.of(trial.get(0), trial.get(trial.size() - 1)));
    if (places) {
      Effect placement = known.placing(number, known.cells[number].without(refuted.cell()).first());
      say(draft.restingOn(transcript.narrowing(number)), refuted, placement);
    } else {
      say(draft, refuted, refuted.effect(known));
    }
  }

  /** Says which numbers are left to a cell. */
  private void tellCell(Deduction deduction, NumberSet left, boolean places) {
    int cell = deduction.cell();
    Draft draft =
        deduction.rule() == Rule.REACH
            ? Drafts.reach(known, CellSet.of(cell), left)
            : Drafts.ways(known, cell, left);
    Effect effect =
        places ? known.placing(left.first(), cell) : known.reserving(left, CellSet.of(cell));
    say(draft.restingOn(transcript.clearing(CellSet.of(cell))), deduction, effect);
  }

  private void tellNumber(Deduction deduction, Effect effect, boolean places) {
    int number = deduction.number();
    CellSet left = known.cells[number].minus(effect.cells());
    boolean namesLeft = deduction.focus() == null || places || left.isEmpty();
    NumberFacts facts =
        new NumberFacts(known, transcript.told, deduction, gone(number, left, namesLeft));
    if (left.isEmpty() || (places && (!transcript.supposing || facts.isEmpty()))) {
      conclude(deduction, facts, left);
    } else {
      Draft draft = facts.draft().restingOn(namesLeft ? transcript.narrowing(number) : List.of());
      say(draft, deduction, result(draft, number, left, namesLeft, places));
    }
  }

  /** The conclusion is a reason of its own, so that the player can still find it unaided. */
  private void conclude(Deduction deduction, NumberFacts facts, CellSet left) {
    int number = deduction.number();
    boolean lastNumber = facts.isEmpty() && known.empty.isSingle();
    String code =
        left.isEmpty() ? "trail.no-cell" : lastNumber ? "trail.last-number" : "trail.only-cell";
    Draft draft = new Draft(known, code).number(number);
    if (!facts.isEmpty()) {
      say(facts.draft(), deduction, Effect.NONE);
      draft.restingOn(transcript.lastReasons(1));
    }
    Effect effect =
        left.isEmpty()
            ? Effect.rulingOut(NumberSet.of(number), known.geometry.all())
            : known.placing(number, left.first());
    say(draft, Deduction.aboutNumber(Rule.ONLY_CELL, number), effect);
  }

  /** Marks what a reason leaves to its number or takes from it, and returns that as an effect. */
  private Effect result(Draft draft, int number, CellSet left, boolean namesLeft, boolean places) {
    if (places) {
      return known.placing(number, left.first());
    }
    CellSet gone = gone(number, left, namesLeft);
    draft.mark(namesLeft ? left : gone, namesLeft ? Role.LEFT : Role.RULED_OUT, number);
    return Effect.rulingOut(NumberSet.of(number), gone);
  }

  /** A sentence that names the cells left rules out all others. */
  private CellSet gone(int number, CellSet left, boolean namesLeft) {
    return (namesLeft ? known.geometry.all() : known.cells[number]).minus(left);
  }

  /** First says which cells only this run can reach, and then what its routes show. */
  private void tellRoute(Deduction deduction, Effect effect, boolean places) {
    int number = deduction.number();
    Routes routes = requireNonNull(Routes.of(known, number, deduction.mayRequire()));
    NumberSet run = known.run(number);
    List<CellSet> required = inSentences(routes.required);
    for (CellSet cells : required) {
      Draft draft = Drafts.reach(known, cells, run).restingOn(transcript.clearing(cells));
      say(draft, Deduction.aboutCell(Rule.REACH, cells.first()), known.reserving(run, cells));
    }
    List<Reason> grounds = transcript.lastReasons(required.size());
    if (deduction.rule() == Rule.ROUTE_NEEDS) {
      for (CellSet cells : inSentences(effect.cells())) {
        Draft draft = Drafts.withRun(new Draft(known, "trail.route-needs"), known, number, routes);
        draft.mark(cells, Role.RULED_OUT, 0).restingOn(grounds);
        say(draft, deduction, known.reserving(run, cells));
      }
    } else if (routes.count == 0) {
      Draft draft = Drafts.withRun(new Draft(known, "trail.no-route"), known, number, routes);
      say(draft.restingOn(grounds), deduction, Effect.CONTRADICTION);
    } else {
      boolean namesLeft = deduction.focus() == null || places;
      String code = routes.count == 1 && namesLeft ? "trail.only-route" : "trail.route";
      Draft draft = Drafts.withRun(new Draft(known, code).number(number), known, number, routes);
      NumberSet others = run.without(number);
      for (int other = others.first(); other != END; other = others.after(other)) {
        draft.mark(routes.cellsOf(other), Role.OPEN, other);
      }
      CellSet left = known.cells[number].minus(effect.cells());
      say(draft.restingOn(grounds), deduction, result(draft, number, left, namesLeft, places));
    }
  }

  /** Splits some cells into as many at a time as one sentence names. */
  private static List<CellSet> inSentences(CellSet cells) {
    List<CellSet> parts = new ArrayList<>();
    CellSet part = CellSet.NONE;
    for (int cell = cells.first(); cell != END; cell = cells.after(cell)) {
      part = part.with(cell);
      if (part.size() == CELLS_PER_SENTENCE || cells.after(cell) == END) {
        parts.add(part);
        part = CellSet.NONE;
      }
    }
    return parts;
  }

  /** Says why a trial fails, unless its last reason has said so. */
  void tellContradiction() {
    Claim last = transcript.last();
    boolean saidAlready =
        known.broken || last.numbers().isEmpty() || last.code().equals("trail.no-cell");
    if (saidAlready) {
      return;
    }
    int stranded = known.numbersWith(0).first();
    if (stranded != END) {
      tellNumber(Deduction.aboutNumber(Rule.ONLY_CELL, stranded), Effect.NONE, false);
    } else {
      int cell = known.cellsWithoutNumber().first();
      Draft draft = new Draft(known, "trail.no-number").mark(cell, Role.SUBJECT, 0);
      say(draft, Deduction.aboutCell(Rule.ONLY_NUMBER, cell), Effect.NONE);
    }
  }

  private void say(Draft draft, Deduction deduction, Effect effect) {
    transcript.say(draft, deduction, effect);
  }
}
