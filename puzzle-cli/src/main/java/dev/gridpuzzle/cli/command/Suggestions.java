package dev.gridpuzzle.cli.command;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;

/** Guesses from a word's shape which option it was meant for. */
final class Suggestions {
  private Suggestions() {}

  /** Such as " Did you mean --seed 7?", or nothing for no choices. */
  static String didYouMean(List<String> choices) {
    return choices.isEmpty() ? "" : " Did you mean " + String.join(" or ", choices) + "?";
  }

  /** Returns the ways to give a word that came without an option. */
  static List<String> forLoneWord(String word, CommandSpec command) {
    List<String> choices = new ArrayList<>();
    String lowerCase = word.toLowerCase(Locale.ROOT);
    if (isSeed(word)) {
      choices.add("--seed " + word);
    } else if (lowerCase.matches("[0-9]{1,2}x[0-9]{1,2}")) {
      choices.add("--size " + lowerCase.replaceFirst("^([4-8])x\\1$", "$1"));
    } else if (word.matches("[1-8],[1-8]")) {
      choices.add("--start " + word);
    }
    addIfOneOf(new Choices.Grades(), lowerCase, "--difficulty", choices);
    addIfOneOf(new Choices.Variants(), lowerCase, "--variant", choices);
    addIfOneOf(new Choices.Shapes(), lowerCase, "--shape", choices);
    choices.removeIf(choice -> command.findOption(choice.split(" ", 2)[0]) == null);
    boolean onlyGuess = choices.isEmpty() && command.findOption("--board") != null;
    choices.addAll(onlyGuess ? List.of("--board " + word) : forBoard(word, command));
    return choices;
  }

  private static void addIfOneOf(
      Choices<?> words, String word, String option, List<String> choices) {
    for (String each : words) {
      if (each.equals(word)) {
        choices.add(option + " " + word);
      }
    }
  }

  /** Returns how to use a word if it is an id or names a file. */
  static List<String> forBoard(String word, CommandSpec command) {
    boolean id = word.matches("(?is)([0-9]+x[0-9]+[a-z]*|sudoku):.*");
    if (command.findOption("--seed") == null || !(id || new File(word).isFile())) {
      return List.of();
    }
    return List.of((command.findOption("--board") != null ? "--board " : "puzzle convert ") + word);
  }

  static boolean isSeed(String word) {
    return word.matches("[-+]?[0-9]{1,19}");
  }
}
