package dev.gridpuzzle.book.layout;

import dev.gridpuzzle.book.draw.Palette;

/** The colours that go with a cover's ground. Where they are ignored, it is dark on light greys. */
record CoverColours(int ground) {
  private static final int WHITE = 0xFFFFFF;
  private static final int NEAR_BLACK = 0x14161F;
  private static final int AMBER = 0xFFC23D;

  // Up to these luminances of the ground, white and amber text have a contrast of 4 to 1.
  private static final double LIGHTEST_UNDER_WHITE = 0.21;
  private static final double LIGHTEST_UNDER_AMBER = 0.11;

  private double luminance() {
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
  }

  private double linear(int shift) {
    return StrictMath.pow((ground >> shift & 0xFF) / 255.0, 2.2);
  }

  private boolean isDark() {
    return luminance() <= LIGHTEST_UNDER_WHITE;
  }

  /** For text on the ground. */
  Palette plain() {
    return new Palette(isDark() ? WHITE : NEAR_BLACK, ground);
  }

  /** For text on the ground that is to stand out. */
  Palette accent() {
    return luminance() <= LIGHTEST_UNDER_AMBER ? new Palette(AMBER, ground) : plain();
  }

  Palette shadow() {
    return new Palette(0, ground);
  }

  /** For a board, which lies on a white card. */
  Palette card() {
    return new Palette(isDark() ? ground : NEAR_BLACK, WHITE);
  }

  /** For the path on a card. */
  Palette path() {
    return new Palette(AMBER, AMBER);
  }

  /** For the label that gives the count of puzzles. */
  Palette badge() {
    return isDark() ? new Palette(NEAR_BLACK, AMBER) : new Palette(WHITE, NEAR_BLACK);
  }
}
