package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Reading;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.trail.Variant;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what bare rows of cells stand for. */
final class ReadingOptions {
  static final String VARIANT_HELP =
      "The rules of a trail, where no id or heading names them: edges, hidoku (or hidato), numbrix or hex.";

  @Option(
      names = "--as",
      paramLabel = "FORM",
      order = 10,
      converter = Choices.Forms.class,
      completionCandidates = Choices.Forms.class,
      description = "Read rows that could be two things as: ${COMPLETION-CANDIDATES}.")
  @Nullable BoardForm form;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      order = 10,
      converter = Choices.Variants.class,
      completionCandidates = Choices.Variants.class,
      description = VARIANT_HELP)
  @Nullable Variant variant;

  Reading reading() {
    return new Reading(form, variant);
  }
}
