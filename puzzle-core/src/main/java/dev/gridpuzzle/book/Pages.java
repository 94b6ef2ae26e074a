package dev.gridpuzzle.book;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.book.draw.Page;
import dev.gridpuzzle.book.draw.SvgSurface;
import dev.gridpuzzle.format.Surface;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;

/**
 * Pages that are laid out and known to fit. Each is put together only while it is drawn, so a long
 * book needs little memory. An instance equals only itself.
 */
public final class Pages {
  private final double width;
  private final double height;
  private final List<Supplier<Page>> pages;

  private Pages(double width, double height, List<Supplier<Page>> pages) {
    this.width = width;
    this.height = height;
    this.pages = pages;
  }

  /** Puts each page together once, so that one which is overfull is refused before any is drawn. */
  static Pages checked(double width, double height, List<Supplier<Page>> pages) {
    for (Supplier<Page> page : pages) {
      requireNonNull(page.get());
    }
    return new Pages(width, height, pages);
  }

  /** {@return how many pages there are, blank ones included} */
  public int count() {
    return pages.size();
  }

  /** {@return the width of each page, in points} */
  public double width() {
    return width;
  }

  /** {@return the height of each page, in points} */
  public double height() {
    return height;
  }

  /**
   * {@return one page alone, for a preview or a printer that asks for one at a time}
   *
   * @param index the page, counted from 0
   * @throws IndexOutOfBoundsException if there is no such page
   */
  public Pages page(int index) {
    return new Pages(width, height, List.of(pages.get(index)));
  }

  /**
   * Draws every page. Each begins with a call of {@link Surface#newPage}.
   *
   * @param surface what to draw on
   * @throws IOException if the surface fails
   */
  public void draw(Surface surface) throws IOException {
    for (Supplier<Page> page : pages) {
      surface.newPage(width, height);
      page.get().draw(surface);
    }
  }

  /**
   * Writes one SVG document, with the pages one below another.
   *
   * @param out where to write; a file must be encoded as UTF-8
   * @throws IOException if writing fails
   */
  public void writeSvg(Appendable out) throws IOException {
    SvgSurface svg = new SvgSurface(out, width, height, count());
    draw(svg);
    svg.finish();
  }

  /** {@return the document that {@link #writeSvg} writes} */
  public String svg() {
    StringBuilder svg = new StringBuilder();
    try {
      writeSvg(svg);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return svg.toString();
  }

  @Override
  public String toString() {
    return "Pages[" + count() + " of " + width + " x " + height + " points]";
  }
}
