package dev.gridpuzzle.cli.print;

import static java.util.Objects.requireNonNull;

import dev.gridpuzzle.cli.io.Failure;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** Liberation Sans, regular and bold, from the class path. No font of the system is used. */
public final class Typeface implements Closeable {
  private static final String REGULAR =
      "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final String BOLD = "/liberation/LiberationSans-Bold.ttf";

  final TrueTypeFont regular = load(REGULAR);
  final TrueTypeFont bold = load(BOLD);

  Typeface() throws IOException {}

  /** Refuses an option's text if the font lacks a character, before any puzzle is made. */
  public static void requireLetters(String option, String text) {
    try (TrueTypeFont face = load(REGULAR)) {
      OptionalInt missing = firstMissing(face, text);
      if (missing.isPresent()) {
        throw new Failure(
            "The PDF font lacks the character %s (U+%04X) in %s. It has Latin, Greek and Cyrillic letters; --format svg takes any."
                .formatted(Character.toString(missing.getAsInt()), missing.getAsInt(), option));
      }
    } catch (IOException failed) {
      throw Failure.cannot("load the PDF font", failed);
    }
  }

  /** The bold face lacks a few signs, such as lowered digits. A line with one is set in regular. */
  boolean hasInBold(String text) throws IOException {
    return firstMissing(bold, text).isEmpty();
  }

  private static OptionalInt firstMissing(TrueTypeFont face, String text) throws IOException {
    CmapLookup glyphs = face.getUnicodeCmapLookup();
    return text.codePoints()
        .filter(c -> !Character.isISOControl(c) && glyphs.getGlyphId(c) == 0)
        .findFirst();
  }

  private static TrueTypeFont load(String name) throws IOException {
    try (InputStream file = requireNonNull(Typeface.class.getResourceAsStream(name), name)) {
      TrueTypeFont face = new TTFParser().parse(new RandomAccessReadBuffer(file));
      // Ligatures would cost time on every number, and change the text that is copied out.
      face.setEnableGsub(false);
      return face;
    }
  }

  @Override
  public void close() throws IOException {
    regular.close();
    bold.close();
  }
}
