package dev.gridpuzzle.trail.wide;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import dev.gridpuzzle.trail.model.IndexSet;
import dev.gridpuzzle.trail.model.Position;

/** A set of cells for each number, in one flat array, so that working on them allocates nothing. */
final class CellTable {
  final int words;
  private final Geometry geometry;

  /** Each number's words. A spare word of zeros between two numbers saves checks at their ends. */
  private final long[] bits;

  /** Begins with no cells. It has room for the numbers just before and after the path. */
  CellTable(Geometry geometry) {
    this.geometry = geometry;
    words = geometry.words();
    bits = new long[(geometry.cellCount() + 2) * (words + 1) + 1];
  }

  void copyFrom(CellTable other) {
    System.arraycopy(other.bits, 0, bits, 0, bits.length);
  }

  private int indexOf(int number, int word) {
    return number * (words + 1) + 1 + word;
  }

  long word(int number, int word) {
    return bits[indexOf(number, word)];
  }

  void set(int number, int word, long cells) {
    bits[indexOf(number, word)] = cells;
  }

  void set(int number, CellSet cells) {
    for (int word = 0; word < words; word++) {
      set(number, word, cells.word(word));
    }
  }

  boolean contains(int number, int cell) {
    return (word(number, cell >> 6) & 1L << cell) != 0;
  }

  /** Returns one word of the cells that touch any of a number's. */
  long touching(int number, int word) {
    int at = indexOf(number, word);
    return geometry.touching(bits[at - 1], bits[at], bits[at + 1], word);
  }

  /** Returns a number's first cell from an index on, or {@code END}. */
  int nextCell(int number, int from) {
    return next(bits, indexOf(number, 0), words, from);
  }

  /** Returns the first set bit from an index on, in some words of an array, or {@code END}. */
  static int next(long[] bits, int start, int length, int from) {
    long wanted = -1L << from;
    for (int word = from >> 6; word < length; word++, wanted = -1) {
      if ((bits[start + word] & wanted) != 0) {
        return 64 * word + Long.numberOfTrailingZeros(bits[start + word] & wanted);
      }
    }
    return IndexSet.END;
  }

  CellSet cellsOf(int number) {
    return CellSet.ofWords(bits, indexOf(number, 0), indexOf(number, words));
  }

  CellSet[] toArray() {
    CellSet[] all = Position.anywhere(geometry);
    for (int number = 1; number < all.length - 1; number++) {
      all[number] = cellsOf(number);
    }
    return all;
  }
}
