package dev.gridpuzzle.trail.wide;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Colours;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.Position;

/** A board that is being filled, with each number's open cells. It remembers nothing else. */
final class Filling {
  final Geometry geometry;
  final Colours colours;
  final int words;
  final CellTable open;
  final long[] empty;

  /** Its first entries are the missing numbers, in rising order. */
  final int[] missing;

  int missingCount;

  /** How many open cells each missing number has, and 0 for any other number. */
  private final int[] counts;

  Filling(Position position, Colours colours) {
    this(position.geometry(), colours);
    CellSet emptyCells = position.empty();
    for (int word = 0; word < words; word++) {
      empty[word] = emptyCells.word(word);
    }
    for (int number = 1; number <= position.last(); number++) {
      CellSet cells = position.openCells(number, emptyCells);
      open.set(number, cells);
      if (!position.isPlaced(number)) {
        counts[number] = cells.size();
        missing[missingCount++] = number;
      }
    }
  }

  /** Makes a blank one, to copy another into. */
  Filling(Geometry geometry, Colours colours) {
    this.geometry = geometry;
    this.colours = colours;
    words = geometry.words();
    open = new CellTable(geometry);
    empty = new long[words];
    missing = new int[geometry.cellCount()];
    counts = new int[geometry.cellCount() + 2];
  }

  void copyFrom(Filling other) {
    open.copyFrom(other.open);
    missingCount = other.missingCount;
    System.arraycopy(other.empty, 0, empty, 0, words);
    System.arraycopy(other.missing, 0, missing, 0, missingCount);
    System.arraycopy(other.counts, 0, counts, 0, counts.length);
  }

  boolean isMissing(int number) {
    return counts[number] > 0;
  }

  /** Tells whether a number is missing and has one open cell. */
  boolean isPlain(int number) {
    return counts[number] == 1;
  }

  /** Returns the missing number that has the fewest open cells, and on a tie the lowest. */
  int tightest() {
    int best = missing[0];
    for (int i = 1; i < missingCount; i++) {
      best = counts[missing[i]] < counts[best] ? missing[i] : best;
    }
    return best;
  }

  CellSet emptyCells() {
    return CellSet.ofWords(empty, 0, words);
  }

  /** Puts a missing number into its cell of a solution. */
  void place(int number, int cell) {
    int word = cell >> 6;
    empty[word] &= ~(1L << cell);
    int kept = 0;
    for (int i = 0; i < missingCount; i++) {
      int other = missing[i];
      long cells = open.word(other, word);
      open.set(other, word, cells & ~(1L << cell));
      counts[other] -= (int) (cells >>> cell) & 1;
      missing[kept] = other;
      kept += other == number ? 0 : 1;
    }
    missingCount = kept;
    counts[number] = 0;
    for (int i = 0; i < words; i++) {
      open.set(number, i, i == word ? 1L << cell : 0);
    }
    keepAround(number - 1, cell);
    keepAround(number + 1, cell);
  }

  private void keepAround(int number, int cell) {
    if (isMissing(number)) {
      CellSet around = geometry.around(cell);
      counts[number] = 0;
      for (int word = 0; word < words; word++) {
        open.set(number, word, open.word(number, word) & around.word(word));
        counts[number] += Long.bitCount(open.word(number, word));
      }
    }
  }

  /** Makes a plain move, the lowest first, until none is left. */
  void makePlainMoves() {
    for (int before = END; before != missingCount; ) {
      before = missingCount;
      // A placement takes its number off the list, so the next one moves up to its index.
      for (int i = 0; i < missingCount; ) {
        int number = missing[i];
        if (isPlain(number)) {
          place(number, open.nextCell(number, 0));
        } else {
          i++;
        }
      }
    }
  }

  /**
   * Returns those of some cells, in one word of a number, that touch a cell which a table leaves a
   * neighbour. The open cells touch a placed neighbour already.
   */
  long beside(CellTable table, int neighbour, int word, long cells) {
    return cells != 0 && isMissing(neighbour) ? cells & table.touching(neighbour, word) : cells;
  }

  /** Returns one word of the cells that a table leaves to exactly one missing number. */
  long cellsWithOneNumber(CellTable table, int word) {
    long once = 0;
    long twice = 0;
    for (int i = 0; i < missingCount; i++) {
      long cells = table.word(missing[i], word);
      twice |= once & cells;
      once |= cells;
    }
    return once & ~twice;
  }
}
