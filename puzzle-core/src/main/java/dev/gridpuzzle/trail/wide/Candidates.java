package dev.gridpuzzle.trail.wide;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.Geometry;
import java.util.Arrays;

/**
 * The cells left to each number, and the numbers left to each cell, in flat arrays. Every removal
 * is logged, so that it can be followed up and taken back.
 */
final class Candidates {
  final Geometry geometry;
  final int last;
  final int words;

  /** Only for reading: a change must go through {@link #keep}. */
  final CellTable cells;

  private final int[] cellCounts;
  private final int numberWords;
  private final long[] numbers;
  private final int[] numberCounts;

  /** For each removal: the number, the word, and the bits that went. */
  private int[] logNumbers = new int[256];

  private byte[] logWords = new byte[256];
  private long[] logBits = new long[256];
  private int logSize;

  /** Takes the cells of each number, as a position holds them. */
  Candidates(Geometry geometry, CellSet[] start) {
    this.geometry = geometry;
    last = geometry.cellCount();
    words = geometry.words();
    cells = new CellTable(geometry);
    cellCounts = new int[last + 2];
    numberWords = last / 64 + 1;
    numbers = new long[64 * words * numberWords];
    numberCounts = new int[64 * words];
    for (int number = 1; number <= last; number++) {
      for (int word = 0; word < words; word++) {
        toggle(number, word, start[number].word(word), 1);
      }
    }
  }

  private void toggle(int number, int word, long bits, int change) {
    cells.set(number, word, word(number, word) ^ bits);
    cellCounts[number] += change * Long.bitCount(bits);
    for (long rest = bits; rest != 0; rest &= rest - 1) {
      int cell = 64 * word + Long.numberOfTrailingZeros(rest);
      numbers[cell * numberWords + (number >> 6)] ^= 1L << number;
      numberCounts[cell] += change;
    }
  }

  /** Returns a word of a number's cells. The words just before and after them are 0. */
  long word(int number, int word) {
    return cells.word(number, word);
  }

  int countCells(int number) {
    return cellCounts[number];
  }

  int countNumbers(int cell) {
    return numberCounts[cell];
  }

  boolean allows(int number, int cell) {
    return cells.contains(number, cell);
  }

  /** Returns a number's first cell from an index on, or {@code END}. */
  int nextCell(int number, int from) {
    return cells.nextCell(number, from);
  }

  /** Returns a cell's lowest number from one on, or {@code END}. */
  int nextNumber(int cell, int from) {
    return CellTable.next(numbers, cell * numberWords, numberWords, from);
  }

  /** Returns the cells of the numbers that have only one. */
  CellSet filled() {
    long[] filled = new long[words];
    for (int number = 1; number <= last; number++) {
      for (int word = 0; cellCounts[number] == 1 && word < words; word++) {
        filled[word] |= word(number, word);
      }
    }
    return CellSet.ofWords(filled, 0, words);
  }

  /** Takes from one word of a number all but some cells, and tells whether that changed it. */
  boolean keep(int number, int word, long kept) {
    long gone = word(number, word) & ~kept;
    if (gone == 0) {
      return false;
    }
    if (logSize == logBits.length) {
      logNumbers = Arrays.copyOf(logNumbers, 2 * logSize);
      logWords = Arrays.copyOf(logWords, 2 * logSize);
      logBits = Arrays.copyOf(logBits, 2 * logSize);
    }
    logNumbers[logSize] = number;
    logWords[logSize] = (byte) word;
    logBits[logSize++] = gone;
    toggle(number, word, gone, -1);
    return true;
  }

  void remove(int number, int cell) {
    keep(number, cell >> 6, ~(1L << cell));
  }

  void place(int number, int cell) {
    for (int word = 0; word < words; word++) {
      keep(number, word, word == cell >> 6 ? 1L << cell : 0);
    }
  }

  /** Counts the removals so far. */
  int logSize() {
    return logSize;
  }

  int loggedNumber(int entry) {
    return logNumbers[entry];
  }

  int loggedWord(int entry) {
    return logWords[entry];
  }

  long loggedBits(int entry) {
    return logBits[entry];
  }

  /** Takes back all but the first removals. */
  void undoTo(int size) {
    while (logSize > size) {
      logSize--;
      toggle(logNumbers[logSize], logWords[logSize], logBits[logSize], 1);
    }
  }
}
