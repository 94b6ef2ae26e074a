package dev.gridpuzzle.book.draw;

/** A size and weight of the one typeface. */
public record Font(double size, boolean bold) {
  public double width(String text) {
    return TextWidth.of(text, size, bold);
  }

  /** How far an accented capital reaches above the baseline. */
  public double ascent() {
    return 0.92 * size;
  }

  /** How far the tail of a letter reaches below the baseline. */
  public double descent() {
    return 0.22 * size;
  }

  /** The distance from one baseline to the next. */
  public double leading() {
    return 1.3 * size;
  }

  /** The baseline that centres digits on a height. */
  public double baselineAround(double y) {
    return y + 0.35 * size;
  }
}
