package dev.gridpuzzle.trail.prover;

import static dev.gridpuzzle.trail.model.IndexSet.END;

import dev.gridpuzzle.trail.model.CellSet;
import dev.gridpuzzle.trail.model.NumberSet;

/**
 * A changeable set of pairs of a number and a cell, such as the losses that a proof must explain.
 */
final class Pairs {
  private final int words;
  private final long[] bits;

  Pairs(Knowledge known) {
    words = known.geometry.words();
    bits = new long[(known.last + 2) * words];
  }

  void add(int number, CellSet cells) {
    for (int i = 0; i < words; i++) {
      bits[number * words + i] |= cells.word(i);
    }
  }

  void add(NumberSet numbers, CellSet cells) {
    for (int number = numbers.first(); number != END; number = numbers.after(number)) {
      add(number, cells);
    }
  }

  void addAll(Pairs other) {
    for (int i = 0; i < bits.length; i++) {
      bits[i] |= other.bits[i];
    }
  }

  /** Keeps the pairs that were possible at a start, and are no longer at an end. */
  void keepLost(Knowledge start, Knowledge end) {
    for (int number = 1; number <= start.last; number++) {
      for (int i = 0; i < words; i++) {
        if (bits[number * words + i] != 0) {
          bits[number * words + i] &= start.cells[number].word(i) & ~end.cells[number].word(i);
        }
      }
    }
  }

  boolean hasAny(int number, CellSet cells) {
    long shared = 0;
    for (int i = 0; i < words; i++) {
      shared |= bits[number * words + i] & cells.word(i);
    }
    return shared != 0;
  }

  CellSet cellsOf(NumberSet numbers) {
    long[] cells = new long[words];
    for (int number = numbers.first(); number != END; number = numbers.after(number)) {
      for (int i = 0; i < words; i++) {
        cells[i] |= bits[number * words + i];
      }
    }
    return CellSet.ofWords(cells, 0, words);
  }

  /** Counts the pairs of some numbers that an effect rules out; 0 unless one is still possible. */
  int gain(Effect effect, NumberSet among, Knowledge before) {
    int gain = 0;
    long possible = 0;
    NumberSet touched = effect.touched(among);
    before.workings.spend(touched.size());
    for (int number = touched.first(); number != END; number = touched.after(number)) {
      for (int i = 0; i < words; i++) {
        long cells = ruledOut(effect, number, i);
        gain += Long.bitCount(cells);
        possible |= cells & before.cells[number].word(i);
      }
    }
    return possible == 0 ? 0 : gain;
  }

  /** Removes the pairs of some numbers that an effect rules out, and returns their cells. */
  CellSet remove(Effect effect, NumberSet among) {
    long[] removed = new long[words];
    NumberSet touched = effect.touched(among);
    for (int number = touched.first(); number != END; number = touched.after(number)) {
      for (int i = 0; i < words; i++) {
        long cells = ruledOut(effect, number, i);
        removed[i] |= cells;
        bits[number * words + i] &= ~cells;
      }
    }
    return CellSet.ofWords(removed, 0, words);
  }

  private long ruledOut(Effect effect, int number, int word) {
    long bound = effect.bound(number).word(word);
    return bits[number * words + word] & (effect.confines(number) ? ~bound : bound);
  }
}
