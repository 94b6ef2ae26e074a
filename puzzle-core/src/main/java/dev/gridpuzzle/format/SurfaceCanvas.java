package dev.gridpuzzle.format;

import dev.gridpuzzle.book.Canvas;
import java.io.IOException;

/** Lets the page layout draw on a caller's {@link Surface}. */
record SurfaceCanvas(Surface surface) implements Canvas {
  @Override
  public void newPage(double width, double height) throws IOException {
    surface.newPage(width, height);
  }

  @Override
  public void fill(double grey, double... points) throws IOException {
    surface.fill(grey, points);
  }

  @Override
  public void stroke(double grey, double width, double... points) throws IOException {
    surface.stroke(grey, width, points);
  }

  @Override
  public void text(String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException {
    surface.text(text, x, y, size, anchor, bold);
  }
}
