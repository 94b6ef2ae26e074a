package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has. */
@Command(sortOptions = false, sortSynopsis = false, footerHeading = "%nExamples:%n")
abstract class BaseCommand {
  static final String OUTPUT_HELP =
      "Write to this file, which is replaced only once all is written.";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 98,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      order = 99,
      description = "Show the version.")
  boolean version;

  /** Returns the exit code. */
  abstract int run(Streams streams, CommandLine command);

  /** Shows how to call a command that was given nothing to do. */
  static int showUsage(Streams streams, CommandLine command, String reason) {
    streams.error(reason);
    command.getUsageMessage(CommandLine.Help.Ansi.OFF).lines().forEach(streams::error);
    return PuzzleCommand.FAILED;
  }

  /** Turns the library's refusal into the command's. Its reason takes the place of the %s. */
  static <T> T orRefuse(String message, Supplier<T> call) {
    try {
      return call.get();
    } catch (IllegalArgumentException refused) {
      throw new Failure(message.formatted(refused.getMessage()), refused);
    }
  }

  /** Turns the library's search in vain into the command's answer, as a whole sentence. */
  static <T> T orNotFound(Supplier<T> search) {
    try {
      return search.get();
    } catch (IllegalStateException notFound) {
      String reason = String.valueOf(notFound.getMessage());
      throw new Failure.NotOk(reason.endsWith(".") ? reason : reason + ".");
    }
  }

  static void refuseIf(boolean contradiction, String message) {
    if (contradiction) {
      throw new Failure(message);
    }
  }
}
