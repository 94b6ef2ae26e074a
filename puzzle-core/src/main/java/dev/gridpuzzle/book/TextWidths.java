package dev.gridpuzzle.book;

/**
 * The widths of a font, for a {@link dev.gridpuzzle.format.Surface} that does not write in
 * Helvetica.
 *
 * @see PageStyle#withTextWidths
 */
@FunctionalInterface
public interface TextWidths {
  /**
   * {@return the width of some text at a font size of 1} It must be the sum of the widths of its
   * characters, without kerning.
   *
   * @param text plain text without control characters
   * @param bold whether it is bold
   */
  double width(String text, boolean bold);
}
