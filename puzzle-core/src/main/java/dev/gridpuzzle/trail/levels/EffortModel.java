package dev.gridpuzzle.trail.levels;

import static dev.gridpuzzle.trail.engine.Propagation.firstNumber;
import static dev.gridpuzzle.trail.engine.Propagation.numberBit;

import dev.gridpuzzle.trail.engine.Masks;
import dev.gridpuzzle.trail.engine.Propagation;
import dev.gridpuzzle.trail.engine.Singles;
import dev.gridpuzzle.trail.model.Meter;
import dev.gridpuzzle.trail.model.Tally;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Models a person who always takes the simplest step, and adds up what the steps cost. */
public final class EffortModel {
  /** The limits on a step's facts that allow only counting up, and only plain moves. */
  static final int COUNTING_ONLY = 0;

  static final int PLAIN_ONLY = 1;

  /**
   * How a solve went.
   *
   * @param revealed the numbers that the model was told, because it found no step short enough
   */
  record Outcome(int effort, long revealed, boolean opensPlainly) {}

  private final int size;
  private final long[] solution;
  private final int mostFacts;

  /** Pays for trials. Without one, the model is told a number where it would need them. */
  private final @Nullable Meter meter;

  private final OpenCells open;
  private final Tally tally;
  private long revealed;

  private EffortModel(
      int size, long[] start, long[] solution, int mostFacts, @Nullable Meter meter) {
    this.size = size;
    this.tally = new Tally(size * size);
    this.solution = solution;
    this.mostFacts = mostFacts;
    this.meter = meter;
    this.open = new OpenCells(size, start);
  }

  /** Returns the effort of a position with one solution. It means nothing if the meter runs out. */
  public static int effort(int size, long[] position, long[] solution, Meter meter) {
    return new EffortModel(size, position, solution, Integer.MAX_VALUE, meter)
        .solve(false)
        .effort();
  }

  /**
   * Solves with short steps only. If nothing had to be revealed, the solution is the only one.
   *
   * @param mostFacts the most facts that one step may rest on
   * @param quick whether to give up at the first number that is revealed
   */
  static Outcome tryOut(int size, long[] position, long[] solution, int mostFacts, boolean quick) {
    return new EffortModel(size, position, solution, mostFacts, null).solve(quick);
  }

  private Outcome solve(boolean quick) {
    boolean opensPlainly = open.plain() != 0;
    while (open.missing != 0 && !(quick && revealed != 0)) {
      for (long rest = nextNumbers(); rest != 0; rest &= rest - 1) {
        open.place(firstNumber(rest), solution[firstNumber(rest)]);
      }
    }
    return new Outcome(tally.effort(), revealed, opensPlainly);
  }

  /** Finds what to place next, and pays for it. Equally simple steps are found in one look. */
  private long nextNumbers() {
    int lowest = firstNumber(open.missing);
    if (Masks.isSingle(open.cells[lowest])) {
      tally.countUp();
      return numberBit(lowest);
    }
    if (mostFacts == COUNTING_ONLY) {
      return reveal(lowest);
    }
    long plain = open.plain();
    if (plain != 0) {
      tally.plainMove(Long.bitCount(plain));
      return Long.lowestOneBit(plain);
    }
    if (mostFacts == PLAIN_ONLY) {
      return reveal(tightest(open.cells));
    }
    tally.beginReasoning();
    Deliberation thought = new Deliberation(open.cells, open.missing, open.empty);
    if (thought.simplest != 0 && thought.facts <= mostFacts) {
      tally.narrowing(
          thought.facts,
          Long.bitCount(thought.decided),
          Long.bitCount(thought.simplest),
          Long.bitCount(open.missing));
      return thought.simplest;
    }
    return meter == null
        ? reveal(tightest(thought.last()))
        : byGroupsAndTrials(thought.last(), meter);
  }

  private int tightest(long[] left) {
    return Propagation.tightest(left, open.missing);
  }

  private long reveal(int number) {
    revealed |= numberBit(number);
    return numberBit(number);
  }

  /** Each pass rules out all cells whose trials fail at once, so their order does not matter. */
  private long byGroupsAndTrials(long[] narrowed, Meter steps) {
    long grid = Masks.grid(size);
    long[] left = narrowed.clone();
    for (int passes = 0; ; passes++) {
      long[] settled = left.clone();
      Propagation.settleWithGroups(settled, grid);
      if ((Singles.placedCells(settled) & open.empty) != 0) {
        tally.groupsAndTrials(passes, Long.bitCount(open.missing));
        return numberBit(tightest(settled));
      }
      left = settled.clone();
      for (long numbers = open.missing; numbers != 0; numbers &= numbers - 1) {
        int number = firstNumber(numbers);
        for (long rest = settled[number] & ~solution[number];
            rest != 0 && steps.step();
            rest &= rest - 1) {
          long[] trial = settled.clone();
          trial[number] = Long.lowestOneBit(rest);
          left[number] &=
              Propagation.settleWithGroups(trial, grid) ? Masks.ALL : ~Long.lowestOneBit(rest);
        }
      }
      if (Arrays.equals(left, settled)) {
        tally.groupsAndTrials(Tally.SEARCH, Long.bitCount(open.missing));
        return numberBit(tightest(settled));
      }
    }
  }
}
