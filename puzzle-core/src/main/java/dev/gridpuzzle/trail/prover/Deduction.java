package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Choices;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.NumberSet;
import org.jspecify.annotations.Nullable;

/**
 * One use of a rule. It holds no conclusion: that follows from whatever is known when it is
 * applied. Each factory names the parts that its rules have, and the other parts are 0, {@code END}
 * or empty.
 *
 * @param number the missing number that it is about
 * @param cell the empty cell that it is about
 * @param numbers the set of numbers that it names
 * @param mayRequire the cells that a route must fill if no other run can reach them
 * @param focus the only cells that it may take from its number, or keep for its run; null for any
 * @param words an estimate of the words that it takes to tell
 * @param checking the work of tracing its routes, counted as further words
 */
record Deduction(
    Rule rule,
    int number,
    int cell,
    NumberSet numbers,
    CellSet mayRequire,
    @Nullable CellSet focus,
    int words,
    int checking) {
  /** A second neighbour lengthens the sentence by this many words. */
  private static final int SECOND_NEIGHBOUR = 8;

  static final Deduction COLOURS = aboutNumber(Rule.COLOURS, 0);

  private static Deduction of(Rule rule, int number, int cell, NumberSet numbers, int moreWords) {
    return new Deduction(
        rule, number, cell, numbers, CellSet.NONE, null, rule.words + moreWords, 0);
  }

  static Deduction touch(int number, NumberSet neighbours) {
    return of(Rule.TOUCH, number, END, neighbours, neighbours.size() == 2 ? SECOND_NEIGHBOUR : 0);
  }

  /** For {@code DISTANCE} and {@code ONLY_CELL}. */
  static Deduction aboutNumber(Rule rule, int number) {
    return of(rule, number, END, NumberSet.NONE, 0);
  }

  /** For {@code ROUTE} and {@code ROUTE_NEEDS}, which are about the run that holds the number. */
  static Deduction aboutRun(
      Rule rule, int number, CellSet mayRequire, int moreWords, int checking) {
    return new Deduction(
        rule, number, END, NumberSet.NONE, mayRequire, null, rule.words + moreWords, checking);
  }

  /** For {@code REACH}, {@code WAYS}, {@code POCKET} and {@code ONLY_NUMBER}. */
  static Deduction aboutCell(Rule rule, int cell) {
    return of(rule, 0, cell, NumberSet.NONE, 0);
  }

  /** A reach, with a word more for each further stretch of numbers, such as "12 to 14". */
  static Deduction reach(int cell, int stretches) {
    return of(Rule.REACH, 0, cell, NumberSet.NONE, Math.max(0, stretches - 1));
  }

  static Deduction farLines(int cell, NumberSet keptOut) {
    return of(Rule.FAR_LINES, 0, cell, keptOut, 2 * keptOut.size());
  }

  static Deduction group(NumberSet members) {
    return of(Rule.GROUP, 0, END, members, 4 * (members.size() - 2));
  }

  /** For {@code SUPPOSE} and {@code REFUTED}. */
  static Deduction aboutTrial(Rule rule, int number, int cell) {
    return of(rule, number, cell, NumberSet.NONE, 0);
  }

  int cost() {
    return words + checking;
  }

  Deduction withNumbers(NumberSet fewer) {
    return new Deduction(rule, number, cell, fewer, mayRequire, focus, words, checking);
  }

  Deduction withMayRequire(CellSet cells) {
    return new Deduction(rule, number, cell, numbers, cells, focus, words, checking);
  }

  Deduction withFocus(CellSet cells) {
    return new Deduction(rule, number, cell, numbers, mayRequire, cells, words, checking);
  }

  Effect effect(Knowledge known) {
    boolean alreadyDecided =
        number != 0 ? !known.isMissing(number) : cell != END && !known.empty.contains(cell);
    if (alreadyDecided) {
      return Effect.NONE;
    }
    return switch (rule) {
      case TOUCH -> keeping(known, touchingAll(known));
      case DISTANCE -> keeping(known, known.reach(number));
      case COLOURS -> colouring(known);
      case ROUTE, ROUTE_NEEDS -> effect(known, Routes.of(known, number, mayRequire));
      case REACH -> known.reserving(known.reaching(cell), CellSet.of(cell));
      case FAR_LINES -> Effect.rulingOut(outOfTouch(known, cell, numbers), CellSet.of(cell));
      case WAYS -> Effect.rulingOut(needingMoreRoom(known), CellSet.of(cell));
      case POCKET -> Pockets.effect(known, Pockets.around(known, cell));
      case GROUP -> grouping(known);
      case ONLY_CELL -> placingIfSingle(known, NumberSet.of(number), known.cells[number]);
      case ONLY_NUMBER -> placingIfSingle(known, known.numbersAt(cell), CellSet.of(cell));
      case SUPPOSE -> known.placing(number, cell);
      case REFUTED -> Effect.rulingOut(NumberSet.of(number), CellSet.of(cell));
    };
  }

  /** The effect of a rule about a run whose routes have been traced already. */
  Effect effect(Knowledge known, @Nullable Routes routes) {
    if (routes == null) {
      return Effect.NONE;
    }
    return rule == Rule.ROUTE
        ? keeping(known, routes.cellsOf(number))
        : known.reserving(known.run(number), routes.alwaysUsed().and(focus(known)));
  }

  private CellSet focus(Knowledge known) {
    return focus == null ? known.geometry.all() : focus;
  }

  private Effect keeping(Knowledge known, CellSet cells) {
    return Effect.rulingOut(NumberSet.of(number), focus(known).minus(cells));
  }

  private static Effect placingIfSingle(Knowledge known, NumberSet numbers, CellSet cells) {
    return numbers.isSingle() && cells.isSingle()
        ? known.placing(numbers.first(), cells.first())
        : Effect.NONE;
  }

  private CellSet touchingAll(Knowledge known) {
    CellSet cells = known.geometry.all();
    for (int other = numbers.first(); other != END; other = numbers.after(other)) {
      cells = cells.and(known.geometry.touching(known.cells[other]));
    }
    return cells;
  }

  private static Effect colouring(Knowledge known) {
    int placed = known.lowestPlaced();
    return placed > known.last
        ? Effect.NONE
        : Effect.pairing(
            known.unplaced.where(each -> each % 2 == 1),
            Colours.by(known.geometry, placed, known.cells[placed].first()).ofOdd());
  }

  static NumberSet outOfTouch(Knowledge known, int cell, NumberSet numbers) {
    return known.clues.numbers.isEmpty()
        ? NumberSet.NONE
        : numbers.and(known.unplaced).where(each -> known.neighbourOutOfTouch(each, cell) != 0);
  }

  /** A number needs an empty cell beside it for each of its missing neighbours. */
  private NumberSet needingMoreRoom(Knowledge known) {
    int room = known.emptyAround(cell).size();
    return known.unplaced.where(
        each -> (known.isMissing(each - 1) ? 1 : 0) + (known.isMissing(each + 1) ? 1 : 0) > room);
  }

  private Effect grouping(Knowledge known) {
    CellSet cells = Choices.cellsOf(known.cells, numbers);
    boolean holds = known.unplaced.containsAll(numbers) && cells.size() == numbers.size();
    return holds ? known.reserving(numbers, cells) : Effect.NONE;
  }

  /**
   * Adds to each number the cells whose loss this deduction may rest on.
   *
   * @param ruledOut the cells in which its effect is wanted
   */
  void addReads(Knowledge known, CellSet ruledOut, Pairs reads) {
    switch (rule) {
      case TOUCH -> reads.add(numbers, known.geometry.touching(ruledOut));
      case ROUTE, ROUTE_NEEDS -> {
        NumberSet run = known.run(number);
        CellSet required = Routes.required(known, number, mayRequire);
        NumberSet read = required.isEmpty() ? run : known.unplaced;
        for (int each = read.first(); each != END; each = read.after(each)) {
          reads.add(each, run.contains(each) ? known.reach(each) : known.reach(each).and(required));
        }
      }
      case POCKET -> reads.add(known.unplaced, Pockets.around(known, cell));
      case GROUP -> reads.add(numbers, known.geometry.all());
      case ONLY_CELL -> reads.add(number, known.geometry.all());
      case ONLY_NUMBER -> reads.add(known.unplaced, CellSet.of(cell));
      case DISTANCE, COLOURS, REACH, FAR_LINES, WAYS, SUPPOSE, REFUTED -> {}
    }
  }
}
