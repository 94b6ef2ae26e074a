package dev.gridpuzzle.book;

import java.io.IOException;

/** What pages are drawn on. Its methods mean what those of the public Surface do. */
public interface Canvas {
  void newPage(double width, double height) throws IOException;

  void fill(double grey, double... points) throws IOException;

  void stroke(double grey, double width, double... points) throws IOException;

  void text(String text, double x, double y, double size, double anchor, boolean bold)
      throws IOException;
}
