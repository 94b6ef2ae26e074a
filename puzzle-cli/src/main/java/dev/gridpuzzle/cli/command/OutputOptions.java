package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.output.HtmlSink;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.output.PuzzleSink;
import dev.gridpuzzle.cli.output.TextSink;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.File;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How {@code generate trail} and {@code convert} write. */
final class OutputOptions {

  @Option(
      names = "--format",
      paramLabel = "F",
      order = 20,
      converter = Choices.AllFormats.class,
      completionCandidates = Choices.AllFormats.class,
      description = "One of ${COMPLETION-CANDIDATES} (default: text).")
  Format format = Format.TEXT;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      order = 21,
      description = BaseCommand.OUTPUT_HELP)
  @Nullable File output;

  @Option(names = "--letters", order = 22, description = TrailOptions.LETTERS_HELP)
  boolean letters;

  @Option(
      names = "--solution",
      order = 23,
      description = "Add each trail's solution: as comments, a JSON field or answer pages.")
  boolean solution;

  @Mixin final PrintOptions print = new PrintOptions();

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      order = 26,
      description = "The heading of each page of svg or pdf, or of an html set.")
  @Nullable String title;

  @Mixin final LanguageOption language = new LanguageOption();

  void check(Streams streams) {
    print.check(format, title != null);
    boolean titled = format.isPrinted() || format == Format.HTML;
    String needsHeading = " needs --format svg or pdf, or html, not --format " + format + ".";
    refuseIf(language.tag != null && !titled, "--lang" + needsHeading);
    refuseIf(title != null && !titled, "--title" + needsHeading);
    refuseIf(
        solution && format == Format.HTML,
        "--solution contradicts --format html, whose page finds solutions itself.");
    refuseIf(
        solution && (format == Format.LINE || format == Format.ABC_PATH),
        "--solution contradicts --format " + format + ", which has no place for one.");
    refuseIf(
        letters && (format == Format.LINE || format == Format.JSON),
        "--letters contradicts --format " + format + ", which holds numbers.");
    checkDestination(streams, format, output);
    title = title == null ? null : print.fonts.title("--title", title, format);
  }

  /** Keeps a file's bytes off the terminal, and warns of a name that promises another format. */
  static void checkDestination(Streams streams, Format format, @Nullable File output) {
    refuseIf(
        format.needsFile() && output == null && streams.terminals().out(),
        "--format " + format + " is not for a terminal. Add --output FILE, or redirect it.");
    for (Format promised : List.of(Format.PDF, Format.SVG, Format.PNG, Format.HTML)) {
      if (output != null
          && format != promised
          && output.getName().toLowerCase(Locale.ROOT).endsWith("." + promised)) {
        streams.warn(
            output + " will hold " + format + ". Did you mean to add --format " + promised + "?");
      }
    }
  }

  /** Refuses a trail that the chosen format or notation cannot hold. */
  void checkBoard(TrailPuzzle puzzle) {
    checkBoard(puzzle.isSmallSquare(), puzzle.lastNumber());
  }

  void checkBoard(boolean smallSquare, int cells) {
    TrailOptions.notation(letters, smallSquare, cells);
    if (format == Format.ABC_PATH && !(smallSquare && cells == 25)) {
      throw new Failure(
          smallSquare
              ? "--format abc-path holds only --size 5, not %sx%1$s."
                  .formatted((int) Math.sqrt(cells))
              : "--format abc-path holds only 5x5 trails with diagonals and without holes.");
    }
  }

  PuzzleSink sink(OutputStream out, boolean several) {
    if (format == Format.HTML) {
      return new HtmlSink(out, title, language.tag, letters);
    }
    return format.isPrinted()
        ? print.sink(out, this)
        : new TextSink(out, format, notation(), solution, several);
  }

  Notation notation() {
    return letters ? Notation.LETTERS : Notation.NUMBERS;
  }

  /** Tries the layout on one puzzle, so that an overfull page is refused before many are made. */
  void checkLayout(long count, Supplier<Labelled> sample) {
    print.requireOnePuzzle(format, count);
    if (format.isPrinted() && count > 1) {
      TrailPuzzle puzzle = ((Content.Trail) sample.get().content()).puzzle();
      print.layOut(List.of(LabelledTrail.of(puzzle, "")), this);
    }
  }

  /** Tells whether the output itself gives each puzzle's seed and grade. */
  boolean showsLabels() {
    return format.isPrinted()
        ? print.showsLabels(format)
        : format == Format.TEXT || format == Format.JSON;
  }
}
