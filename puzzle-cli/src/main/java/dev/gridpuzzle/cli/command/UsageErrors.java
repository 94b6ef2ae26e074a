package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reports a command line that could not be parsed, in a few lines rather than the whole help. */
final class UsageErrors {
  private UsageErrors() {}

  static void report(ParameterException error, Streams streams) {
    String message =
        error instanceof UnmatchedArgumentException unmatched
            ? describe(unmatched)
            : String.valueOf(error.getMessage())
                .replaceFirst("^option", "Option")
                .replaceFirst("is not a long$", "is not a 64-bit whole number.")
                .replaceFirst("is not an int$", "is not a whole number in range.");
    streams.error(message);
    streams.error("Try '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
  }

  private static String describe(UnmatchedArgumentException error) {
    CommandLine command = error.getCommandLine();
    String word = error.getUnmatched().get(0);
    if (error.isUnknownOption()) {
      return "Unknown option: '" + word + "'." + suggest(error.getSuggestions());
    }
    if (command.getSubcommands().isEmpty()) {
      boolean takesBoard = command.getCommandSpec().findOption("--board") != null;
      return "Unexpected argument: '"
          + word
          + "'."
          + suggest(takesBoard ? List.of("--board " + word) : List.of());
    }
    return "Unknown command: '" + word + "'." + suggest(commandsLike(word, error));
  }

  private static List<String> commandsLike(String word, UnmatchedArgumentException error) {
    if (new PlayCommand().names().contains(word)) {
      return List.of("play " + word, "generate " + word);
    }
    // Picocli compares pairs of letters, which misses two that changed places in a short word.
    Stream<String> shuffled =
        error.getCommandLine().getSubcommands().keySet().stream()
            .filter(
                name ->
                    Arrays.equals(
                        name.chars().sorted().toArray(), word.chars().sorted().toArray()));
    return Stream.concat(shuffled, error.getSuggestions().stream()).limit(1).toList();
  }

  private static String suggest(List<String> choices) {
    return choices.isEmpty() ? "" : " Did you mean " + String.join(" or ", choices) + "?";
  }
}
