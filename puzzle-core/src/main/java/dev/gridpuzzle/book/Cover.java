package dev.gridpuzzle.book;

import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The choices for a {@link Book}'s cover. Its title, subtitle, author and pictures come from the
 * book.
 *
 * @see Book#layOutWithCover(PageStyle, Cover)
 */
public final class Cover {
  private static final int LONGEST_BACK_TEXT = 2000;
  private static final double WIDEST_SPINE = 4 * 72;

  final int colour;
  final String backText;
  final OptionalDouble spine;

  private Cover(int colour, String backText, OptionalDouble spine) {
    this.colour = colour;
    this.backText = backText;
    this.spine = spine;
  }

  /** {@return a dark blue cover, whose back tells the rules} */
  public static Cover standard() {
    return new Cover(0x17407A, "", OptionalDouble.empty());
  }

  /**
   * {@return a copy in another colour} Its text is light or dark, whichever is easier to read.
   *
   * @param rgb the colour, as {@code 0xRRGGBB}; higher bits are ignored
   */
  public Cover withColour(int rgb) {
    return new Cover(rgb & 0xFFFFFF, backText, spine);
  }

  /**
   * {@return a copy with your own words on the back}
   *
   * @param text paragraphs like those of {@link Book#withPreface}, or none for the rules
   * @throws IllegalArgumentException if it has over 2,000 characters
   */
  public Cover withBackText(String text) {
    return new Cover(colour, Limits.text("The text on the back", text, LONGEST_BACK_TEXT), spine);
  }

  /**
   * {@return a copy with the width of spine that your printer names} Otherwise it follows from the
   * count of pages and the book's {@link Stock}.
   *
   * @param points from 0 to 288, which is four inches
   * @throws IllegalArgumentException if it is out of range
   */
  public Cover withSpineWidth(double points) {
    if (points < 0 || points > WIDEST_SPINE || Double.isNaN(points)) {
      throw new IllegalArgumentException("A spine is from 0 to 4 inches wide");
    }
    return new Cover(colour, backText, OptionalDouble.of(points));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cover that
        && colour == that.colour
        && backText.equals(that.backText)
        && spine.equals(that.spine);
  }

  @Override
  public int hashCode() {
    return Objects.hash(colour, backText, spine);
  }

  @Override
  public String toString() {
    return "Cover[#" + Integer.toHexString(0x1000000 + colour).substring(1) + "]";
  }
}
