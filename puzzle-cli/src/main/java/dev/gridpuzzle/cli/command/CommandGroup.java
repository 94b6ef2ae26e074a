package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Streams;
import java.util.List;
import picocli.CommandLine;

/** A command that only holds others. They are made on demand. */
abstract class CommandGroup extends BaseCommand {
  abstract List<String> names();

  abstract BaseCommand subcommand(String name);

  @Override
  final int run(Streams streams, CommandLine command) {
    return showUsage(streams, command, "Name one of: " + String.join(", ", names()) + ".");
  }
}
