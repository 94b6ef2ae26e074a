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

/** Pages that are ready to be written, with what a PDF says about itself. */
public record Printout(Pages pages, String title, String author, Language language) {
  /** Writes PDF if that is the format, and otherwise SVG. */
  public void write(Format format, OutputStream out) throws IOException {
    if (format == Format.PDF) {
      PdfSurface.write(this, out);
    } else {
      Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
      pages.writeSvg(text);
      text.flush();
    }
  }
}
