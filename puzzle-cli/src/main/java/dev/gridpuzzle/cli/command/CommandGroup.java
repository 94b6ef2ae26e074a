package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Streams;
import java.util.List;
import picocli.CommandLine;

/** A command that only holds others. Each is made only when it is needed. */
abstract class CommandGroup extends BaseCommand {
  static final List<String> GAMES = List.of("sudoku", "trail");

  /** Unless a group says otherwise, it has one command for each game. */
  List<String> names() {
    return GAMES;
  }

  abstract BaseCommand subcommand(String name);

  @Override
  final int run(Streams streams, CommandLine command) {
    return showUsage(streams, command, "Name one of: " + String.join(", ", names()) + ".");
  }
}
