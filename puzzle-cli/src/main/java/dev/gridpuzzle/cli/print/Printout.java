package dev.gridpuzzle.cli.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.cli.output.Format;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes pages as SVG, PDF or PNG.
 *
 * @param typeface is asked only by the formats that need one, since it takes time to load
 * @param dpi the resolution of a PNG
 * @param metadata null for a PDF that says nothing about itself
 */
public record Printout(
    Format format, Supplier<Typeface> typeface, int dpi, Printout.@Nullable Metadata metadata) {
  public static final int STANDARD_DPI = 300;

  public record Metadata(String title, String author, Language language) {}

  /** Refuses now what writing would refuse. */
  public void check(Pages pages) {
    if (format == Format.PNG) {
      PngSurface.requireFit(pages, dpi);
    }
  }

  public void write(Pages pages, OutputStream out) throws IOException {
    if (format == Format.PDF) {
      PdfSurface.write(pages, typeface.get(), metadata, out);
    } else if (format == Format.PNG) {
      PngSurface.write(pages, typeface.get(), dpi, out);
    } else {
      Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
      pages.writeSvg(text);
      text.flush();
    }
  }
}
