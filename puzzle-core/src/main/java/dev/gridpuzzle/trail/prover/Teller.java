package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;
import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.Reason;
import dev.gridpuzzle.Reason.Role;
import dev.gridpuzzle.internal.Lists;
import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.words.Claim;
import java.util.ArrayList;
import java.util.List;

/** Replays a proof, and turns each deduction into the reasons that a player reads. */
final class Teller {
  /** One sentence names at most this many cells that a run must fill or keep. */
  private static final int CELLS_PER_SENTENCE = 3;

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

  private final List<Reason> reasons = new ArrayList<>();
  private final List<Explanation.Loss> losses = new ArrayList<>();

  /** The reasons that still hold: those of a trial go when it ends. */
  private final List<Said> standing = new ArrayList<>();

  private Knowledge known;

  /** Each number's cells by the sentences alone, without what the board shows. */
  private long[] told;

  private boolean supposing;

  private Teller(Knowledge board) {
    this.known = new Knowledge(board);
    this.told = Masks.freePosition(board.clues.size());
  }

  static Explanation tell(Knowledge board, Shortlist.Option option) {
    Teller teller = new Teller(board);
    List<Deduction> all = new ArrayList<>(option.proof().focused().deductions);
    all.add(
        option.byCell()
            ? Deduction.aboutCell(Rule.ONLY_NUMBER, option.cell())
            : Deduction.aboutNumber(Rule.ONLY_CELL, option.number()));
    teller.tellAll(all);
    Claim first = (Claim) teller.reasons.get(0);
    Claim last = (Claim) teller.reasons.get(teller.reasons.size() - 1);
    // Numbers that are ruled out of one cell in turn are best found by looking at that cell.
    boolean clearsCell =
        last.code().equals("trail.only-number")
            && first.cells(Role.RULED_OUT).equals(last.cells(Role.SUBJECT));
    return new Explanation(
        Drafts.nudge(board.clues, clearsCell ? last : first), teller.reasons, teller.losses);
  }

  static Explanation lastFew(Knowledge board, int number, long cell) {
    Draft draft =
        new Draft("trail.last-few").number(number).numbers(board.unplaced & ~numberBit(number));
    return alone(
        board.clues,
        draft
            .clues(board.clues, board.unplaced)
            .mark(board.empty, Role.SUBJECT, 0)
            .mark(cell, Role.FILLED, number));
  }

  static Explanation search(Knowledge board, int number, long cell) {
    return alone(
        board.clues, new Draft("trail.search").number(number).mark(cell, Role.FILLED, number));
  }

  private static Explanation alone(Clues clues, Draft draft) {
    Claim claim = draft.claim(List.of(), false);
    return new Explanation(Drafts.nudge(clues, claim), List.of(claim), List.of());
  }

  private void tellAll(List<Deduction> all) {
    for (int i = 0; i < all.size(); i++) {
      Deduction deduction = all.get(i);
      int first = reasons.size();
      Knowledge before = new Knowledge(known);
      if (deduction.rule() == Rule.SUPPOSE) {
        int end = i;
        while (all.get(end).rule() != Rule.REFUTED) {
          end++;
        }
        tellTrial(all.subList(i, end));
        i = end;
        deduction = all.get(end);
      }
      // A deduction that leaves one cell or number is told together with the placement.
      boolean places = i + 1 < all.size() && decides(deduction, all.get(i + 1));
      tell(deduction, places, reasons.subList(first, reasons.size()));
      i += places ? 1 : 0;
      if (!supposing && i + 1 < all.size()) {
        addLosses(before, List.copyOf(reasons.subList(first, reasons.size())));
      }
    }
  }

  private void tellTrial(List<Deduction> trial) {
    Knowledge outside = new Knowledge(known);
    long[] toldOutside = told.clone();
    int standingOutside = standing.size();
    supposing = true;
    Deduction suppose = trial.get(0);
    say(
        new Draft("trail.suppose").number(suppose.number()),
        suppose,
        suppose.effect(known),
        List.of());
    tellAll(trial.subList(1, trial.size()));
    tellContradiction();
    supposing = false;
    known = outside;
    told = toldOutside;
    standing.subList(standingOutside, standing.size()).clear();
  }

