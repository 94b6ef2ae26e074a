package dev.gridpuzzle.cli.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.Pages;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** Pages that are ready to be written, with what a PDF says about itself. */
public record Printout(Pages pages, String title, String author, Language language) {
  public void writePdf(OutputStream out) throws IOException {
    PdfSurface.write(this, out);
  }

  public void writeSvg(OutputStream out) throws IOException {
    Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    pages.writeSvg(text);
    text.flush();
  }

  /** Writes a printout of one page. */
  public void writePng(OutputStream out, int dpi) throws IOException {
    PngSurface.write(pages, dpi, out);
  }
}
