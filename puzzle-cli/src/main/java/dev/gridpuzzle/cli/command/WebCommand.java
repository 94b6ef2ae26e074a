package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Destination;
import dev.gridpuzzle.cli.output.HtmlSink;
import java.io.File;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Write both games as one HTML file, to play offline in a browser.",
    footer = {
      "  puzzle web --output puzzles.html",
      "  puzzle generate trail --level 2 --count 10 --format html --output set.html"
    })
final class WebCommand extends BaseCommand {
  @Option(names = "--output", paramLabel = "FILE", description = OUTPUT_HELP)
  @Nullable File output;

  @Mixin final LanguageOption.ToStartIn language = new LanguageOption.ToStartIn();

  @Override
  int run(Streams streams, CommandLine command) {
    refuseIf(
        output == null && streams.terminals().out(),
        "The page is not for a terminal. Add --output FILE, or redirect it.");
    try (Destination out = new Destination(streams, output)) {
      out.write(stream -> new HtmlSink(stream, null, language.tag, false).finish());
      if (out.isFile()) {
        streams.note("Open " + output + " in a browser.");
      }
    }
    return 0;
  }
}
