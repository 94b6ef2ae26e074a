package dev.gridpuzzle.book;

import dev.gridpuzzle.Notation;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The width and height of a page. Each is from 1 to 200 inches, which is the most in a PDF. */
public final class PageSize {
  /** 210 by 297 millimetres. */
  public static final PageSize A4 = ofMillimetres(210, 297);

  /** 148 by 210 millimetres. */
  public static final PageSize A5 = ofMillimetres(148, 210);

  /** 8.5 by 11 inches. */
  public static final PageSize LETTER = ofInches(8.5, 11);

  /** 8.5 by 14 inches. */
  public static final PageSize LEGAL = ofInches(8.5, 14);

  private static final double INCH = 72;
  private static final double MILLIMETRE = INCH / 25.4;
  private static final double LONGEST = 200 * INCH;

  private final double width;
  private final double height;

  private PageSize(double width, double height) {
    // Rounded, so that a size in inches equals the same size in millimetres.
    this.width = Math.rint(width * 100) / 100;
    this.height = Math.rint(height * 100) / 100;
    if (!isInRange(this.width) || !isInRange(this.height)) {
      throw new IllegalArgumentException(
          "A side of a page is from 1 to 200 in, or 25.4 to 5080 mm");
    }
  }

  private static boolean isInRange(double side) {
    return side >= INCH && side <= LONGEST;
  }

  /**
   * {@return a size in inches}
   *
   * @param width the width
   * @param height the height
   * @throws IllegalArgumentException if a side is out of range
   */
  public static PageSize ofInches(double width, double height) {
    return new PageSize(width * INCH, height * INCH);
  }

  /**
   * {@return a size in millimetres}
   *
   * @param width the width
   * @param height the height
   * @throws IllegalArgumentException if a side is out of range
   */
  public static PageSize ofMillimetres(double width, double height) {
    return new PageSize(width * MILLIMETRE, height * MILLIMETRE);
  }

  /**
   * {@return a size in points, of which an inch has 72}
   *
   * @param width the width
   * @param height the height
   * @throws IllegalArgumentException if a side is out of range
   */
  public static PageSize ofPoints(double width, double height) {
    return new PageSize(width, height);
  }

  /**
   * {@return the size that a text names, in upper or lower case}
   *
   * @param text {@code a4}, {@code a5}, {@code letter}, {@code legal}, or a width and height such
   *     as {@code 6x9in}, {@code 5.5x8.5in} or {@code 170x240mm}
   * @throws IllegalArgumentException for any other text, or if a side is out of range
   */
  public static PageSize parse(String text) {
    String word = text.toLowerCase(Locale.ROOT).replace(" ", "").replace('×', 'x');
    return switch (word) {
      case "a4" -> A4;
      case "a5" -> A5;
      case "letter" -> LETTER;
      case "legal" -> LEGAL;
      default -> parseSides(word);
    };
  }

  private static PageSize parseSides(String word) {
    int by = word.indexOf('x');
    if (by > 0 && (word.endsWith("in") || word.endsWith("mm"))) {
      String width = word.substring(0, by);
      String height = word.substring(by + 1, word.length() - 2);
      if (isDecimal(width) && isDecimal(height)) {
        double unit = word.endsWith("in") ? INCH : MILLIMETRE;
        return new PageSize(Double.parseDouble(width) * unit, Double.parseDouble(height) * unit);
      }
    }
    throw new IllegalArgumentException(
        "A page size is a4, a5, letter, legal, or a width and height such as 6x9in or 170x240mm");
  }

  private static boolean isDecimal(String text) {
    return text.indexOf('.') == text.lastIndexOf('.')
        && Notation.NUMBERS.read(text.replace(".", "")).isPresent();
  }

  /** {@return the width in points} */
  public double width() {
    return width;
  }

  /** {@return the height in points} */
  public double height() {
    return height;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PageSize that && width == that.width && height == that.height;
  }

  @Override
  public int hashCode() {
    return Objects.hash(width, height);
  }

  @Override
  public String toString() {
    return "PageSize[" + width + " x " + height + " points]";
  }
}
