package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import org.jspecify.annotations.Nullable;

/**
 * One use of a rule. It holds no conclusion: that follows from whatever is known when it is
 * applied. Each factory names the parts that its rules have, and the other parts are 0.
 *
 * @param number the missing number that it is about
 * @param cell the empty cell that it is about
 * @param numbers the set of numbers that it names
 * @param mayRequire the cells that a route must fill if no other run can reach them
 * @param focus the only cells that it may take from its number, or keep for its run
 * @param words an estimate of the words that it takes to tell
 * @param checking the work of tracing its routes, counted as further words
 */
record Deduction(
    Rule rule,
    int number,
    long cell,
    long numbers,
    long mayRequire,
    long focus,
    int words,
    int checking) {
  /** A second neighbour lengthens the sentence by this many words. */
  private static final int SECOND_NEIGHBOUR = 8;

  private static Deduction of(Rule rule, int number, long cell, long numbers, int moreWords) {
    return new Deduction(rule, number, cell, numbers, 0, Masks.ALL, rule.words + moreWords, 0);
  }

  static Deduction touch(int number, long neighbours) {
    return of(
        Rule.TOUCH, number, 0, neighbours, Long.bitCount(neighbours) == 2 ? SECOND_NEIGHBOUR : 0);
  }

  /** For {@code DISTANCE} and {@code ONLY_CELL}. */
  static Deduction aboutNumber(Rule rule, int number) {
    return of(rule, number, 0, 0, 0);
  }

  /** For {@code ROUTE} and {@code ROUTE_NEEDS}, which are about the run that holds the number. */
  static Deduction aboutRun(Rule rule, int number, long mayRequire, int moreWords, int checking) {
    return new Deduction(
        rule, number, 0, 0, mayRequire, Masks.ALL, rule.words + moreWords, checking);
  }

  /** For {@code REACH}, {@code WAYS}, {@code POCKET} and {@code ONLY_NUMBER}. */
  static Deduction aboutCell(Rule rule, long cell) {
    return of(rule, 0, cell, 0, 0);
  }

  /** A reach, with a word more for each further stretch of numbers, such as "12 to 14". */
  static Deduction reach(long cell, int stretches) {
    return of(Rule.REACH, 0, cell, 0, Math.max(0, stretches - 1));
  }

  static Deduction farLines(long cell, long keptOut) {
    return of(Rule.FAR_LINES, 0, cell, keptOut, 2 * Long.bitCount(keptOut));
  }

  static Deduction group(long members) {
    return of(Rule.GROUP, 0, 0, members, 4 * (Long.bitCount(members) - 2));
  }

  /** For {@code SUPPOSE} and {@code REFUTED}. */
  static Deduction aboutTrial(Rule rule, int number, long cell) {
    return of(rule, number, cell, 0, 0);
  }

  int cost() {
    return words + checking;
  }

  Deduction withNumbers(long fewer) {
    return new Deduction(rule, number, cell, fewer, mayRequire, focus, words, checking);
  }

  Deduction withMayRequire(long cells) {
    return new Deduction(rule, number, cell, numbers, cells, focus, words, checking);
  }

  Deduction withFocus(long cells) {
    return new Deduction(rule, number, cell, numbers, mayRequire, cells, words, checking);
  }

  Effect effect(Knowledge known) {
    boolean alreadyDecided = number != 0 ? !known.isMissing(number) : (cell & ~known.empty) != 0;
    if (alreadyDecided) {
      return Effect.NONE;
    }
    return switch (rule) {
      case TOUCH -> keeping(touchingAll(known, numbers));
      case DISTANCE -> keeping(known.reach(number));
      case ROUTE, ROUTE_NEEDS -> effect(known, Routes.of(known, number, mayRequire));
      case REACH -> Effect.rulingOut(~reaching(known, cell), cell);
      case FAR_LINES -> Effect.rulingOut(outOfTouch(known, cell, numbers), cell);
      case WAYS -> Effect.rulingOut(~continuing(known, cell), cell);
      case POCKET -> Pockets.effect(known, Pockets.around(known, cell));
      case GROUP -> reserving(known);
      case ONLY_CELL -> placingIfSingle(numberBit(number), known.cells[number]);
      case ONLY_NUMBER -> placingIfSingle(known.numbersAt(cell), cell);
      case SUPPOSE -> Effect.placing(number, cell);
      case REFUTED -> keeping(~cell);
    };
  }

  /** The effect of a rule about a run whose routes have been traced already. */
  Effect effect(Knowledge known, @Nullable Routes routes) {
    if (routes == null) {
      return Effect.NONE;
    }
    return rule == Rule.ROUTE
        ? keeping(routes.cellsOf(number))
        : Effect.rulingOut(~known.run(number), routes.alwaysUsed() & focus);
  }

  private Effect keeping(long cells) {
    return Effect.rulingOut(numberBit(number), ~cells & focus);
  }

  private static Effect placingIfSingle(long numbers, long cells) {
    return Masks.isSingle(numbers) && Masks.isSingle(cells)
        ? Effect.placing(firstNumber(numbers), cells)
        : Effect.NONE;
  }

  private static long touchingAll(Knowledge known, long neighbours) {
    long cells = Masks.ALL;
    for (long rest = neighbours; rest != 0; rest &= rest - 1) {
      cells &= Masks.touching(known.cells[firstNumber(rest)]);
    }
    return cells;
  }

  static long outOfTouch(Knowledge known, long cell, long numbers) {
    long out = 0;
    for (long rest = numbers & known.unplaced; rest != 0; rest &= rest - 1) {
      out |= known.neighbourOutOfTouch(firstNumber(rest), cell) == 0 ? 0 : Long.lowestOneBit(rest);
    }
    return out;
  }

  static long reaching(Knowledge known, long cell) {
    long numbers = 0;
    for (long rest = known.unplaced; rest != 0; rest &= rest - 1) {
      numbers |= (known.reach(firstNumber(rest)) & cell) == 0 ? 0 : Long.lowestOneBit(rest);
    }
    return numbers;
  }

  /** A number needs an empty cell beside it for each of its missing neighbours. */
  private static long continuing(Knowledge known, long cell) {
    long afterMissing = known.unplaced << 1;
    long beforeMissing = known.unplaced >>> 1;
    return switch (Long.bitCount(Masks.touching(cell) & known.empty)) {
      case 0 -> ~(afterMissing | beforeMissing);
      case 1 -> ~(afterMissing & beforeMissing);
      default -> Masks.ALL;
    };
  }

  private Effect reserving(Knowledge known) {
    long cells = Propagation.cellsOf(known.cells, numbers);
    boolean holds =
        (numbers & ~known.unplaced) == 0 && Long.bitCount(cells) == Long.bitCount(numbers);
    return holds ? Effect.rulingOut(~numbers, cells) : Effect.NONE;
  }

  /**
   * Adds to each number the cells whose loss this deduction may rest on.
   *
   * @param ruledOut the cells in which its effect is wanted
   */
  void addReads(Knowledge known, long ruledOut, long[] reads) {
    switch (rule) {
      case TOUCH -> add(reads, numbers, Masks.touching(ruledOut));
      case ROUTE, ROUTE_NEEDS -> {
        long run = known.run(number);
        long required = Routes.required(known, number) & mayRequire;
        for (long rest = known.unplaced; rest != 0; rest &= rest - 1) {
          int each = firstNumber(rest);
          reads[each] |= known.reach(each) & ((run & numberBit(each)) != 0 ? Masks.ALL : required);
        }
      }
      case POCKET -> add(reads, known.unplaced, Pockets.around(known, cell));
      case GROUP -> add(reads, numbers, Masks.ALL);
      case ONLY_CELL -> reads[number] = Masks.ALL;
      case ONLY_NUMBER -> add(reads, known.unplaced, cell);
      case DISTANCE, REACH, FAR_LINES, WAYS, SUPPOSE, REFUTED -> {}
    }
  }

  static void add(long[] reads, long numbers, long cells) {
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      reads[firstNumber(rest)] |= cells;
    }
  }
}
