package dev.gridpuzzle.book.draw;

import dev.gridpuzzle.format.Surface;
import java.io.IOException;

/** Writes one SVG document, with its pages one below another. */
public final class SvgSurface implements Surface {
  /** Text this short is a number in a cell. It fits in any font, so it needs no set width. */
  private static final int LONGEST_NUMBER = 2;

  private final Appendable out;
  private int pages;
  private Palette palette = Palette.GREYS;

  public SvgSurface(Appendable out, double width, double height, int pageCount) throws IOException {
    this.out = out;
    String w = length(width);
    String h = length(height * pageCount);
    out.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
        .append("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + w + "pt\" height=\"" + h)
        .append("pt\" viewBox=\"0 0 " + w + " " + h + "\" stroke-linecap=\"round\"")
        .append(" stroke-linejoin=\"round\"")
        .append(" font-family=\"Helvetica, Arial, 'Liberation Sans', sans-serif\">\n");
  }

  @Override
  public void newPage(double width, double height) throws IOException {
    out.append(pages == 0 ? "" : "</g>\n");
    out.append("<g transform=\"translate(0 " + length(height * pages++) + ")\">\n");
    palette = Palette.GREYS;
    fill(1, 0, 0, width, 0, width, height, 0, height);
  }

  @Override
  public void fill(double grey, double... points) throws IOException {
    out.append("<path d=\"" + path(points) + "Z\" fill=\"" + colour(grey) + "\"/>\n");
  }

  @Override
  public void stroke(double grey, double width, double... points) throws IOException {
    out.append("<path d=\"" + path(points) + "\" fill=\"none\" stroke=\"" + colour(grey))
        .append("\" stroke-width=\"" + length(width) + "\"/>\n");
  }

  @Override
  public void text(String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {
    out.append("<text x=\"" + length(x) + "\" y=\"" + length(y))
        .append("\" font-size=\"" + length(size) + "\"")
        .append(anchor == 0 ? "" : " text-anchor=\"" + (anchor < 1 ? "middle" : "end") + "\"")
        .append(text.length() > LONGEST_NUMBER ? heldTo(TextWidth.of(text, size, bold)) : "")
        .append(palette.black() == 0 ? "" : " fill=\"" + colour(0) + "\"")
        .append(bold ? " font-weight=\"bold\">" : ">")
        .append(text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
        .append("</text>\n");
  }

  @Override
  public void textDownwards(
      String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {
    out.append("<g transform=\"rotate(90 " + length(x) + " " + length(y) + ")\">");
    text(text, x, y, size, anchor, bold);
    out.append("</g>\n");
  }

  @Override
  public void useColours(int black, int white) {
    palette = new Palette(black, white);
  }

  /** Makes a viewer with another font squeeze or stretch the line to the width that was planned. */
  private static String heldTo(double width) {
    return " textLength=\"" + length(width) + "\" lengthAdjust=\"spacingAndGlyphs\"";
  }

  public void finish() throws IOException {
    out.append("</g>\n</svg>\n");
  }

  private static String path(double[] points) {
    StringBuilder path = new StringBuilder();
    for (int i = 0; i < points.length; i += 2) {
      path.append(i == 0 ? 'M' : 'L').append(length(points[i]));
      path.append(' ').append(length(points[i + 1]));
    }
    return path.toString();
  }

  private String colour(double grey) {
    return "#" + Integer.toHexString(0x1000000 + palette.mix(grey)).substring(1);
  }

  /** Rounds to hundredths by hand, so neither the locale nor the JDK has a say. */
  private static String length(double points) {
    long hundredths = Math.round(points * 100);
    long fraction = hundredths % 100;
    return hundredths / 100 + (fraction == 0 ? "" : (fraction < 10 ? ".0" : ".") + fraction);
  }
}
