package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Position;
import java.util.BitSet;

/**
 * The reasoning of the hard grade. It follows up only what has changed, so a trial in one corner of
 * a large board costs no more than on a small one.
 */
final class Narrowing {
  /** So much work takes about as long as a step on an 8x8, and so counts as one more step. */
  private static final int WORK_PER_STEP = 1024;

  final Candidates left;

  private final Geometry geometry;
  private final boolean forSearch;
  private final Groups groups;

  /** The numbers whose neighbours are still to be narrowed. */
  private final BitSet unswept = new BitSet();

  /** The numbers that have changed since the slower rules last looked. */
  private final BitSet recent = new BitSet();

  /** How much of the log was followed up. */
  private int followed;

  private int work;

  /** The number that was being looked at when the last contradiction showed. */
  private int failedAt;

  /**
   * @param forSearch whether to use, in place of pairs and triples, a rule that belongs to no
   *     grade: the numbers before and after a number need two different cells beside it
   */
  Narrowing(Geometry geometry, CellSet[] start, boolean forSearch) {
    this.geometry = geometry;
    this.forSearch = forSearch;
    this.left = new Candidates(geometry, start);
    this.groups = new Groups(left);
  }

  /** Begins at a position. Narrowing whole sets first spares the log most of what would go. */
  static Narrowing of(Position position, Colours colours, boolean forSearch) {
    Geometry geometry = position.geometry();
    CellSet[] cells = position.openCells();
    for (int number = 1; number <= position.last(); number++) {
      cells[number] =
          cells[number].and(colours.cellsOf(number)).and(geometry.touching(cells[number - 1]));
    }
    for (int number = position.last() - 1; number >= 1; number--) {
      cells[number] = cells[number].and(geometry.touching(cells[number + 1]));
    }
    return new Narrowing(geometry, cells, forSearch);
  }

  /** Runs the hard grade on a position that has a solution. */
  static Narrowing settled(Position position, Colours colours) {
    Narrowing narrowing = of(position, colours, false);
    narrowing.start();
    return narrowing;
  }

  /** Looks at every number and cell, and settles. Call it first. False means a contradiction. */
  boolean start() {
    unswept.set(1, left.last + 1);
    recent.set(1, left.last + 1);
    work += left.last * left.words;
    boolean holds = true;
    for (int number = 1; holds && number <= left.last; number++) {
      holds = checkNumber(number);
    }
    CellSet all = geometry.all();
    for (int cell = all.first(); holds && cell != END; cell = all.after(cell)) {
      holds = checkCell(cell);
    }
    return holds && settle();
  }

  /** Draws all conclusions from the removals so far. False means a contradiction. */
  boolean settle() {
    for (int swept = followed; followUp(swept); ) {
      if (!unswept.isEmpty()) {
        if (!sweep()) {
          return false;
        }
        swept = left.logSize();
      } else if (recent.isEmpty()) {
        return true;
      } else {
        applySlowerRule();
      }
    }
    return false;
  }

  /** Goes back to a settled state, at which the log had some size. */
  void undoTo(int size) {
    left.undoTo(size);
    followed = size;
    unswept.clear();
    recent.clear();
  }

  int failedAt() {
    return failedAt;
  }

  /** Returns what the work since the last call adds to the count of steps. */
  int takeExtraSteps() {
    int steps = work / WORK_PER_STEP;
    work %= WORK_PER_STEP;
    return steps;
  }

  /** Makes each forced placement. A sweep has dealt with the neighbours of the entries it made. */
  private boolean followUp(int swept) {
    for (; followed < left.logSize(); followed++) {
      int number = left.loggedNumber(followed);
      recent.set(number);
      if (followed >= swept) {
        unswept.set(number);
      }
      failedAt = number;
      if (!checkNumber(number)) {
        return false;
      }
      int base = 64 * left.loggedWord(followed);
      for (long rest = left.loggedBits(followed); rest != 0; rest &= rest - 1, work++) {
        if (!checkCell(base + Long.numberOfTrailingZeros(rest))) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean checkNumber(int number) {
    if (left.countCells(number) == 1) {
      int cell = left.nextCell(number, 0);
      for (int other = 0; left.countNumbers(cell) > 1; ) {
        other = left.nextNumber(cell, other + 1);
        if (other != number) {
          left.remove(other, cell);
        }
      }
    }
    return left.countCells(number) > 0;
  }

  private boolean checkCell(int cell) {
    if (left.countNumbers(cell) == 1) {
      left.place(left.nextNumber(cell, 0), cell);
    }
    return left.countNumbers(cell) > 0;
  }

  /** One sweep each way makes the whole chain of numbers consistent. */
  private boolean sweep() {
    for (int number = unswept.nextSetBit(0);
        number > 0 && number < left.last;
        number = unswept.nextSetBit(number + 1)) {
      if (!narrow(number + 1, number)) {
        return false;
      }
    }
    for (int number = unswept.length() - 1;
        number > 1;
        number = unswept.previousSetBit(number - 1)) {
      if (!narrow(number - 1, number)) {
        return false;
      }
    }
    unswept.clear();
    return true;
  }

  /** Keeps a number's cells that touch one of its neighbour's, and tells whether any is left. */
  private boolean narrow(int number, int by) {
    work += left.words;
    for (int i = 0; i < left.words; i++) {
      if (left.word(number, i) != 0 && left.keep(number, i, left.cells.touching(by, i))) {
        unswept.set(number);
      }
    }
    failedAt = number;
    return left.countCells(number) > 0;
  }

  private void applySlowerRule() {
    for (int number = recent.nextSetBit(0); number > 0; number = recent.nextSetBit(number + 1)) {
      if (forSearch) {
        requireTwoNeighbours(number - 1);
        requireTwoNeighbours(number + 1);
      } else {
        groups.reserveThoseOf(number);
      }
    }
    recent.clear();
  }

  private void requireTwoNeighbours(int number) {
    work += left.words;
    for (int i = 0; number > 1 && number < left.last && i < left.words; i++) {
      if (left.word(number, i) != 0) {
        left.keep(
            number,
            i,
            geometry.touchingTwo(
                beside(number, i - 1), beside(number, i), beside(number, i + 1), i));
      }
    }
  }

  private long beside(int number, int word) {
    return left.word(number - 1, word) | left.word(number + 1, word);
  }
}
