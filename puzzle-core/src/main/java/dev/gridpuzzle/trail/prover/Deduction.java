package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import org.jspecify.annotations.Nullable;

/**
 * One use of a rule. It holds no conclusion: that follows from whatever is known when it is
 * applied.
 *
 * @param number the number that it is about, or one of the run that it is about; else 0
 * @param subject the cell that it is about; for a touch its neighbours, and for a group its
 *     numbers; for a route, the cells that it may be required to fill
 * @param focus the only cells in which it may rule anything out; for far lines, the only numbers
 * @param words about the words that it takes to tell
 * @param checking what it adds to those because it is hard to check
 */
record Deduction(Rule rule, int number, long subject, long focus, int words, int checking) {
  static Deduction of(Rule rule, int number, long subject) {
    return of(rule, number, subject, 0);
  }

  static Deduction of(Rule rule, int number, long subject, int moreWords) {
    return new Deduction(rule, number, subject, Masks.ALL, rule.words + moreWords, 0);
  }

  int cost() {
    return words + checking;
  }

  Deduction withChecking(int effort) {
    return new Deduction(rule, number, subject, focus, words, effort);
  }

  Deduction withFocus(long cells) {
    return new Deduction(rule, number, subject, cells, words, checking);
  }

  Deduction withSubject(long cells) {
    return new Deduction(rule, number, cells, focus, words, checking);
  }

  Effect effect(Knowledge known) {
    if (number != 0
        ? !known.isMissing(number)
        : rule != Rule.GROUP && (subject & known.empty) == 0) {
      return Effect.NONE;
    }
    return switch (rule) {
      case TOUCH -> keeping(touchingAll(known, subject));
      case DISTANCE -> keeping(known.reach(number));
      case ROUTE, ROUTE_NEEDS -> effect(known, Routes.of(known, number, subject));
      case REACH -> Effect.rulingOut(~reaching(known, subject), subject);
      case FAR_LINES -> Effect.rulingOut(outOfTouch(known, subject, focus), subject);
      case WAYS -> Effect.rulingOut(~continuing(known, subject), subject);
      case POCKET -> Pockets.effect(known, Pockets.around(known, subject));
      case GROUP -> reserving(known);
      case ONLY_CELL ->
          Masks.isSingle(known.cells[number])
              ? Effect.placing(number, known.cells[number])
              : Effect.NONE;
      case ONLY_NUMBER ->
          Masks.isSingle(known.numbersAt(subject))
              ? Effect.placing(firstNumber(known.numbersAt(subject)), subject)
              : Effect.NONE;
      case SUPPOSE -> Effect.placing(number, subject);
      case REFUTED -> keeping(~subject);
    };
  }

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
    long cells = Propagation.cellsOf(known.cells, subject);
    boolean holds =
        (subject & ~known.unplaced) == 0 && Long.bitCount(cells) == Long.bitCount(subject);
    return holds ? Effect.rulingOut(~subject, cells) : Effect.NONE;
  }

  /**
   * Adds to each number the cells whose loss this deduction may rest on.
   *
   * @param ruledOut the cells in which its effect is wanted
   */
  void addReads(Knowledge known, long ruledOut, long[] reads) {
    switch (rule) {
      case TOUCH -> add(reads, subject, Masks.touching(ruledOut));
      case ROUTE, ROUTE_NEEDS -> {
        long run = known.run(number);
        long required = Routes.required(known, number) & subject;
        for (long rest = known.unplaced; rest != 0; rest &= rest - 1) {
          int each = firstNumber(rest);
          reads[each] |= known.reach(each) & ((run & numberBit(each)) != 0 ? Masks.ALL : required);
        }
      }
      case POCKET -> add(reads, known.unplaced, Pockets.around(known, subject));
      case GROUP -> add(reads, subject, Masks.ALL);
      case ONLY_CELL -> reads[number] = Masks.ALL;
      case ONLY_NUMBER -> add(reads, known.unplaced, subject);
      case DISTANCE, REACH, FAR_LINES, WAYS, SUPPOSE, REFUTED -> {}
    }
  }

  static void add(long[] reads, long numbers, long cells) {
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      reads[firstNumber(rest)] |= cells;
    }
  }
}
