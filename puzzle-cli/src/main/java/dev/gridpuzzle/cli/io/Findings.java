package dev.gridpuzzle.cli.io;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.Notation;
import dev.gridpuzzle.format.BoardForm;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.format.PuzzleEntry;
import dev.gridpuzzle.format.PuzzleFormatException;
import dev.gridpuzzle.verify.Report;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Words what reading or verifying a board has found, with the option that would read it otherwise.
 */
public final class Findings {
  private Findings() {}

  /** Words a fault for after its {@link BoardSource#place}, which has the line already. */
  public static String describe(PuzzleFormatException fault, Language language) {
    String reason = fault.in(language);
    if (fault.column() > 1) {
      reason =
          language.format(
              "verdict.column", Map.of("column", "" + fault.column(), "reason", reason));
    }
    List<BoardForm> forms = fault.possibleForms();
    if (forms.isEmpty()) {
      return reason;
    }
    var options = Map.of("first", option(forms.get(0)), "second", option(forms.get(1)));
    return reason + " " + language.format("verdict.say-which", options);
  }

  /**
   * Words a verdict's reasons, with the option for reading the board in another form or variant.
   */
  public static String describe(
      PuzzleEntry entry, Report report, Language language, Notation notation) {
    Optional<BoardForm> other = entry.otherForm().filter(form -> !report.verdict().isOk());
    return report.in(language, notation)
        + other.map(form -> " (" + option(form) + ")").orElse("")
        + report.otherVariant().map(variant -> " (--variant " + variant.label() + ")").orElse("");
  }

  /** Words a verdict and its reasons in English. */
  public static String verdict(PuzzleEntry entry, Report report) {
    return report.verdict().label()
        + ": "
        + describe(entry, report, Language.english(), Notation.NUMBERS);
  }

  /** Says that an oblong may have lost a row, for a command that gives no verdict. */
  public static void warnOfOtherShape(String source, PuzzleEntry entry, Streams streams) {
    if (entry.content() instanceof Content.Trail trail && !trail.puzzle().isSmallSquare()) {
      entry
          .otherReading()
          .ifPresent(
              doubt ->
                  streams.warn(
                      BoardSource.place(source, entry.line())
                          + ": "
                          + doubt.in(Language.english())));
    }
  }

  private static String option(BoardForm form) {
    return "--as " + form.label();
  }
}
