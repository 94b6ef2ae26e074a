package dev.gridpuzzle.book;

import dev.gridpuzzle.book.draw.TextWidth;
import dev.gridpuzzle.format.Surface;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A surface that keeps what is drawn, as boxes. */
final class Recorder implements Surface {
  /** The size is that of a font, or the width of a line; a filled shape has none. */
  record Ink(String text, double size, double left, double top, double right, double bottom) {
    boolean overlaps(Ink other) {
      return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
  }

  final List<List<Ink>> pages = new ArrayList<>();

  static List<List<Ink>> of(Pages pages) throws IOException {
    Recorder recorder = new Recorder();
    pages.draw(recorder);
    return recorder.pages;
  }

  static List<String> texts(List<Ink> page) {
    return page.stream().map(Ink::text).filter(text -> !text.isEmpty()).toList();
  }

  private void add(Ink ink) {
    pages.get(pages.size() - 1).add(ink);
  }

  @Override
  public void newPage(double width, double height) {
    pages.add(new ArrayList<>());
  }

  @Override
  public void fill(double grey, double... points) {
    stroke(grey, 0, points);
  }

  @Override
  public void stroke(double grey, double width, double... points) {
    for (int i = 0; i < points.length; i += 2) {
      double reach = width / 2;
      add(
          new Ink(
              "",
              width,
              points[i] - reach,
              points[i + 1] - reach,
              points[i] + reach,
              points[i + 1] + reach));
    }
  }

  @Override
  public void textDownwards(
      String text, double x, double y, double size, double anchor, boolean bold) {
    double length = TextWidth.of(text, size, bold);
    double top = y - anchor * length;
    add(new Ink(text, size, x - 0.2 * size, top, x + 0.73 * size, top + length));
  }

  @Override
  public void text(String text, double x, double y, double size, double anchor, boolean bold) {
    double width = TextWidth.of(text, size, bold);
    double left = x - anchor * width;
    add(new Ink(text, size, left, y - 0.73 * size, left + width, y + 0.2 * size));
  }
}
