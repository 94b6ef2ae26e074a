package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.Book;
import dev.gridpuzzle.book.Chapter;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Progress;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Destination;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.print.Printout;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
    description = "Make a paperback of trails: title page, contents, rules, chapters and answers.",
    customSynopsis = "puzzle book [OPTIONS] [--chapter=TITLE [OPTIONS]]...",
    footer = {
      "  puzzle book --level 3 --count 50 --paper a5 --output book.pdf",
      "  puzzle book --title \"Trails\" --paper 6x9in --seed 1 --output book.pdf \\",
      "      --chapter \"Warm-up\" --level 2 --count 30 \\",
      "      --chapter \"Uphill\" --level 7 --size 6 --count 30 \\",
      "      --chapter \"By the editor\" --board mine.txt"
    })
final class BookCommand extends BaseCommand {
  /** Declares the options for parsing and help; {@link ChapterArguments} gives each its chapter. */
  @Mixin final ChapterOptions anyChapter = new ChapterOptions();

  @Option(
      names = "--format",
      paramLabel = "pdf|svg",
      order = 20,
      converter = Choices.BookFormats.class,
      completionCandidates = Choices.BookFormats.class,
      description = "The book's format (default: pdf).")
  Format format = Format.PDF;

  @Option(names = "--output", paramLabel = "FILE", order = 21, description = OUTPUT_HELP)
  @Nullable File output;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      order = 22,
      description = "The book's title (default: Trail).")
  @Nullable String title;

  @Option(
      names = "--author",
      paramLabel = "TEXT",
      order = 23,
      description = "The name on the title page.")
  String author = "";

  @Mixin final PaperOptions paper = new PaperOptions();

  @Option(
      names = "--gutter",
      paramLabel = "WIDTH",
      order = 26,
      converter = Points.class,
      description =
          "The margin at the spine, such as 0.75in or 20mm (default: 0.75in, and more above 150 pages).")
  @Nullable Double gutter;

  @Mixin final LanguageOption language = new LanguageOption();

  /** Reads a length in inches or millimetres, and gives it in points. */
  static final class Points implements ITypeConverter<Double> {
    @Override
    public Double convert(String word) {
      Matcher length = Pattern.compile("(?i)([0-9]{0,5}\\.?[0-9]{1,5}) ?(in|mm)").matcher(word);
      if (!length.matches()) {
        throw new TypeConversionException("'" + word + "' is not a length such as 0.75in or 20mm.");
      }
      double inches =
          Double.parseDouble(length.group(1)) / (length.group(2).equalsIgnoreCase("mm") ? 25.4 : 1);
      return 72 * inches;
    }
  }

  @Override
  int run(Streams streams, CommandLine command) {
    if (command.getParseResult().matchedOptions().isEmpty()) {
      return showUsage(streams, command, "Say what the book holds.");
    }
    ChapterArguments arguments = ChapterArguments.of(command.getParseResult());
    OutputOptions.checkDestination(streams, format, output);
    Language words = language.language();
    String heading =
        title == null
            ? words.format("page.title", Map.of())
            : PaperOptions.printable("--title", title, format);
    String name = PaperOptions.printable("--author", author, format);
    Book plain = Book.of(heading, chapters(arguments, streams)).withAuthor(name);
    Book book =
        orRefuse(
            "--gutter is too narrow. %s.", () -> gutter == null ? plain : plain.withGutter(gutter));
    long seed = arguments.common().seeds.givenOrDrawn();

    try (Destination out = new Destination(streams, output)) {
      LongSummaryStatistics seeds = new LongSummaryStatistics();
      Pages pages = layOut(book.withSeed(seed), streams, out.isFile(), seeds);
      out.write(stream -> new Printout(pages, heading, name, words).write(format, stream));
      for (ChapterOptions chapter : arguments.chapters()) {
        String label = chapter.title.isBlank() ? "Puzzles" : chapter.title;
        streams.note(label + ": " + chapter.summary() + ".");
      }
      streams.note("The book has " + pages.count() + " pages.");
      if (arguments.common().seeds.seed == null && arguments.usesCommonSeed()) {
        streams.note(
            "Seed " + seed + " was drawn. Put --seed " + seed + " first to make this book again.");
      }
      if (seeds.getCount() > 0) {
        BulkOptions.noteNextSeed(streams, seeds.getMax());
      }
    }
    return 0;
  }

  private List<Chapter> chapters(ChapterArguments arguments, Streams streams) {
    List<Chapter> chapters = new ArrayList<>();
    for (ChapterOptions options : arguments.chapters()) {
      try {
        chapters.add(options.chapter(streams, format, language.language()));
      } catch (Failure refused) {
        throw options.title.isEmpty()
            ? refused
            : new Failure(
                "Chapter " + (chapters.size() + 1) + ": " + refused.getMessage(), refused);
      }
    }
    return chapters;
  }

  private Pages layOut(Book book, Streams streams, boolean toFile, LongSummaryStatistics seeds) {
    try (Progress progress = new Progress(streams, "Generated", 0, toFile)) {
      Consumer<Generated<TrailPuzzle>> listener =
          made -> {
            seeds.accept(made.seed());
            progress.step();
          };
      return orNotFound(
          () -> orRefuse("%s", () -> book.layOut(paper.style(language.language()), listener)));
    }
  }
}
