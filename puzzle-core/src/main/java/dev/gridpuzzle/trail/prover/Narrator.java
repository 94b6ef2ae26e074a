package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.words.Claim;
import java.util.ArrayList;
import java.util.List;

/** Chooses the reasons that tell one deduction, and adds them to a transcript. */
final class Narrator {
  /** One sentence names at most this many cells that a run must fill or keep. */
  private static final int CELLS_PER_SENTENCE = 3;

  private final Transcript transcript;
  private final Knowledge known;

  Narrator(Transcript transcript) {
    this.transcript = transcript;
    this.known = transcript.known;
  }

  void tell(Deduction deduction, boolean places, List<Reason> trial) {
    Effect effect = deduction.effect(known);
    int number = deduction.number();
    long cell = deduction.cell();
    switch (deduction.rule()) {
      case TOUCH, DISTANCE -> tellNumber(deduction, effect, places);
      case ONLY_CELL -> tellNumber(deduction, Effect.NONE, true);
      case ROUTE, ROUTE_NEEDS -> tellRoute(deduction, effect, places);
      case REACH, WAYS -> {
        long left = known.numbersAt(cell) & ~effect.numbers();
        Draft draft =
            deduction.rule() == Rule.REACH
                ? Drafts.reach(known, cell, left)
                : Drafts.ways(known, cell, left);
        Deduction reading = Deduction.aboutCell(Rule.ONLY_NUMBER, cell);
        transcript.say(
            draft,
            deduction,
            places ? Effect.placing(firstNumber(left), cell) : Effect.rulingOut(~left, cell),
            transcript.premises(reading));
      }
      case FAR_LINES ->
          transcript.say(
              Drafts.farLines(known, cell, effect.numbers()), deduction, effect, List.of());
      case POCKET ->
          transcript.say(Drafts.pocket(known, cell, effect), deduction, effect, List.of());
      case GROUP ->
          transcript.say(Drafts.group(known, deduction.numbers()), deduction, effect, List.of());
      case ONLY_NUMBER ->
          transcript.say(
              Drafts.onlyNumber(known, cell, effect.placed()), deduction, effect, List.of());
      case REFUTED -> {
        Draft draft = new Draft("trail.refuted").number(number).mark(cell, Role.RULED_OUT, number);
        List<Reason> premises =
            new ArrayList<>(
                places
                    ? transcript.premises(Deduction.aboutNumber(Rule.ONLY_CELL, number))
                    : List.of());
        premises.add(trial.get(0));
        premises.add(trial.get(trial.size() - 1));
        transcript.say(
            draft,
            deduction,
            places ? Effect.placing(number, known.cells[number] & ~cell) : effect,
            premises);
      }
      case SUPPOSE ->
          transcript.say(new Draft("trail.suppose").number(number), deduction, effect, List.of());
    }
  }

  private void tellNumber(Deduction deduction, Effect effect, boolean places) {
    int number = deduction.number();
    long left = known.cells[number] & ~effect.cells();
    boolean whole = deduction.focus() == Masks.ALL || places || left == 0;
    NumberFacts facts =
        new NumberFacts(
            known, transcript.told, deduction, whole ? ~left : known.cells[number] & ~left);
    Deduction reading = Deduction.aboutNumber(Rule.ONLY_CELL, number);
    boolean concluding = left == 0 || (places && (!transcript.supposing || facts.isEmpty()));
    if (!concluding) {
      Draft draft = facts.draft();
      transcript.say(
          draft,
          deduction,
          result(draft, number, left, whole, places),
          whole ? transcript.premises(reading) : List.of());
      return;
    }
    // The conclusion is a reason of its own, so that the player can still find it unaided.
    if (!facts.isEmpty()) {
      transcript.say(facts.draft(), deduction, Effect.NONE, List.of());
    }
    boolean lastNumber = facts.isEmpty() && Masks.isSingle(known.empty) && left != 0;
    Draft draft =
        new Draft(
                left == 0 ? "trail.no-cell" : lastNumber ? "trail.last-number" : "trail.only-cell")
            .number(number);
    transcript.say(
        draft,
        reading,
        left == 0 ? Effect.rulingOut(numberBit(number), Masks.ALL) : Effect.placing(number, left),
        facts.isEmpty() ? List.of() : transcript.lastReasons(1));
  }

