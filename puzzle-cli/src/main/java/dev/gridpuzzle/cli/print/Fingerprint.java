package dev.gridpuzzle.cli.print;

/** Sums up all that is drawn, in 64 bits of FNV-1a. Viewers tell documents apart by it. */
final class Fingerprint {
  private static final long PRIME = 0x100000001b3L;

  private long hash = 0xcbf29ce484222325L;

  void add(String text, double... numbers) {
    mix(text.length());
    text.chars().forEach(this::mix);
    for (double number : numbers) {
      mix(Float.floatToIntBits((float) number));
    }
  }

  long value() {
    return hash;
  }

  private void mix(int word) {
    for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
      hash = (hash ^ ((word >>> shift) & 0xFF)) * PRIME;
    }
  }
}
