package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.Notation;
import dev.gridpuzzle.cli.io.Streams;
import dev.gridpuzzle.cli.output.BookSink;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.output.HtmlSink;
import dev.gridpuzzle.cli.output.PuzzleSink;
import dev.gridpuzzle.cli.output.TextSink;
import dev.gridpuzzle.cli.print.PdfSurface;
import dev.gridpuzzle.format.TrailBook;
import java.io.File;
import java.io.OutputStream;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How {@code generate trail} and {@code convert} write. */
final class OutputOptions {
  static final String OUTPUT_HELP =
      "Write to this file, which is replaced only once all is written.";

  @Option(
      names = "--format",
      paramLabel = "F",
      order = 20,
      converter = Choices.AllFormats.class,
      completionCandidates = Choices.AllFormats.class,
      description = "One of ${COMPLETION-CANDIDATES} (default: text).")
  Format format = Format.TEXT;

  @Option(names = "--output", paramLabel = "FILE", order = 21, description = OUTPUT_HELP)
  @Nullable File output;

  @Option(names = "--letters", order = 22, description = TrailOptions.LETTERS_HELP)
  boolean letters;

  @Option(
      names = "--solution",
      order = 23,
      description = "Add each trail's solution: as comments, a JSON field or answer pages.")
  boolean solution;

  @Option(
      names = "--per-page",
      paramLabel = "1|2|4|6",
      order = 24,
      converter = Choices.PerPage.class,
      completionCandidates = Choices.PerPage.class,
      description = "Puzzles on a page of svg or pdf (default: up to 4).")
  @Nullable Integer perPage;

  @Option(
      names = "--paper",
      paramLabel = "a4|letter",
      order = 25,
      converter = Choices.Papers.class,
      completionCandidates = Choices.Papers.class,
      description = "The page size of svg or pdf (default: a4).")
  TrailBook.@Nullable Paper paper;

  @Option(
      names = "--title",
      paramLabel = "TEXT",
      order = 26,
      description = "The heading of each page of svg or pdf, or of an html set.")
  @Nullable String title;

  @Mixin final LanguageOption language = new LanguageOption();

  void check(Streams streams) {
    String needsPages = " needs --format svg or pdf, not --format " + format + ".";
    refuseIf(perPage != null && !format.isPrinted(), "--per-page" + needsPages);
    refuseIf(paper != null && !format.isPrinted(), "--paper" + needsPages);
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
    refuseIf(
        (format == Format.PDF || format == Format.HTML)
            && output == null
            && streams.terminals().out(),
        "--format " + format + " is not for a terminal. Add --output FILE, or redirect it.");
    for (Format printed : List.of(Format.PDF, Format.SVG, Format.HTML)) {
      if (output != null
          && format != printed
          && output.getName().toLowerCase(Locale.ROOT).endsWith("." + printed)) {
        streams.warn(
            output + " will hold " + format + ". Did you mean to add --format " + printed + "?");
      }
    }
    if (title != null) {
      // Some systems send an accent apart from its letter, and the font has only the two together.
      title = Normalizer.normalize(title, Normalizer.Form.NFC);
      refuseIf(
          title.codePointCount(0, title.length()) > TrailBook.LONGEST_TITLE,
          "--title takes at most " + TrailBook.LONGEST_TITLE + " characters.");
      if (format == Format.PDF) {
        PdfSurface.checkTitle(title);
      }
    }
  }

  /** Refuses a size that the chosen format or notation cannot hold. */
  void checkSize(int size) {
    TrailOptions.notation(letters, size);
    refuseIf(
        format == Format.ABC_PATH && size != 5,
        "--format abc-path holds only --size 5, not " + size + "x" + size + ".");
  }

  PuzzleSink sink(OutputStream out, boolean several) {
    if (format == Format.HTML) {
      return new HtmlSink(out, title, language.tag, letters);
    }
    Notation notation = letters ? Notation.LETTERS : Notation.NUMBERS;
    return format.isPrinted()
        ? new BookSink(out, format, language.language(), book -> style(book.withNotation(notation)))
        : new TextSink(out, format, notation, solution, several);
  }

  private TrailBook style(TrailBook book) {
    book = perPage == null ? book : book.withPerPage(perPage);
    book = paper == null ? book : book.withPaper(paper);
    book = title == null ? book : book.withTitle(title);
    return book.withAnswers(solution);
  }
}
