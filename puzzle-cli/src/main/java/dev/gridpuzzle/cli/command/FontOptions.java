package dev.gridpuzzle.cli.command;

import static dev.gridpuzzle.cli.command.BaseCommand.refuseIf;

import dev.gridpuzzle.book.PageStyle;
import dev.gridpuzzle.cli.output.Format;
import dev.gridpuzzle.cli.print.Typeface;
import dev.gridpuzzle.format.TrailBook;
import java.io.File;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The fonts of a PDF, and the check that they can set a user's text. */
final class FontOptions {
  @Option(
      names = "--font",
      paramLabel = "FILE",
      order = 28,
      description = "Set the words of a pdf in this TrueType font (ttf or ttc).")
  @Nullable File regular;

  @Option(
      names = "--bold-font",
      paramLabel = "FILE",
      order = 28,
      description = "The bold face of --font. Without it, headings are thickened.")
  @Nullable File bold;

  private @Nullable Typeface loaded;

  void check(Format format) {
    refuseIf(bold != null && regular == null, "--bold-font needs --font.");
    refuseIf(
        regular != null && format != Format.PDF,
        "--font needs --format pdf, not --format " + format + ".");
  }

  Typeface typeface() {
    if (loaded == null) {
      loaded = new Typeface(regular, bold);
    }
    return loaded;
  }

  PageStyle measuring(PageStyle style) {
    return regular == null ? style : style.withTextWidths(typeface());
  }

  /** Returns an option's short text as it will be printed, or refuses it. */
  String title(String option, String text, Format format) {
    String joined = printable(option, text, format);
    refuseIf(
        joined.codePointCount(0, joined.length()) > TrailBook.LONGEST_TITLE,
        option + " takes at most " + TrailBook.LONGEST_TITLE + " characters.");
    return joined;
  }

  /** Returns an option's text as it will be printed, or refuses it. */
  String printable(String option, String text, Format format) {
    // Some systems send an accent apart from its letter, and fonts have the two together.
    String joined = Normalizer.normalize(text, Normalizer.Form.NFC);
    if (format != Format.PDF) {
      return joined;
    }
    // Few fonts have a word processor's unbreakable hyphen, its bullet, or its request for an
    // emoji.
    String plain = joined.replace('\u2011', '-').replace('\uF0B7', '•').replace("\uFE0F", "");
    typeface().require(option, plain);
    return plain;
  }
}
