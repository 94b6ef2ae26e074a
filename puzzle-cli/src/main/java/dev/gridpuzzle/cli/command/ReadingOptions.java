package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Reading;
import dev.gridpuzzle.trail.Variant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Adds the rules, for a command that reads trails. */
final class ReadingOptions extends FormOption {
  static final String VARIANT_HELP =
      "The rules of a trail, where no id or heading names them: edges, hidoku (or hidato), numbrix or hex.";

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      order = 10,
      converter = Choices.Variants.class,
      completionCandidates = Choices.Variants.class,
      description = VARIANT_HELP)
  @Nullable Variant variant;

  @Override
  Reading reading() {
    return new Reading(form, variant);
  }
}
