package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Streams;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    description = "Print the completion script for bash and zsh.",
    footer = "  source <(puzzle completion)")
final class CompletionCommand extends BaseCommand {
  @Override
  int run(Streams streams, CommandLine command) {
    streams.print(AutoComplete.bash("puzzle", PuzzleCommand.tree(List.of())));
    return 0;
  }
}
