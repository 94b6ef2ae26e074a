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
   * Writes one line in black, in a sans-serif font as wide as Helvetica.
   *
   * @param text plain text without control characters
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
   * Names the page that was begun last, for a viewer's list of bookmarks. Unless it is overridden,
   * it does nothing.
   *
   * @param title plain text without control characters
   * @throws IOException if the output fails
   */
  default void bookmark(String title) throws IOException {}
}
