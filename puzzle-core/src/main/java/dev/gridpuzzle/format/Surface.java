package dev.gridpuzzle.format;

import java.io.IOException;

/**
 * Something that pages and pictures can be drawn on: a PDF, a printer, a window. Lengths are in
 * points (1/72 inch) from the page's top left corner. A grey runs from 0 for black to 1 for white.
 * Later drawing covers earlier drawing.
 */
public interface Surface {
  /**
   * Begins a white page, which ends the one before.
   *
   * @param width its width
   * @param height its height
   * @throws IOException if the output fails
   */
  void newPage(double width, double height) throws IOException;

  /**
   * Fills a polygon.
   *
   * @param grey its shade
   * @param points x and y of each corner in turn
   * @throws IOException if the output fails
   */
  void fill(double grey, double... points) throws IOException;

  /**
   * Draws a line through some points, with round ends and joins. A line from a point to itself must
   * be drawn as a dot.
   *
   * @param grey its shade
   * @param width its thickness
   * @param points x and y of each point in turn
   * @throws IOException if the output fails
   */
  void stroke(double grey, double width, double... points) throws IOException;

  /**
   * Writes one line in black. The font must be as wide as Helvetica, unless the pages were laid out
   * with other {@link dev.gridpuzzle.book.TextWidths}.
   *
   * @param text plain text without control characters, in the order in which it is read; a line
   *     that runs from right to left stands between U+202B and U+202C, which are not to be drawn
   * @param x where the anchor lies
   * @param y the baseline
   * @param size the font size
   * @param anchor the share of the text left of {@code x}: 0, 0.5 or 1
   * @param bold whether the text is bold
   * @throws IOException if the output fails
   */
  void text(String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException;

  /**
   * Writes the number or letter of a cell, which needs a font as wide as Helvetica whatever other
   * text is set in. Unless it is overridden, it calls {@link #text}.
   *
   * @param text up to three digits, or one letter from A to Y
   * @param x the middle of the text
   * @param y the baseline
   * @param size the font size
   * @param bold whether the text is bold
   * @throws IOException if the output fails
   */
  default void cellText(String text, double x, double y, double size, boolean bold)
      throws IOException {
    text(text, x, y, size, 0.5, bold);
  }

  /**
   * Writes one line like {@link #text}, turned clockwise so that it runs down the page. Unless it
   * is overridden, it does nothing, which leaves the spine of a cover blank.
   *
   * @param text the line
   * @param x the baseline
   * @param y where the anchor lies
   * @param size the font size
   * @param anchor the share of the text above {@code y}: 0, 0.5 or 1
   * @param bold whether the text is bold
   * @throws IOException if the output fails
   */
  default void textDownwards(
      String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {}

  /**
   * Puts two colours in the place of black and white, until the next call or the next page. A grey
   * then mixes the two, and text has the first. Only covers use it. Unless it is overridden, it
   * does nothing, which leaves a cover in greys.
   *
   * @param black the colour for a grey of 0, as {@code 0xRRGGBB}
   * @param white the colour for a grey of 1
   * @throws IOException if the output fails
   */
  default void useColours(int black, int white) throws IOException {}

  /**
   * Names the page that was begun last, for a viewer's list of bookmarks. Unless it is overridden,
   * it does nothing.
   *
   * @param title plain text without control characters
   * @throws IOException if the output fails
   */
  default void bookmark(String title) throws IOException {}
}
