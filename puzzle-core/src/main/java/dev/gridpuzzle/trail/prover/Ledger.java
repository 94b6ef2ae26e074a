package dev.gridpuzzle.trail.prover;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import dev.gridpuzzle.trail.engine.Singles;
import dev.gridpuzzle.trail.prover.Fact.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells left to each number, with the fact that ruled out each of the others. It applies the
 * engine's rules one moment at a time, so that any conclusion can be traced back to the board.
 */
final class Ledger {
  private final long grid;
  private final int last;
  private final long[] open;
  private final long[] left;
  private final Fact[] causes;
  private long placedNumbers;
  private long placedCells;
  private int moment;

  Ledger(int size, long[] position) {
    grid = Masks.grid(size);
    last = size * size;
    open = Singles.openCells(position);
    left = open.clone();
    causes = new Fact[64 * (last + 1)];
    for (int number = 1; number <= last; number++) {
      if (Masks.isSingle(position[number])) {
        placedNumbers |= Propagation.numberBit(number);
        placedCells |= position[number];
      }
    }
  }

  Ledger(Ledger other) {
    grid = other.grid;
    last = other.last;
    open = other.open;
    left = other.left.clone();
    causes = other.causes.clone();
    placedNumbers = other.placedNumbers;
    placedCells = other.placedCells;
    moment = other.moment;
  }

  /** Returns a copy of the cells left, as a position. */
  long[] position() {
    return left.clone();
  }

  /** Narrows all numbers at once, from the cells as they stood, and tells whether any lost one. */
  boolean narrow() {
    moment++;
    List<Fact> found = new ArrayList<>();
    for (int number = 1; number <= last; number++) {
      long nearBefore = Masks.touching(left[number - 1]);
      long nearAfter = Masks.touching(left[number + 1]);
      for (long rest = left[number] & ~(nearBefore & nearAfter); rest != 0; rest &= rest - 1) {
        long cell = Long.lowestOneBit(rest);
        Fact byBefore = (cell & nearBefore) == 0 ? narrowed(number, cell, number - 1) : null;
        Fact byAfter = (cell & nearAfter) == 0 ? narrowed(number, cell, number + 1) : null;
        found.add(requireNonNull(lighter(byBefore, byAfter)));
      }
    }
    found.forEach(this::ruleOut);
    return !found.isEmpty();
  }

  private Fact narrowed(int number, long cell, int neighbour) {
    List<Fact> premises = causesOf(neighbour, Masks.touching(cell));
    return new Fact(
        Kind.NARROWED, number, cell, Propagation.numberBit(neighbour), moment, premises);
  }

  /** Lets one pair or triple keep the other numbers out, and tells whether there was one. */
  boolean reserveGroup() {
    moment++;
    long group = Propagation.findGroup(left);
    long cells = Propagation.cellsOf(left, group);
    List<Fact> premises = new ArrayList<>();
    for (long rest = group; rest != 0; rest &= rest - 1) {
      premises.addAll(causesOf(Propagation.firstNumber(rest), ~cells));
    }
    for (int number = 1; number <= last; number++) {
      long lost = (group & Propagation.numberBit(number)) == 0 ? left[number] & cells : 0;
      for (; lost != 0; lost &= lost - 1) {
        ruleOut(new Fact(Kind.RESERVED, number, Long.lowestOneBit(lost), group, moment, premises));
      }
    }
    return group != 0;
  }

  /** Returns the most easily shown number with one cell, if any. */
  @Nullable Fact onlyCell() {
    Fact best = null;
    for (int number = 1; number <= last; number++) {
      if (!isPlaced(number) && Long.bitCount(left[number]) == 1) {
        best = lighter(best, conclude(Kind.ONLY_CELL, number, left[number]));
      }
    }
    return best;
  }

  /** Returns the most easily shown cell with one number, if any. */
  @Nullable Fact onlyNumber() {
    long once = 0;
    long twice = 0;
    for (int number = 1; number <= last; number++) {
      twice |= once & left[number];
      once |= left[number];
    }
    Fact best = null;
    for (int number = 1; number <= last; number++) {
      for (long rest = left[number] & ~twice & ~placedCells; rest != 0; rest &= rest - 1) {
        best = lighter(best, conclude(Kind.ONLY_NUMBER, number, Long.lowestOneBit(rest)));
      }
    }
    return best;
  }

  /** Returns the most easily shown number without a cell, or cell without a number, if any. */
  @Nullable Fact contradiction() {
    Fact best = null;
    long unclaimed = grid;
    for (int number = 1; number <= last; number++) {
      unclaimed &= ~left[number];
      if (left[number] == 0) {
        best = lighter(best, conclude(Kind.NO_CELL, number, 0));
      }
    }
    for (; unclaimed != 0; unclaimed &= unclaimed - 1) {
      best = lighter(best, conclude(Kind.NO_NUMBER, 0, Long.lowestOneBit(unclaimed)));
    }
    return best;
  }

  /** Makes a fact from why the number has no other cell, or the cell no other number. */
  private Fact conclude(Kind kind, int number, long cell) {
    List<Fact> premises = new ArrayList<>();
    if (kind == Kind.ONLY_CELL || kind == Kind.NO_CELL) {
      premises.addAll(causesOf(number, ~cell));
    } else {
      for (int other = 1; other <= last; other++) {
        premises.addAll(causesOf(other, cell));
      }
    }
    return new Fact(kind, number, cell, 0, moment + 1, premises);
  }

  /** Begins a trial. */
  void assume(int number, long cell) {
    place(new Fact(Kind.ASSUMED, number, cell, 0, moment + 1, List.of()));
  }

  /** Places a number within a trial. What a player would then see at a glance rests on it alone. */
  void place(Fact placement) {
    moment = placement.moment;
    placedNumbers |= Propagation.numberBit(placement.number);
    placedCells |= placement.cell;
    for (int number = 1; number <= last; number++) {
      long kept =
          switch (Math.abs(number - placement.number)) {
            case 0 -> placement.cell;
            case 1 -> Masks.touching(placement.cell);
            default -> ~placement.cell;
          };
      ruleOut(number, ~kept, placement);
    }
  }

  /** Rules out the cell of a failed trial, as the next moment. */
  void refute(int number, long cell, Fact contradiction) {
    ruleOut(new Fact(Kind.REFUTED, number, cell, 0, ++moment, List.of(contradiction)));
  }

  private void ruleOut(Fact fact) {
    ruleOut(fact.number, fact.cell, fact);
  }

  private void ruleOut(int number, long cells, Fact cause) {
    for (long rest = left[number] & cells; rest != 0; rest &= rest - 1) {
      causes[64 * number + Long.numberOfTrailingZeros(rest)] = cause;
    }
    left[number] &= ~cells;
  }

  /** Returns why a number lost those of some cells that the board itself left open to it. */
  private List<Fact> causesOf(int number, long cells) {
    List<Fact> found = new ArrayList<>();
    for (long rest = open[number] & ~left[number] & cells; rest != 0; rest &= rest - 1) {
      Fact cause = causes[64 * number + Long.numberOfTrailingZeros(rest)];
      if (!found.contains(cause)) {
        found.add(cause);
      }
    }
    return found;
  }

  private boolean isPlaced(int number) {
    return (placedNumbers & Propagation.numberBit(number)) != 0;
  }

  static @Nullable Fact lighter(@Nullable Fact first, @Nullable Fact second) {
    return first == null || (second != null && second.weight < first.weight) ? second : first;
  }
}
