package dev.gridpuzzle.testing;

import dev.gridpuzzle.Cell;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A player that shares no code with the product. It makes forced moves, otherwise guesses among the
 * cells of the number with fewest, and backtracks.
 */
public final class GuessingPlayer {
  private static final int MISSING = -1;

  private record Move(int number, int cell) {}

  private final Random random;
  private final int patience;
  private final int last;
  private final BitSet[] allowed;
  private final BitSet[] around;
  private final BitSet empty = new BitSet();
  private final int[] cellOf;
  private int written;
  private int rubbedOut;

  private GuessingPlayer(TrailPuzzle puzzle, long seed, int patience) {
    this.patience = patience;
    random = new Random(seed);
    last = puzzle.lastNumber();
    allowed = new BitSet[last + 1];
    cellOf = new int[last + 2];
    Arrays.fill(cellOf, MISSING);
    int width = puzzle.width();
    around = new BitSet[width * puzzle.height()];
    List<Cell> cells = puzzle.givens().cells();
    for (Cell cell : cells) {
      int index = cell.row() * width + cell.column();
      empty.set(index);
      around[index] = new BitSet();
      cells.stream()
          .filter(other -> AnyBoards.touch(puzzle.variant(), cell, other))
          .forEach(other -> around[index].set(other.row() * width + other.column()));
    }
    for (int number = 1; number <= last; number++) {
      allowed[number] = new BitSet();
      Arrays.stream(ChocoOracle.allowedCells(puzzle.picture(), number))
          .forEach(allowed[number]::set);
      if (allowed[number].cardinality() == 1) {
        cellOf[number] = allowed[number].nextSetBit(0);
        empty.clear(cellOf[number]);
      }
    }
    if (!winsOrGivesUp()) {
      throw new AssertionError("No solution: " + puzzle);
    }
  }

  /** Returns how many numbers it writes, those that it rubs out again included. */
  public static int numbersWritten(TrailPuzzle puzzle, long seed) {
    return new GuessingPlayer(puzzle, seed, Integer.MAX_VALUE).written;
  }

  /** Returns how many wrong numbers it writes. Counting stops at a limit. */
  public static int wrongNumbers(TrailPuzzle puzzle, long seed, int limit) {
    return Math.min(limit, new GuessingPlayer(puzzle, seed, limit).rubbedOut);
  }

  private boolean winsOrGivesUp() {
    if (empty.isEmpty() || rubbedOut >= patience) {
      return true;
    }
    for (Move move : worthTrying()) {
      written++;
      cellOf[move.number] = move.cell;
      empty.clear(move.cell);
      if (winsOrGivesUp()) {
        return true;
      }
      rubbedOut++;
      cellOf[move.number] = MISSING;
      empty.set(move.cell);
    }
    return false;
  }

  private List<Move> worthTrying() {
    BitSet[] open = new BitSet[last + 1];
    BitSet once = new BitSet();
    BitSet twice = new BitSet();
    int fewest = 0;
    for (int number = 1; number <= last; number++) {
      if (cellOf[number] == MISSING) {
        open[number] = openCells(number);
        BitSet again = (BitSet) open[number].clone();
        again.and(once);
        twice.or(again);
        once.or(open[number]);
        if (fewest == 0 || open[number].cardinality() < open[fewest].cardinality()) {
          fewest = number;
        }
      }
    }
    if (open[fewest].isEmpty() || !once.equals(empty)) {
      return List.of();
    }
    List<Move> moves = new ArrayList<>();
    for (int cell : open[fewest].stream().toArray()) {
      moves.add(new Move(fewest, cell));
    }
    Collections.shuffle(moves, random);
    once.andNot(twice);
    for (int number = 1; moves.size() > 1 && !once.isEmpty(); number++) {
      if (open[number] != null && open[number].get(once.nextSetBit(0))) {
        return List.of(new Move(number, once.nextSetBit(0)));
      }
    }
    return moves;
  }

  private BitSet openCells(int number) {
    BitSet open = (BitSet) allowed[number].clone();
    open.and(empty);
    for (int neighbour : new int[] {cellOf[number - 1], cellOf[number + 1]}) {
      if (neighbour != MISSING) {
        open.and(around[neighbour]);
      }
    }
    return open;
  }
}