  /** Says why a trial fails, unless its last reason has said so. */
  private void tellContradiction() {
    Claim last = (Claim) reasons.get(reasons.size() - 1);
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
      say(
          new Draft("trail.no-number").mark(cell, Role.SUBJECT, 0),
          Deduction.aboutCell(Rule.ONLY_NUMBER, cell),
          Effect.NONE,
          List.of());
    }
  }

  /** Tells whether a deduction leaves just the cell or number that the next one places. */
  private boolean decides(Deduction deduction, Deduction next) {
    Knowledge after = new Knowledge(known);
    after.apply(deduction.effect(known));
    boolean sameSubject =
        switch (deduction.rule()) {
          case TOUCH, DISTANCE, ROUTE, REFUTED ->
              next.rule() == Rule.ONLY_CELL && next.number() == deduction.number();
          case REACH, WAYS -> next.rule() == Rule.ONLY_NUMBER && next.cell() == deduction.cell();
          default -> false;
        };
    return sameSubject && next.effect(after).isPlacement();
  }

  private void tell(Deduction deduction, boolean places, List<Reason> trial) {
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
        say(
            draft,
            deduction,
            places ? Effect.placing(firstNumber(left), cell) : Effect.rulingOut(~left, cell),
            premises(reading));
      }
      case FAR_LINES ->
          say(Drafts.farLines(known, cell, effect.numbers()), deduction, effect, List.of());
      case POCKET -> say(Drafts.pocket(known, cell, effect), deduction, effect, List.of());
      case GROUP -> say(Drafts.group(known, deduction.numbers()), deduction, effect, List.of());
      case ONLY_NUMBER ->
          say(Drafts.onlyNumber(known, cell, effect.placed()), deduction, effect, List.of());
      case REFUTED -> {
        Draft draft = new Draft("trail.refuted").number(number).mark(cell, Role.RULED_OUT, number);
        List<Reason> premises =
            new ArrayList<>(
                places ? premises(Deduction.aboutNumber(Rule.ONLY_CELL, number)) : List.of());
        premises.add(trial.get(0));
        premises.add(trial.get(trial.size() - 1));
        say(
            draft,
            deduction,
            places ? Effect.placing(number, known.cells[number] & ~cell) : effect,
            premises);
      }
      case SUPPOSE -> throw new IllegalStateException("A trial is told as a whole");
    }
  }

  private void tellNumber(Deduction deduction, Effect effect, boolean places) {
    int number = deduction.number();
    long left = known.cells[number] & ~effect.cells();
    boolean whole = deduction.focus() == Masks.ALL || places || left == 0;
    NumberFacts facts =
        new NumberFacts(known, told, deduction, whole ? ~left : known.cells[number] & ~left);
    Deduction reading = Deduction.aboutNumber(Rule.ONLY_CELL, number);
    boolean concluding = left == 0 || (places && (!supposing || facts.isEmpty()));
    if (!concluding) {
      Draft draft = facts.draft();
      say(
          draft,
          deduction,
          result(draft, number, left, whole, places),
          whole ? premises(reading) : List.of());
      return;
    }
    // The conclusion is a reason of its own, so that the player can still find it unaided.
    if (!facts.isEmpty()) {
      say(facts.draft(), deduction, Effect.NONE, List.of());
    }
    boolean lastNumber = facts.isEmpty() && Masks.isSingle(known.empty) && left != 0;
    Draft draft =
        new Draft(
                left == 0 ? "trail.no-cell" : lastNumber ? "trail.last-number" : "trail.only-cell")
            .number(number);
    say(
        draft,
        reading,
        left == 0 ? Effect.rulingOut(numberBit(number), Masks.ALL) : Effect.placing(number, left),
        facts.isEmpty() ? List.of() : lastReasons(1));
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
      say(
          draft,
          Deduction.reach(cells, 1),
          Effect.rulingOut(~run, cells),
          premises(Deduction.aboutCell(Rule.ONLY_NUMBER, cells)));
    }
    List<Reason> premises = lastReasons(required.size());
    if (deduction.rule() == Rule.ROUTE_NEEDS) {
      for (long cells : inSentences(effect.cells())) {
        Draft draft =
            Drafts.withRun(new Draft("trail.route-needs"), known, number, routes.required());
        say(
            draft.mark(cells, Role.RULED_OUT, 0),
            deduction,
            Effect.rulingOut(~run, cells),
            premises);
      }
    } else if (routes.count() == 0) {
      say(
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
      say(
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

  private List<Reason> lastReasons(int count) {
    return List.copyOf(reasons.subList(reasons.size() - count, reasons.size()));
  }

  /** Adds a reason, with its effect on what the reader knows. */
  private void say(Draft draft, Deduction deduction, Effect effect, List<Reason> alsoRestsOn) {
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
  private List<Reason> premises(Deduction deduction) {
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

  private void addLosses(Knowledge before, List<Reason> because) {
    for (int number = 1; number <= known.last; number++) {
      long lost = before.cells[number] & ~known.cells[number];
      if (lost != 0) {
        losses.add(new Explanation.Loss(number, Masks.cells(lost), because));
      }
    }
  }
}
