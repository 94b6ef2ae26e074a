package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.orRefuse;
import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.Book;
import dev.gridpuzzle.book.Chapter;
import dev.gridpuzzle.book.Printer;
import dev.gridpuzzle.book.Stock;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.SmallText;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.print.Printout;
import dev.gridpuzzle.format.text.Encoding;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options for the inside of a whole book: its words, its look and its printer. */
final class BookOptions {
  @Option(
      names = "--title",
      paramLabel = "TEXT",
      order = 22,
      description = "The book's title (default: Trail).")
  @Nullable String title;

  @Option(
      names = "--subtitle",
      paramLabel = "TEXT",
      order = 22,
      description = "A line under the title.")
  String subtitle = "";

  @Option(
      names = "--author",
      paramLabel = "TEXT",
      order = 23,
      description = "The name on the title page.")
  String author = "";

  @Option(
      names = "--copyright",
      paramLabel = "TEXT",
      order = 23,
      description = "The whole notice on the back of the title page. Its lines are kept.")
  String copyright = "";

  @Option(
      names = "--isbn",
      paramLabel = "NUMBER",
      order = 23,
      description = "The 13 digits, printed under the notice.")
  @Nullable String isbn;

  @Option(
      names = "--preface",
      paramLabel = "FILE",
      order = 24,
      description = "A preface, as a file of plain text.")
  @Nullable File preface;

  @Option(
      names = "--stars",
      order = 24,
      description = "Show each puzzle's level as stars, and no seed.")
  boolean stars;

  @Option(names = "--no-tips", order = 24, description = "Leave out the pages of solving tips.")
  boolean noTips;

  @Option(
      names = "--gutter",
      paramLabel = "WIDTH",
      order = 26,
      converter = Points.class,
      description =
          "The margin at the spine, such as 0.75in or 20mm (default: 0.75in, and more above 150 pages).")
  @Nullable Double gutter;

  @Mixin final FontOptions fonts = new FontOptions();

  @Option(
      names = "--printer",
      paramLabel = "kdp",
      order = 50,
      converter = Choices.Printers.class,
      completionCandidates = Choices.Printers.class,
      description =
          "Keep to the rules of Kindle Direct Publishing, show stars, and refuse what it would refuse.")
  @Nullable Printer printer;

  @Option(
      names = "--stock",
      paramLabel = "white|cream",
      order = 51,
      converter = Choices.Stocks.class,
      completionCandidates = Choices.Stocks.class,
      description = "The kind of paper, which decides the width of the spine (default: white).")
  Stock stock = Stock.WHITE;

  void check(Format format) {
    fonts.check(format);
    refuseIf(
        printer != null && format != Format.PDF,
        "--printer needs --format pdf, not --format " + format + ".");
  }

  private String heading(Format format, Language language) {
    return title == null
        ? language.format("page.title", Map.of())
        : fonts.title("--title", title, format);
  }

  Book book(List<Chapter> chapters, Format format, Language language, Streams streams) {
    Book plain =
        Book.of(heading(format, language), chapters)
            .withSubtitle(fonts.title("--subtitle", subtitle, format))
            .withAuthor(fonts.title("--author", author, format))
            .withStars(stars)
            .withTips(!noTips)
            .withStock(stock);
    return orRefuse("%s.", () -> withWhatMayBeRefused(plain, format, streams));
  }

  private Book withWhatMayBeRefused(Book plain, Format format, Streams streams) {
    Book book = plain.withCopyright(fonts.printable("--copyright", copyright, format));
    book = isbn == null ? book : book.withIsbn(isbn);
    book =
        preface == null
            ? book
            : book.withPreface(fonts.printable("--preface", read(preface, streams), format));
    book = printer == null ? book : book.withPrinter(printer);
    Book wide = book;
    return orRefuse(
        "--gutter is too narrow. %s.", () -> gutter == null ? wide : wide.withGutter(gutter));
  }

  private static String read(File preface, Streams streams) {
    try {
      byte[] bytes = SmallText.bytes(preface.getPath(), "a preface");
      String text = Encoding.decode(bytes).replace("\uFEFF", "");
      refuseIf(text.isBlank(), preface + " is empty, so there is no preface.");
      refuseIf(
          text.indexOf('\0') >= 0 || text.startsWith("{\\rtf") || text.startsWith("%PDF"),
          preface + " is not plain text. Save the preface as a .txt file.");
      if (!Encoding.nameOf(bytes).startsWith("UTF")) {
        streams.warn(
            preface
                + " is not in Unicode, so it was read as Western European. If its letters come out wrong, save it as UTF-8.");
      }
      return text;
    } catch (IOException failed) {
      throw Failure.cannot("read " + preface, failed);
    }
  }

  /** A printer takes no file that says anything about itself. */
  Printout printout(Format format, Language language) {
    Printout.Metadata metadata =
        new Printout.Metadata(
            heading(format, language), fonts.title("--author", author, format), language);
    return new Printout(
        format, fonts::typeface, Printout.STANDARD_DPI, printer == null ? metadata : null);
  }
}
