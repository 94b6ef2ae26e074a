package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.Suggestions.didYouMean;

import dev.gridpuzzle.cli.io.Streams;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reports a command line that could not be parsed, in a few lines rather than the whole help. */
final class UsageErrors {
  private UsageErrors() {}

  static String describe(ParameterException error) {
    return error instanceof UnmatchedArgumentException unmatched
        ? describeUnmatched(unmatched)
        : String.valueOf(error.getMessage())
            .replaceFirst("^option", "Option")
            .replaceFirst("is not a long$", "is not a 64-bit whole number.")
            .replaceFirst("is not an int$", "is not a whole number in range.");
  }

  static void report(ParameterException error, Streams streams) {
    streams.error(describe(error) + otherOption(error));
    streams.error("Try '" + error.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
  }

  /** If the value of {@code --seed} is a file or an id, suggests the option that takes those. */
  private static String otherOption(ParameterException error) {
    CommandSpec command = error.getCommandLine().getCommandSpec();
    boolean asSeed =
        error.getArgSpec() instanceof OptionSpec option && option.longestName().equals("--seed");
    return asSeed && error.getValue() != null
        ? didYouMean(Suggestions.forBoard(error.getValue(), command))
        : "";
  }

  private static String describeUnmatched(UnmatchedArgumentException error) {
    CommandLine command = error.getCommandLine();
    String word = error.getUnmatched().get(0);
    if (error.isUnknownOption() && !Suggestions.isSeed(word)) {
      return "Unknown option: '" + word + "'." + didYouMean(error.getSuggestions());
    }
    if (command.getSubcommands().isEmpty()) {
      List<String> choices = Suggestions.forLoneWord(word, command.getCommandSpec());
      return "Unexpected argument: '" + word + "'." + didYouMean(choices);
    }
    return "Unknown command: '" + word + "'." + didYouMean(commandsLike(word, error));
  }

  private static List<String> commandsLike(String word, UnmatchedArgumentException error) {
    if (CommandGroup.GAMES.contains(word)) {
      return List.of("play " + word, "generate " + word);
    }
    // Picocli compares pairs of letters, which misses two that changed places in a short word.
    int[] letters = word.chars().sorted().toArray();
    Stream<String> shuffled =
        error.getCommandLine().getSubcommands().keySet().stream()
            .filter(name -> Arrays.equals(name.chars().sorted().toArray(), letters));
    return Stream.concat(shuffled, error.getSuggestions().stream()).limit(1).toList();
  }
}
