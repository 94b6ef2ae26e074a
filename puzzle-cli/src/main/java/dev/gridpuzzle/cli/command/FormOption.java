package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.cli.io.Reading;
import dev.gridpuzzle.format.BoardForm;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that says what bare rows of cells stand for. */
class FormOption {
  @Option(
      names = "--as",
      paramLabel = "FORM",
      order = 10,
      converter = Choices.Forms.class,
      completionCandidates = Choices.Forms.class,
      description = "Read rows that could be two things as: ${COMPLETION-CANDIDATES}.")
  @Nullable BoardForm form;

  Reading reading() {
    return new Reading(form, null);
  }
}
