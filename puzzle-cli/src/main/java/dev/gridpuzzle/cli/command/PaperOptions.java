package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.print.Typeface;
import dev.gridpuzzle.format.TrailBook;
import java.text.Normalizer;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that every printed page has: its size, and the size of its type. */
final class PaperOptions {
  static final String NO_LABELS_HELP = "Leave out the seed and level or grade above each puzzle.";

  @Option(
      names = "--paper",
      paramLabel = "SIZE",
      order = 25,
      converter = Sizes.class,
      completionCandidates = Sizes.class,
      description =
          "The page: a4 (default), a5, letter, legal, or a width and height such as 6x9in or 170x240mm.")
  @Nullable PageSize size;

  @Option(
      names = "--large-print",
      order = 27,
      description = "Keep all printed text at 16 points or more.")
  boolean largePrint;

  static final class Sizes implements ITypeConverter<PageSize>, Iterable<String> {
    @Override
    public PageSize convert(String word) {
      try {
        return PageSize.parse(word);
      } catch (IllegalArgumentException bad) {
        throw new TypeConversionException(
            "'" + word + "' is no page size. " + bad.getMessage() + ".");
      }
    }

    @Override
    public Iterator<String> iterator() {
      return List.of("a4", "a5", "letter", "legal").iterator();
    }
  }

  PageStyle style(Language language) {
    return PageStyle.of(size == null ? PageSize.A4 : size)
        .withLanguage(language)
        .withLargePrint(largePrint);
  }

  /** Returns an option's text as it will be printed, or refuses it. */
  static String printable(String option, String text, Format format) {
    // Some systems send an accent apart from its letter, and the font has only the two together.
    String joined = Normalizer.normalize(text, Normalizer.Form.NFC);
    refuseIf(
        joined.codePointCount(0, joined.length()) > TrailBook.LONGEST_TITLE,
        option + " takes at most " + TrailBook.LONGEST_TITLE + " characters.");
    if (format == Format.PDF) {
      Typeface.requireLetters(option, joined);
    }
    return joined;
  }
}
