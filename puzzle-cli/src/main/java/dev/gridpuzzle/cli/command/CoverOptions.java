package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.orRefuse;
import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.book.Cover;
import dev.gridpuzzle.book.Paperback;
import dev.gridpuzzle.cli.output.Format;
import java.io.File;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of a book's cover. */
final class CoverOptions {
  @Option(
      names = "--cover",
      paramLabel = "FILE",
      order = 40,
      description = "Also write the back, spine and front, as one pdf. It needs --output.")
  @Nullable File file;

  @Option(
      names = {"--cover-colour", "--cover-color"},
      paramLabel = "C",
      order = 41,
      converter = Colours.class,
      completionCandidates = Colours.class,
      description =
          "One of ${COMPLETION-CANDIDATES}, or hexadecimal digits such as 0b5f66 (default: blue).")
  @Nullable Integer colour;

  @Option(
      names = "--back-text",
      paramLabel = "TEXT",
      order = 42,
      description = "The paragraphs on the back of the cover (default: the rules).")
  @Nullable String backText;

  @Option(
      names = "--spine-width",
      paramLabel = "WIDTH",
      order = 43,
      converter = Points.class,
      description = "The width of the spine that your printer names, such as 0.3in or 8mm.")
  @Nullable Double spine;

  static final class Colours implements ITypeConverter<Integer>, Iterable<String> {
    private static final Map<String, Integer> NAMED =
        Map.of(
            "black", 0x1D2029,
            "blue", 0x17407A,
            "green", 0x1B6340,
            "orange", 0xF08A24,
            "purple", 0x52307F,
            "red", 0xA6202F,
            "teal", 0x0B5F66,
            "white", 0xFFFFFF,
            "yellow", 0xFFD84D);

    @Override
    public Integer convert(String word) {
      String digits = word.replaceFirst("^#", "").replaceFirst("^(\\w)(\\w)(\\w)$", "$1$1$2$2$3$3");
      Integer rgb =
          digits.matches("\\p{XDigit}{6}")
              ? Integer.valueOf(digits, 16)
              : NAMED.get(word.toLowerCase(Locale.ROOT));
      if (rgb == null) {
        throw new TypeConversionException(
            "'%s' is not one of %s, or six hexadecimal digits such as 0b5f66."
                .formatted(word, String.join(", ", this)));
      }
      return rgb;
    }

    @Override
    public Iterator<String> iterator() {
      return new TreeSet<>(NAMED.keySet()).iterator();
    }
  }

  void check(Format format) {
    refuseIf(file == null && colour != null, "--cover-colour needs --cover FILE.");
    refuseIf(file == null && backText != null, "--back-text needs --cover FILE.");
    refuseIf(
        backText != null && new File(backText).isFile(),
        "--back-text takes the text itself, and not the name of a file. Try --back-text \"$(cat FILE)\".");
    refuseIf(
        file != null && file.getName().matches("(?i).*\\.(png|jpe?g|svg|tiff?)"),
        "--cover writes a PDF, so give it a name that ends in .pdf.");
    refuseIf(file == null && spine != null, "--spine-width needs --cover FILE.");
    refuseIf(
        file != null && format != Format.PDF,
        "--cover needs --format pdf, not --format " + format + ".");
  }

  Cover cover(FontOptions fonts) {
    String text = backText == null ? "" : fonts.printable("--back-text", backText, Format.PDF);
    return orRefuse(
        "%s.",
        () -> {
          Cover cover = Cover.standard().withBackText(text);
          cover = colour == null ? cover : cover.withColour(colour);
          return spine == null ? cover : cover.withSpineWidth(spine);
        });
  }

  /** Gives the figures that a printer's form or template is checked against. */
  static String summary(Paperback book) {
    return String.format(
        Locale.ROOT,
        "The cover is %.3f by %.3f in with its bleed. Its spine of %.3f in (%.1f mm) %s.",
        book.cover().width() / 72,
        book.cover().height() / 72,
        book.spineWidth() / 72,
        book.spineWidth() / 72 * 25.4,
        book.hasSpineText() ? "has the title" : "is blank, since the book is too thin for text");
  }
}
