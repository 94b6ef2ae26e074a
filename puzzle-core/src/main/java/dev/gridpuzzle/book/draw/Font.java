package dev.gridpuzzle.book.draw;

/** A size and weight of a typeface. */
public record Font(double size, boolean bold, Font.Widths widths) {
  /** Measures text in the unit of its font size. */
  public interface Widths {
    double of(String text, double size, boolean bold);
  }

  /**
   * The font of the numbers in a grid. Cells are sized for it, so it is the same in every style.
   */
  public static Font ofCells(double size, boolean bold) {
    return new Font(size, bold, TextWidth::of);
  }

  public Font resized(double points) {
    return new Font(points, bold, widths);
  }

  public Font inBold() {
    return new Font(size, true, widths);
  }

  public double width(String text) {
    return widths.of(text, size, bold);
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
