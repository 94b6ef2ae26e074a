package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Boards;
import dev.gridpuzzle.cli.io.Progress;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Destination;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Write boards in another format, or print them.",
    footer = {
      "  puzzle convert board.csv --format line",
      "  puzzle convert mine.txt --format pdf --solution --output mine.pdf"
    })
final class ConvertCommand extends ReadingCommand {
  @Mixin final OutputOptions options = new OutputOptions();

  @Override
  int read(Streams streams, List<String> arguments) {
    options.check(streams);
    try (Destination out = new Destination(streams, options.output);
        Progress progress = new Progress(streams, "Converted", 0, out.isFile())) {
      Conversion conversion = new Conversion(streams, options, out, progress);
      Boards.visit(arguments, as.reading(), streams, conversion);
      return conversion.finish() ? 0 : PuzzleCommand.FAILED;
    }
  }
}