  /** Marks what a reason leaves to its number or takes from it, and returns that as an effect. */
  private Effect result(Draft draft, int number, long left, boolean whole, boolean places) {
    if (places) {
      return Effect.placing(number, left);
    }
    long gone = whole ? ~left : known.cells[number] & ~left;
    draft.mark(whole ? left : gone, whole ? Role.LEFT : Role.RULED_OUT, number);
    return Effect.rulingOut(numberBit(number), gone);
  }

  private void tellRoute(Deduction deduction, Effect effect, boolean places) {
    int number = deduction.number();
    Routes routes = requireNonNull(Routes.of(known, number, deduction.mayRequire()));
    long run = known.run(number);
    List<Long> required = inSentences(routes.required());
    for (long cells : required) {
      Draft draft = Drafts.reach(known, cells, run);
      transcript.say(
          draft,
          Deduction.reach(cells, 1),
          Effect.rulingOut(~run, cells),
          transcript.premises(Deduction.aboutCell(Rule.ONLY_NUMBER, cells)));
    }
    List<Reason> premises = transcript.lastReasons(required.size());
    if (deduction.rule() == Rule.ROUTE_NEEDS) {
      for (long cells : inSentences(effect.cells())) {
        Draft draft =
            Drafts.withRun(new Draft("trail.route-needs"), known, number, routes.required());
        transcript.say(
            draft.mark(cells, Role.RULED_OUT, 0),
            deduction,
            Effect.rulingOut(~run, cells),
            premises);
      }
    } else if (routes.count() == 0) {
      transcript.say(
          Drafts.withRun(new Draft("trail.no-route"), known, number, routes.required()),
          deduction,
          Effect.CONTRADICTION,
          premises);
    } else {
      boolean whole = deduction.focus() == Masks.ALL || places;
      Draft draft =
          new Draft(routes.count() == 1 && whole ? "trail.only-route" : "trail.route")
              .number(number);
      Drafts.withRun(draft, known, number, routes.required());
      for (long rest = run & ~numberBit(number); rest != 0; rest &= rest - 1) {
        draft.mark(routes.cellsOf(firstNumber(rest)), Role.OPEN, firstNumber(rest));
      }
      transcript.say(
          draft,
          deduction,
          result(draft, number, known.cells[number] & ~effect.cells(), whole, places),
          premises);
    }
  }

  /** Splits some cells into as many at a time as one sentence names. */
  private static List<Long> inSentences(long cells) {
    List<Long> parts = new ArrayList<>();
    long part = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      part |= Long.lowestOneBit(rest);
      if (Long.bitCount(part) == CELLS_PER_SENTENCE || Masks.isSingle(rest)) {
        parts.add(part);
        part = 0;
      }
    }
    return parts;
  }

  /** Says why a trial fails, unless its last reason has said so. */
  void tellContradiction() {
    Claim last = transcript.last();
    boolean noNumberSaid = last.numbers().isEmpty();
    if (known.broken
        || noNumberSaid
        || last.code().equals("trail.no-route")
        || last.code().equals("trail.no-cell")) {
      return;
    }
    if (known.numbersWith(0) != 0) {
      tellNumber(
          Deduction.aboutNumber(Rule.ONLY_CELL, firstNumber(known.numbersWith(0))),
          Effect.NONE,
          false);
    } else {
      long cell = Long.lowestOneBit(known.cellsWithoutNumber());
      transcript.say(
          new Draft("trail.no-number").mark(cell, Role.SUBJECT, 0),
          Deduction.aboutCell(Rule.ONLY_NUMBER, cell),
          Effect.NONE,
          List.of());
    }
  }
}
