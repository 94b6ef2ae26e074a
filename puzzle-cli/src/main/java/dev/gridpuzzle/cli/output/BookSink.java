package dev.gridpuzzle.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.cli.print.PdfSurface;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.TrailBook;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Gathers trails into one SVG or PDF document, whose length must be known before it is written. */
public final class BookSink implements PuzzleSink {
  private final OutputStream out;
  private final Format format;
  private final Language language;
  private final UnaryOperator<TrailBook> style;
  private final List<TrailBook.Item> items = new ArrayList<>();

  public BookSink(
      OutputStream out, Format format, Language language, UnaryOperator<TrailBook> style) {
    this.out = out;
    this.format = format;
    this.language = language;
    this.style = style;
  }

  @Override
  public Prepared prepare(Labelled puzzle) {
    TrailBook.Item item =
        new TrailBook.Item(((Content.Trail) puzzle.content()).puzzle(), puzzle.label(language));
    return () -> items.add(item);
  }

  @Override
  public void finish() throws IOException {
    TrailBook book = style.apply(TrailBook.of(items).withLanguage(language));
    if (format == Format.PDF) {
      PdfSurface.write(book, out);
    } else {
      Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
      book.writeSvg(text);
      text.flush();
    }
  }
}
