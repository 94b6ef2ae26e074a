package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.output.HtmlSink;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.output.SeedRange;
import dev.gridpuzzle.cli.output.TextSink;
import dev.gridpuzzle.sudoku.SudokuGenerator;
import dev.gridpuzzle.trail.TrailGenerator;
import dev.gridpuzzle.trail.Variant;
import java.io.File;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Make puzzles from seeds.",
    synopsisSubcommandLabel = "(sudoku | trail)",
    footer = {"  puzzle generate trail --seed 7", "  puzzle generate sudoku --difficulty hard"})
final class GenerateCommand extends CommandGroup {
  @Override
  BaseCommand subcommand(String name) {
    return name.equals("trail") ? new Trail() : new Sudoku();
  }

  @Command(
      description = "Make trails with exactly one solution and an exact grade or level.",
      footer = {
        "  puzzle generate trail --seed 7 --solution",
        "  puzzle generate trail --variant numbrix --size 9 --level 6 --symmetric",
        "  puzzle generate trail --variant hex --shape heart --level 4 --count 100",
        "  puzzle generate trail --level 3 --path spiral.txt",
        "  puzzle generate trail --size 6 --difficulty hard --count 100 --format line",
        "  puzzle generate trail --level 2 --count 28 --worksheet --solution \\",
        "      --format pdf --output class.pdf",
        "  puzzle generate trail --seed 7 --format png --output trail.png"
      })
  static final class Trail extends BaseCommand {
    @Mixin final BulkOptions bulk = new BulkOptions();
    @Mixin final TrailOptions trail = new TrailOptions();
    @Mixin final PathOption path = new PathOption();
    @Mixin final OutputOptions output = new OutputOptions();

    @Option(
        names = "--variant",
        paramLabel = "NAME",
        order = 10,
        converter = Choices.Variants.class,
        completionCandidates = Choices.Variants.class,
        description =
            "The rules: edges, hidoku (or hidato), numbrix or hex (default: edges, and hidoku with a shape or holes).")
    @Nullable Variant variant;

    @Override
    int run(Streams streams, CommandLine command) {
      PathOption.Solution own = path.file == null ? null : path.read(trail, variant);
      TrailGenerator generator =
          own == null
              ? trail.generator(bulk.seeds, variant)
              : trail.ranked(trail.board.withGivens(own.generator()), bulk.seeds);
      output.check(streams);
      output.checkBoard(TrailOptions.isSmallSquare(generator), generator.lastNumber());
      if (own != null) {
        bulk.seeds.seed = bulk.seeds.givenOrAnnounced(streams);
      }
      LongFunction<Labelled> ofSeed = Labelled.trailsOf(generator);
      LongFunction<Labelled> make =
          own == null
              ? seed -> orNotFound(() -> ofSeed.apply(seed))
              : seed -> PathOption.make(generator, own.grid(), seed, trail.level != null);
      SeedRange range = bulk.range();
      bulk.fitHeap(generator.lastNumber());
      output.checkLayout(range.count(), () -> make.apply(range.first()));
      bulk.generate(
          streams,
          output.output,
          output.showsLabels(),
          out -> output.sink(out, bulk.isSeveral()),
          make);
      return 0;
    }
  }

  @Command(
      description = "Make fair deals of twelve pairs for Micro Sudoku.",
      footer = {
        "  puzzle generate sudoku --seed 7 --output deal.txt",
        "  puzzle generate sudoku --difficulty expert --count 10 --format json"
      })
  static final class Sudoku extends BaseCommand {
    @Mixin final BulkOptions bulk = new BulkOptions();

    @Option(
        names = "--format",
        paramLabel = "F",
        order = 20,
        converter = Choices.DealFormats.class,
        completionCandidates = Choices.DealFormats.class,
        description = "One of ${COMPLETION-CANDIDATES} (default: text).")
    Format format = Format.TEXT;

    @Option(names = "--output", paramLabel = "FILE", order = 21, description = OUTPUT_HELP)
    @Nullable File output;

    @Option(
        names = "--title",
        paramLabel = "TEXT",
        order = 26,
        description = "The heading of an html set.")
    @Nullable String title;

    @Mixin final LanguageOption language = new LanguageOption();

    @Override
    int run(Streams streams, CommandLine command) {
      boolean html = format == Format.HTML;
      String needsHtml = " needs --format html, not --format " + format + ".";
      refuseIf(title != null && !html, "--title" + needsHtml);
      refuseIf(language.tag != null && !html, "--lang" + needsHtml);
      OutputOptions.checkDestination(streams, format, output);
      SudokuGenerator generator = bulk.seeds.sudokuGenerator();
      bulk.generate(
          streams,
          output,
          format == Format.JSON,
          out ->
              html
                  ? new HtmlSink(out, title, language.tag, false)
                  : new TextSink(out, format, Notation.NUMBERS, false, bulk.isSeveral()),
          seed -> Labelled.ofDeal(generator.generate(seed)));
      return 0;
    }
  }
}
