package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Streams;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reports a command line that could not be parsed, in a few lines rather than the whole help. */
final class UsageErrors {
  private UsageErrors() {}

  static void report(ParameterException error, Streams streams) {
    CommandLine command = error.getCommandLine();
    String message = String.valueOf(error.getMessage());
    if (error instanceof UnmatchedArgumentException unmatched) {
      boolean isOption = unmatched.isUnknownOption();
      if (!isOption && !command.getSubcommands().isEmpty()) {
        message = "Unknown command: '" + unmatched.getUnmatched().get(0) + "'";
      }
      List<String> suggestions = unmatched.getSuggestions();
      if (!suggestions.isEmpty()) {
        message +=
            ". Did you mean "
                + (isOption ? String.join(" or ", suggestions) : suggestions.get(0))
                + "?";
      }
    }
    streams.error(message);
    streams.error("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
  }
}
