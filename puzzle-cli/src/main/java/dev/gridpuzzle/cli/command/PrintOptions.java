package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.orRefuse;
import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.LabelledTrail;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.book.Pages;
import dev.gridpuzzle.book.Sheets;
import dev.gridpuzzle.book.TrailPicture;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.output.Labelled;
import dev.gridpuzzle.cli.output.PuzzleSink;
import dev.gridpuzzle.cli.print.Printout;
import dev.gridpuzzle.format.Content;
import dev.gridpuzzle.trail.TrailPuzzle;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How {@code generate trail} and {@code convert} print: pages, worksheets or a picture. */
final class PrintOptions {
  @Option(
      names = "--per-page",
      paramLabel = "1|2|4|6",
      order = 24,
      converter = Choices.PerPage.class,
      completionCandidates = Choices.PerPage.class,
      description = "Puzzles on a page of svg or pdf (default: up to 4; 1 on a worksheet).")
  @Nullable Integer perPage;

  @Mixin final PaperOptions paper = new PaperOptions();
  @Mixin final FontOptions fonts = new FontOptions();

  @Option(names = "--no-labels", order = 28, description = PaperOptions.NO_LABELS_HELP)
  boolean noLabels;

  @Option(
      names = "--worksheet",
      order = 29,
      description =
          "Give each page of svg or pdf the rules, a line for name and date, and numbers to cross off.")
  boolean worksheet;

  @Option(
      names = "--bare",
      order = 30,
      description =
          "Crop svg or pdf to the grid of one puzzle, as png always is. --paper sets its size, and --solution draws the answer instead.")
  boolean bare;

  @Mixin final DpiOption dpi = new DpiOption();

  /** Returns the option that makes the output a picture of one puzzle, if any does. */
  private Optional<String> pictureOption(Format format) {
    return Optional.ofNullable(format == Format.PNG ? "--format png" : bare ? "--bare" : null);
  }

  boolean showsLabels(Format format) {
    return !noLabels && !worksheet && pictureOption(format).isEmpty();
  }

  void check(Format format, boolean titled) {
    if (!format.isPrinted()) {
      String needsPages = " needs --format svg or pdf, not --format " + format + ".";
      refuseIf(perPage != null, "--per-page" + needsPages);
      refuseIf(paper.size != null, "--paper" + needsPages);
      refuseIf(paper.largePrint, "--large-print" + needsPages);
      refuseIf(noLabels, "--no-labels" + needsPages);
      refuseIf(worksheet, "--worksheet" + needsPages);
      refuseIf(bare, "--bare" + needsPages);
    }
    Optional<String> picture = pictureOption(format);
    if (picture.isPresent()) {
      String onlyGrid =
          " contradicts " + picture.get() + ", which draws only the grid of one puzzle.";
      refuseIf(perPage != null, "--per-page" + onlyGrid);
      refuseIf(worksheet, "--worksheet" + onlyGrid);
      refuseIf(titled, "--title" + onlyGrid);
      refuseIf(fonts.regular != null, "--font" + onlyGrid);
    }
    dpi.check(format);
    fonts.check(format);
  }

  void requireOnePuzzle(Format format, long count) {
    pictureOption(format)
        .ifPresent(option -> refuseIf(count > 1, option + " draws one puzzle, not " + count + "."));
  }

  /** Gathers the trails, since a document is laid out whole before any of it is written. */
  PuzzleSink sink(OutputStream out, OutputOptions output) {
    Language language = output.language.language();
    List<LabelledTrail> trails = new ArrayList<>();
    return new PuzzleSink() {
      @Override
      public Prepared prepare(Labelled puzzle) {
        LabelledTrail trail =
            showsLabels(output.format)
                ? puzzle.onPaper(language)
                : LabelledTrail.of(((Content.Trail) puzzle.content()).puzzle(), "");
        return () -> trails.add(trail);
      }

      @Override
      public void finish() throws IOException {
        String title =
            output.title == null ? language.format("page.title", Map.of()) : output.title;
        new Printout(
                output.format,
                fonts::typeface,
                dpi.value(),
                new Printout.Metadata(title, "", language))
            .write(layOut(trails, output), out);
      }
    };
  }

  Pages layOut(List<LabelledTrail> trails, OutputOptions output) {
    requireOnePuzzle(output.format, trails.size());
    PageStyle style = fonts.measuring(paper.style(output.language.language()));
    if (pictureOption(output.format).isPresent()) {
      TrailPuzzle puzzle = trails.get(0).puzzle();
      TrailPicture picture = picture(puzzle, output.solution).withNotation(output.notation());
      return orRefuse("%s", () -> paper.size == null ? picture.layOut() : picture.layOut(style));
    }
    Sheets sheets = worksheet ? Sheets.worksheets(trails) : Sheets.of(trails);
    sheets = perPage == null ? sheets : sheets.withPerPage(perPage);
    sheets = output.title == null ? sheets : sheets.withTitle(output.title);
    Sheets chosen = sheets.withNotation(output.notation()).withAnswers(output.solution);
    return orRefuse("%s", () -> chosen.layOut(style));
  }

  private static TrailPicture picture(TrailPuzzle puzzle, boolean answer) {
    return answer
        ? TrailPicture.ofAnswer(puzzle)
            .orElseThrow(
                () -> new Failure("--solution has nothing to draw: no solution was found."))
        : TrailPicture.of(puzzle);
  }
}
