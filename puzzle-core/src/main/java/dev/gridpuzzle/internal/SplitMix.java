package dev.gridpuzzle.internal;

/**
 * The SplitMix64 random generator, with our own bounded draw and shuffle so that no JDK can change
 * what a seed gives. Every step here is part of that promise. Not thread-safe.
 */
public final class SplitMix {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  SplitMix(long state) {
    this.state = state;
  }

  /** Opens one of a seed's many unrelated streams. */
  public static SplitMix of(long seed, int stream) {
    return new SplitMix(mix(mix(seed + GOLDEN_GAMMA) + stream));
  }

  /** Draws 64 bits. */
  public long nextLong() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  /** Draws from 0 up to {@code bound}, exclusive. The bias is at most bound / 2^63. */
  public int nextInt(int bound) {
    // The top of a 128-bit product, by halves: browsers and Android lack Math.multiplyHigh.
    long draw = nextLong() >>> 1;
    long factor = 2L * bound;
    return (int) (((draw >>> 32) * factor + (((draw & 0xFFFFFFFFL) * factor) >>> 32)) >>> 32);
  }

  /** Draws one of the set bits of a mask that is not empty, and returns its index. */
  public int nextBit(long mask) {
    int skip = nextInt(Long.bitCount(mask));
    // Most draws skip at most three bits. A loop of random length would be mispredicted.
    for (int i = 0; i < 3; i++) {
      mask &= mask + ((i - skip) >> 31);
    }
    for (int i = 3; i < skip; i++) {
      mask &= mask - 1;
    }
    return Long.numberOfTrailingZeros(mask);
  }

  /** Draws an order of the numbers from {@code first} to {@code last}, inclusive. */
  public int[] shuffledRange(int first, int last) {
    int[] order = new int[last - first + 1];
    for (int i = 0; i < order.length; i++) {
      int other = nextInt(i + 1);
      order[i] = order[other];
      order[other] = first + i;
    }
    return order;
  }

  private static long mix(long bits) {
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
