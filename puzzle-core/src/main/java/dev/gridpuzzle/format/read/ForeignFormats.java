package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Fault;
import dev.gridpuzzle.format.text.Subject;
import java.io.IOException;
import java.util.Locale;

/** Refuses by name what other programs write. */
final class ForeignFormats {
  /** An SVG file may have a comment and a DOCTYPE before its first element. */
  private static final int LINES_BEFORE_SVG = 10;

  private ForeignFormats() {}

  /** Nothing in a document is read, since its numbers would pass for boards. */
  static Fault document(LineQueue queue, TextLine first) throws IOException {
    boolean drawing = first.text.startsWith("%");
    TextLine line = first;
    for (int i = 0; i < LINES_BEFORE_SVG && line != null && !drawing; i++) {
      drawing = line.whole.contains("<svg");
      line = queue.after(line);
    }
    boolean html = first.text.toLowerCase(Locale.ROOT).contains("html");
    return queue.refuse(
        first.span(),
        drawing && !html
            ? "Found a PDF or SVG drawing, which cannot be read back."
            : markup(html ? "HTML" : "XML"));
  }

  /** Tells whether a line is an element of XML, such as a file without a prolog starts with. */
  static boolean isElement(TextLine line) {
    String text = line.text.strip();
    return text.startsWith("<") && text.endsWith(">");
  }

  static String markup(String language) {
    return "Found "
        + language
        + ", which is not supported. Copy the board out of it as rows of numbers.";
  }

  static Fault ascentSeed(TextLine line) {
    return line.span()
        .fault(
            Subject.TRAIL,
            "Found a random seed of the Ascent puzzle, which only Ascent can turn into a board. Use its game ID, which has a colon in place of the #.");
  }

  /** Each line of such a file is a key of eight characters, a length and a value. */
  static Fault ascentSave(LineQueue queue, TextLine first) throws IOException {
    TextLine line = first;
    do {
      queue.skipThrough(line);
      line = queue.first();
    } while (line != null && line.kind != LineKind.ASCENT_SAVE && isKeyLine(line));
    return first
        .span()
        .fault(
            Subject.TRAIL,
            "Found a saved game of Ascent or another of Simon Tatham's puzzles, which is not supported. Open it there, and use its game ID.");
  }

  private static boolean isKeyLine(TextLine line) {
    String text = line.whole.strip();
    return text.indexOf(':') == "SAVEFILE".length() && Character.isUpperCase(text.charAt(0));
  }
}
