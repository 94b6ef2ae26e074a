package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Streams;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A command that works through boards from files, ids or standard input. */
abstract class ReadingCommand extends BaseCommand {
  /**
   * Declared as files only so that the shell completes their names. An argument may also be an id,
   * so {@link #run} takes the original strings.
   */
  @Parameters(
      paramLabel = "FILE",
      description =
          "A file of boards in any format, or a one-line id. With - or none, standard input.")
  List<File> files = new ArrayList<>();

  @Mixin final ReadingOptions as = new ReadingOptions();

  @Override
  final int run(Streams streams, CommandLine command) {
    List<String> arguments =
        command.getCommandSpec().positionalParameters().get(0).originalStringValues();
    if ((arguments.isEmpty() || arguments.contains("-")) && streams.terminals().in()) {
      return showUsage(streams, command, "Name a file or an id, or pipe boards in.");
    }
    return read(streams, arguments);
  }

  abstract int read(Streams streams, List<String> arguments);
}
