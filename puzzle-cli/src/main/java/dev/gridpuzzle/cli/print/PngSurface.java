package dev.gridpuzzle.cli.print;

import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.format.Surface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Draws one grid in grey pixels. Digits are filled from their outlines, so it needs no display and
 * no font of the system.
 */
record PngSurface(Graphics2D graphics, Typeface typeface) implements Surface {
  private static final int MOST_PIXELS_ACROSS = 10_000;
  private static final double POINTS_PER_INCH = 72;
  private static final double METRES_PER_INCH = 0.0254;
  private static final String PNG_METADATA = "javax_imageio_png_1.0";

  static void requireFit(Pages page, int dpi) {
    int across = pixels(Math.max(page.width(), page.height()), dpi);
    if (across > MOST_PIXELS_ACROSS) {
      throw new Failure(
          "The picture would be %d pixels across, and the most is %d. Choose a lower --dpi or a smaller --paper."
              .formatted(across, MOST_PIXELS_ACROSS));
    }
  }

  private static int pixels(double points, int dpi) {
    return (int) Math.round(points * dpi / POINTS_PER_INCH);
  }

  static void write(Pages page, Typeface typeface, int dpi, OutputStream out) throws IOException {
    requireFit(page, dpi);
    int width = pixels(page.width(), dpi);
    int height = pixels(page.height(), dpi);
    // Otherwise Java would look for a display.
    System.setProperty("java.awt.headless", "true");
    BufferedImage image = blank(width, height);
    Graphics2D graphics = image.createGraphics();
    try {
      graphics.setColor(Color.WHITE);
      graphics.fillRect(0, 0, width, height);
      graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      graphics.setRenderingHint(
          RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
      graphics.scale(width / page.width(), height / page.height());
      page.draw(new PngSurface(graphics, typeface));
    } finally {
      graphics.dispose();
    }
    encode(image, dpi, out);
  }

  private static BufferedImage blank(int width, int height) {
    try {
      return new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
    } catch (OutOfMemoryError full) {
      throw new Failure(
          "A picture of %d by %d pixels needs %d MB, which is more than Java was given. Choose a lower --dpi, or set JAVA_OPTS=-Xmx512m."
              .formatted(width, height, width * height / 1_000_000));
    }
  }

  /** Records the resolution, so that a word processor gives the picture its true size. */
  private static void encode(BufferedImage image, int dpi, OutputStream out) throws IOException {
    String perMetre = Long.toString(Math.round(dpi / METRES_PER_INCH));
    IIOMetadataNode resolution = new IIOMetadataNode("pHYs");
    resolution.setAttribute("pixelsPerUnitXAxis", perMetre);
    resolution.setAttribute("pixelsPerUnitYAxis", perMetre);
    resolution.setAttribute("unitSpecifier", "meter");
    IIOMetadataNode root = new IIOMetadataNode(PNG_METADATA);
    root.appendChild(resolution);

    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    metadata.mergeTree(PNG_METADATA, root);
    // The writer would hide why a write failed, so it writes to memory.
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
      writer.setOutput(stream);
      writer.write(new IIOImage(image, null, metadata));
    } finally {
      writer.dispose();
    }
    bytes.writeTo(out);
  }

  /** The image is the one page, and is white already. */
  @Override
  public void newPage(double width, double height) {}

  @Override
  public void fill(double grey, double... points) {
    shade(grey);
    graphics.fill(path(points));
  }

  @Override
  public void stroke(double grey, double width, double... points) {
    shade(grey);
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(path(points));
  }

  @Override
  public void text(String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {
    Face face = typeface.ofCells(bold);
    double scale = size / face.font().getUnitsPerEm();
    double left = x - anchor * size * face.width(text);
    Path2D line = new Path2D.Double();
    for (int c : text.chars().toArray()) {
      AffineTransform place = new AffineTransform(scale, 0, 0, -scale, left, y);
      line.append(face.glyph(c).getPath().getPathIterator(place), false);
      left += size * face.width(c);
    }
    shade(0);
    graphics.fill(line);
  }

  private void shade(double grey) {
    graphics.setColor(new Color((float) grey, (float) grey, (float) grey));
  }

  private static Path2D path(double[] points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points[0], points[1]);
    for (int i = 2; i < points.length; i += 2) {
      path.lineTo(points[i], points[i + 1]);
    }
    return path;
  }
}
