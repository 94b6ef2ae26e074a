package dev.gridpuzzle.trail.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of small whole numbers, as bits. The first 64 have a field of their own, so a
 * set of a small board needs no array.
 *
 * <p>To go through a set: {@code for (int i = set.first(); i != END; i = set.after(i))}.
 */
public abstract sealed class IndexSet<S extends IndexSet<S>> permits CellSet, NumberSet {
  /** What {@link #first} and {@link #after} give when no member is left. */
  public static final int END = -1;

  static final long[] NO_WORDS = {};

  final long low;

  /** The further words. The last is never 0, so equal sets have equal arrays. */
  final long[] high;

  IndexSet(long low, long[] high) {
    this.low = low;
    this.high = high;
  }

  abstract S make(long low, long[] high);

  /** Returns the member that the lowest bit stands for. */
  abstract int origin();

  /** Returns 64 of the bits; 0 before the first word and after the last. */
  public final long word(int index) {
    return index == 0 ? low : index > 0 && index <= high.length ? high[index - 1] : 0;
  }

  public final boolean isEmpty() {
    return low == 0 && high.length == 0;
  }

  public final int size() {
    int size = Long.bitCount(low);
    for (long word : high) {
      size += Long.bitCount(word);
    }
    return size;
  }

  public final boolean isSingle() {
    return size() == 1;
  }

  public final boolean contains(int member) {
    int bit = member - origin();
    return (word(bit >> 6) & 1L << bit) != 0;
  }

  public final boolean containsAll(S other) {
    long outside = other.low & ~low;
    for (int i = 0; i < other.high.length && outside == 0; i++) {
      outside = other.high[i] & ~word(i + 1);
    }
    return outside == 0;
  }

  public final boolean intersects(S other) {
    long shared = low & other.low;
    for (int i = Math.min(high.length, other.high.length) - 1; i >= 0 && shared == 0; i--) {
      shared = high[i] & other.high[i];
    }
    return shared != 0;
  }

  public final int first() {
    return low != 0 ? Long.numberOfTrailingZeros(low) + origin() : firstFromWord(1);
  }

  public final int after(int member) {
    int bit = member - origin();
    long rest = word(bit >> 6) & -2L << bit;
    return rest != 0
        ? (bit & ~63) + Long.numberOfTrailingZeros(rest) + origin()
        : firstFromWord((bit >> 6) + 1);
  }

  private int firstFromWord(int start) {
    for (int i = start; i <= high.length; i++) {
      if (high[i - 1] != 0) {
        return 64 * i + Long.numberOfTrailingZeros(high[i - 1]) + origin();
      }
    }
    return END;
  }

  public final S and(S other) {
    return make(low & other.low, high.length == 0 ? NO_WORDS : highWithin(other, 0));
  }

  public final S minus(S other) {
    return make(low & ~other.low, high.length == 0 ? NO_WORDS : highWithin(other, -1));
  }

  /** Keeps the further bits that the other set has or, if they are all flipped, that it lacks. */
  private long[] highWithin(S other, long flipped) {
    int length = high.length;
    while (length > 0 && (high[length - 1] & (other.word(length) ^ flipped)) == 0) {
      length--;
    }
    long[] words = length == 0 ? NO_WORDS : new long[length];
    for (int i = 0; i < length; i++) {
      words[i] = high[i] & (other.word(i + 1) ^ flipped);
    }
    return words;
  }

  public final S or(S other) {
    return make(low | other.low, other.high.length == 0 ? high : highWith(other));
  }

  private long[] highWith(S other) {
    long[] words = new long[Math.max(high.length, other.high.length)];
    for (int i = 0; i < words.length; i++) {
      words[i] = word(i + 1) | other.word(i + 1);
    }
    return words;
  }

  public final S with(int member) {
    return contains(member) ? make(low, high) : flipping(member - origin());
  }

  public final S without(int member) {
    return contains(member) ? flipping(member - origin()) : make(low, high);
  }

  private S flipping(int bit) {
    if (bit < 64) {
      return make(low ^ 1L << bit, high);
    }
    long[] words = Arrays.copyOf(high, Math.max(high.length, bit >> 6));
    words[(bit >> 6) - 1] ^= 1L << bit;
    return make(low, trimmed(words));
  }

  static long[] trimmed(long[] words) {
    int length = words.length;
    while (length > 0 && words[length - 1] == 0) {
      length--;
    }
    return length == words.length ? words : length == 0 ? NO_WORDS : Arrays.copyOf(words, length);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof IndexSet<?> that
        && origin() == that.origin()
        && low == that.low
        && Arrays.equals(high, that.high);
  }

  @Override
  public final int hashCode() {
    return 31 * Long.hashCode(low) + Arrays.hashCode(high);
  }
}
