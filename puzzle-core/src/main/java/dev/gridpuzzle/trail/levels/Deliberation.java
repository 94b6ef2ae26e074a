package dev.gridpuzzle.trail.levels;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import dev.gridpuzzle.trail.model.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How a model person finds the next placement where no move is plain: by counting steps from placed
 * numbers, and by narrowing round after round. It notes how many facts the simplest placement
 * takes.
 */
final class Deliberation {
  /** The numbers of the simplest placements; none if narrowing finds no placement. */
  long simplest;

  /** How many facts each of them rests on, the conclusion included. */
  int facts = Integer.MAX_VALUE;

  /** The cells of all placements found on the way, however many facts they take. */
  long decided;

  private final long missing;
  private final long[] reach;
  private final List<long[]> rounds = new ArrayList<>();

  Deliberation(long[] open, long missing, long empty) {
    this.missing = missing;
    this.reach = new long[open.length];
    long[] cells = open;
    rounds.add(cells);
    weigh(cells);
    if (simplest == 0) {
      Propagation.findReach(open, missing, empty, reach);
    }
    // A placement that shows only in a later round takes a fact for each round.
    while (facts > rounds.size() + 1 && facts > Tally.FEW_FACTS) {
      cells = narrowed(cells);
      if (Arrays.equals(cells, last())) {
        break;
      }
      rounds.add(cells);
      weigh(cells);
    }
  }

  long[] last() {
    return rounds.get(rounds.size() - 1);
  }

  private long[] narrowed(long[] cells) {
    long[] next = cells.clone();
    for (long rest = missing; rest != 0; rest &= rest - 1) {
      int each = firstNumber(rest);
      next[each] &= reach[each] & Masks.touching(cells[each - 1]) & Masks.touching(cells[each + 1]);
    }
    return next;
  }

  /** Weighs the placements that a round has newly decided. */
  private void weigh(long[] cells) {
    long withOneNumber = Propagation.cellsWithOneOf(cells, missing);
    long fresh = ~decided;
    for (long rest = missing; rest != 0; rest &= rest - 1) {
      int each = firstNumber(rest);
      if (Masks.isSingle(cells[each]) && (cells[each] & fresh) != 0) {
        note(each, cells[each], factsBehind(numberBit(each), ~cells[each], 1));
      }
      long lonely = cells[each] & withOneNumber & fresh;
      if (lonely != 0) {
        note(each, lonely, rounds.size() == 1 ? 1 : factsForCell(each, lonely));
      }
    }
  }

  private void note(int itsNumber, long cell, int itsFacts) {
    decided |= cell;
    if (itsFacts <= facts) {
      simplest = (itsFacts == facts ? simplest : 0) | numberBit(itsNumber);
      facts = itsFacts;
    }
  }

  /** Counts the facts that leave a cell one number. All numbers too far away count as one fact. */
  private int factsForCell(int holder, long cell) {
    long rivals = 0;
    boolean anyTooFar = false;
    for (long rest = missing & ~numberBit(holder); rest != 0; rest &= rest - 1) {
      int each = firstNumber(rest);
      if ((rounds.get(0)[each] & cell) != 0) {
        anyTooFar |= (reach[each] & cell) == 0;
        rivals |= (reach[each] & cell) == 0 ? 0 : numberBit(each);
      }
    }
    return factsBehind(rivals, cell, anyTooFar ? 2 : 1);
  }

  /** Adds to the known facts one for each narrowing that keeps the numbers out of the cells. */
  private int factsBehind(long numbers, long cells, int known) {
    long[] wanted = new long[reach.length];
    for (long rest = numbers; rest != 0; rest &= rest - 1) {
      wanted[firstNumber(rest)] = cells;
    }
    int count = known;
    long involved = numbers;
    for (int round = rounds.size() - 1; round > 0 && count <= facts; round--) {
      long[] before = rounds.get(round - 1);
      long[] after = rounds.get(round);
      long[] earlier = round == 1 ? wanted : wanted.clone();
      for (long rest = involved; rest != 0; rest &= rest - 1) {
        int each = firstNumber(rest);
        long lost = wanted[each] & before[each] & ~after[each];
        long byPredecessor = lost & ~Masks.touching(before[each - 1]);
        long bySuccessor = lost & ~Masks.touching(before[each + 1]);
        if (round == 1) {
          boolean oneKind = (byPredecessor | bySuccessor) == lost || (lost & reach[each]) == 0;
          count += lost == 0 ? 0 : oneKind ? 1 : 2;
        } else if (lost != 0) {
          count++;
          byPredecessor = bySuccessor == lost ? 0 : byPredecessor;
          earlier[each - 1] |= Masks.touching(byPredecessor);
          earlier[each + 1] |= Masks.touching(lost & ~byPredecessor);
          involved |= (numberBit(each) << 1 | numberBit(each) >>> 1) & missing;
        }
      }
      wanted = earlier;
    }
    return count;
  }
}
