package dev.gridpuzzle.book.draw;

/** The two colours that stand for black and white, each as 0xRRGGBB. */
public record Palette(int black, int white) {
  public static final Palette GREYS = new Palette(0, 0xFFFFFF);

  /** The colour that stands for a grey. */
  public int mix(double grey) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double share = (1 - grey) * (black >> shift & 0xFF) + grey * (white >> shift & 0xFF);
      mixed |= (int) Math.round(share) << shift;
    }
    return mixed;
  }
}
