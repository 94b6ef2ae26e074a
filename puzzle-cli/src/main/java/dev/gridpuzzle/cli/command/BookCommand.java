package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Generated;
import dev.gridpuzzle.book.Book;
import dev.gridpuzzle.book.Chapter;
import dev.gridpuzzle.book.Cover;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.book.Paperback;
import dev.gridpuzzle.cli.io.AtomicFile;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Progress;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.BookFiles;
import dev.gridpuzzle.cli.output.Destination;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.print.Printout;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Make a paperback of trails, with rules, tips, chapters, answers and a cover.",
    customSynopsis = "puzzle book [OPTIONS] [--chapter=TITLE [OPTIONS]]...",
    footer = {
      "  puzzle book --level 3 --count 50 --paper a5 --output book.pdf",
      "  puzzle book --title \"Trails\" --paper 6x9in --seed 1 --output book.pdf \\",
      "      --chapter \"Warm-up\" --level 2 --count 30 \\",
      "      --chapter \"Uphill\" --level 7 --size 6 --count 30 \\",
      "      --chapter \"By the editor\" --board mine.txt",
      "  puzzle book --title \"Trails\" --paper 6x9in --level 3 --count 200 \\",
      "      --printer kdp --output book.pdf --cover cover.pdf"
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

  @Mixin final BookOptions inside = new BookOptions();
  @Mixin final PaperOptions paper = new PaperOptions();
  @Mixin final LanguageOption language = new LanguageOption();
  @Mixin final CoverOptions cover = new CoverOptions();

  private final LongSummaryStatistics seedsTaken = new LongSummaryStatistics();

  @Override
  int run(Streams streams, CommandLine command) {
    if (command.getParseResult().matchedOptions().isEmpty()) {
      return showUsage(streams, command, "Say what the book holds.");
    }
    ChapterArguments arguments = ChapterArguments.of(command.getParseResult());
    inside.check(format);
    cover.check(format);
    OutputOptions.checkDestination(streams, format, output);
    refuseToReplaceAnInput(arguments);
    long seed = arguments.common().seeds.givenOrDrawn();
    Book book =
        inside
            .book(chapters(arguments, streams), format, language.language(), streams)
            .withSeed(seed);
    PageStyle style = inside.fonts.measuring(paper.style(language.language()));

    List<String> summary =
        cover.file == null
            ? writeInside(book, style, streams)
            : writeWithCover(book, style, cover.file, streams);
    for (ChapterOptions chapter : arguments.chapters()) {
      String label = chapter.title.isBlank() ? "Puzzles" : chapter.title;
      streams.note(label + ": " + chapter.summary() + ".");
    }
    summary.forEach(streams::note);
    if (arguments.common().seeds.seed == null && arguments.usesCommonSeed()) {
      streams.note(
          "Seed " + seed + " was drawn. Put --seed " + seed + " first to make this book again.");
    }
    if (seedsTaken.getCount() > 0) {
      BulkOptions.noteNextSeed(streams, seedsTaken.getMax());
    }
    return 0;
  }

  private void refuseToReplaceAnInput(ChapterArguments arguments) {
    List<@Nullable File> inputs =
        new ArrayList<>(Arrays.asList(inside.preface, inside.fonts.regular, inside.fonts.bold));
    arguments.chapters().forEach(chapter -> inputs.addAll(chapter.boards));
    for (File input : inputs) {
      refuseIf(
          input != null
              && output != null
              && input.isFile()
              && AtomicFile.isSameFile(input.getPath(), output.getPath()),
          "--output would replace " + input + ", which the book is made from.");
    }
  }

  private List<Chapter> chapters(ChapterArguments arguments, Streams streams) {
    List<Chapter> chapters = new ArrayList<>();
    for (ChapterOptions options : arguments.chapters()) {
      try {
        String heading = inside.fonts.title(ChapterOptions.CHAPTER, options.title, format);
        chapters.add(options.chapter(heading, streams, language.language()));
      } catch (Failure refused) {
        throw options.title.isEmpty()
            ? refused
            : new Failure(
                "Chapter " + (chapters.size() + 1) + ": " + refused.getMessage(), refused);
      }
    }
    return chapters;
  }

  /** Returns what to tell of the result. */
  private List<String> writeInside(Book book, PageStyle style, Streams streams) {
    try (Destination out = new Destination(streams, output)) {
      Pages pages = layOut(streams, out.isFile(), listener -> book.layOut(style, listener));
      out.write(stream -> inside.printout(format, style.language()).write(pages, stream));
      return List.of(countOf(pages));
    }
  }

  /** Returns what to tell of the result. */
  private List<String> writeWithCover(Book book, PageStyle style, File coverFile, Streams streams) {
    Cover design = cover.cover(inside.fonts);
    try (BookFiles files = new BookFiles(output, coverFile)) {
      Paperback made =
          layOut(streams, true, listener -> book.layOutWithCover(style, design, listener));
      Printout printout = inside.printout(format, style.language());
      files.write(
          out -> printout.write(made.inside(), out), out -> printout.write(made.cover(), out));
      return List.of(countOf(made.inside()), CoverOptions.summary(made));
    }
  }

  private static String countOf(Pages pages) {
    return "The book has " + pages.count() + " pages.";
  }

  private <T> T layOut(
      Streams streams, boolean toFile, Function<Consumer<Generated<TrailPuzzle>>, T> withListener) {
    try (Progress progress = new Progress(streams, "Generated", 0, toFile)) {
      Consumer<Generated<TrailPuzzle>> listener =
          made -> {
            seedsTaken.accept(made.seed());
            progress.step();
          };
      return orNotFound(() -> orRefuse("%s", () -> withListener.apply(listener)));
    }
  }
}
