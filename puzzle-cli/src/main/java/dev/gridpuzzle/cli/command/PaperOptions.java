package dev.gridpuzzle.cli.command;

import dev.gridpuzzle.Language;
import dev.gridpuzzle.book.PageSize;
import dev.gridpuzzle.book.PageStyle;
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
        String advice =
            word.matches("(?i)white|cream") ? " A book's colour of paper is --stock." : "";
        throw new TypeConversionException(
            "'" + word + "' is no page size. " + bad.getMessage() + "." + advice);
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
}
