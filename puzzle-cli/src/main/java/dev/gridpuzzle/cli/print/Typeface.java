package dev.gridpuzzle.cli.print;

import static java.lang.Character.UnicodeScript.ARMENIAN;
import static java.lang.Character.UnicodeScript.BOPOMOFO;
import static java.lang.Character.UnicodeScript.COMMON;
import static java.lang.Character.UnicodeScript.COPTIC;
import static java.lang.Character.UnicodeScript.CYRILLIC;
import static java.lang.Character.UnicodeScript.ETHIOPIC;
import static java.lang.Character.UnicodeScript.GEORGIAN;
import static java.lang.Character.UnicodeScript.GREEK;
import static java.lang.Character.UnicodeScript.HAN;
import static java.lang.Character.UnicodeScript.HANGUL;
import static java.lang.Character.UnicodeScript.HEBREW;
import static java.lang.Character.UnicodeScript.HIRAGANA;
import static java.lang.Character.UnicodeScript.INHERITED;
import static java.lang.Character.UnicodeScript.KATAKANA;
import static java.lang.Character.UnicodeScript.LATIN;
import static java.lang.Character.UnicodeScript.UNKNOWN;

import dev.gridpuzzle.book.TextWidths;
import dev.gridpuzzle.cli.io.Failure;
import dev.gridpuzzle.internal.Prose;
import java.io.File;
import java.io.IOException;
import java.lang.Character.UnicodeBlock;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The fonts of a document: the publisher's, if any, and Liberation Sans for what those lack. No
 * font of the system is used.
 */
public final class Typeface implements TextWidths {
  /** The scripts whose letters keep one shape and stand side by side. */
  private static final Set<UnicodeScript> SIMPLE_SCRIPTS =
      EnumSet.of(
          COMMON, INHERITED, LATIN, GREEK, COPTIC, CYRILLIC, ARMENIAN, GEORGIAN, ETHIOPIC, HEBREW,
          HAN, HIRAGANA, KATAKANA, BOPOMOFO, HANGUL);

  /**
   * Characters that share a face.
   *
   * @param thickened true if they are to be bold, and their face is not
   */
  record Run(Face face, String text, boolean thickened) {}

  private final Face standard =
      Face.bundled("/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf");
  private final Face standardBold = Face.bundled("/liberation/LiberationSans-Bold.ttf");

  // A character is set in the first face of its list that has it.
  private final List<Face> regular = new ArrayList<>(List.of(standard));
  private final List<Face> bold = new ArrayList<>(List.of(standardBold, standard));
  private final @Nullable File own;

  public Typeface(@Nullable File own, @Nullable File ownBold) {
    this.own = own;
    if (own != null) {
      regular.add(0, Face.read(own));
      bold.add(0, regular.get(0));
    }
    if (ownBold != null) {
      bold.add(0, Face.read(ownBold));
    }
  }

  Face ofCells(boolean isBold) {
    return isBold ? standardBold : standard;
  }

  private Face faceOf(int character, boolean isBold) {
    return (isBold ? bold : regular)
        .stream().filter(face -> face.has(character)).findFirst().orElse(standard);
  }

  @Override
  public double width(String text, boolean isBold) {
    return text.codePoints()
        .filter(c -> !VisualOrder.isInvisible(c))
        .mapToDouble(c -> faceOf(c, isBold).width(c))
        .sum();
  }

  /** Returns a line from left to right. */
  List<Run> runs(String line, boolean isBold) throws IOException {
    int[] characters = VisualOrder.of(line);
    List<Run> runs = new ArrayList<>();
    for (int start = 0, end = 0; start < characters.length; start = end) {
      Face face = faceOf(characters[start], isBold);
      while (end < characters.length && faceOf(characters[end], isBold).equals(face)) {
        end++;
      }
      runs.add(new Run(face, new String(characters, start, end - start), isBold && !face.isBold()));
    }
    return runs;
  }

  /** Refuses an option's text unless every character of it can be set correctly. */
  public void require(String option, String text) {
    List<String> lines = text.lines().map(Prose::printable).toList();
    try {
      for (int i = 0; i < lines.size(); i++) {
        requireLine(lines.size() == 1 ? option : "line " + (i + 1) + " of " + option, lines.get(i));
      }
    } catch (IOException failed) {
      throw Failure.cannot("read the font " + own, failed);
    }
  }

  private void requireLine(String place, String line) throws IOException {
    boolean mixed = VisualOrder.isMixed(line);
    int before = ' ';
    for (int c : line.codePoints().toArray()) {
      String fault = fault(c, before, mixed);
      if (!fault.isEmpty()) {
        String name = "the character %s (U+%04X) in %s".formatted(Character.toString(c), c, place);
        throw new Failure(fault.formatted(name));
      }
      before = c;
    }
  }

  /** Returns a message with a place for the character's name, or nothing. */
  private String fault(int c, int before, boolean mixed) throws IOException {
    UnicodeScript script = UnicodeScript.of(c);
    boolean simple = SIMPLE_SCRIPTS.contains(script) || script == UNKNOWN;
    if (!simple || UnicodeBlock.HANGUL_JAMO.equals(UnicodeBlock.of(c))) {
      String name = script.name().charAt(0) + script.name().substring(1).toLowerCase(Locale.ROOT);
      return "Cannot set %s: "
          + name
          + " needs joined or rearranged letters. Only --format svg takes it.";
    }
    if (VisualOrder.isInvisible(c)) {
      return "";
    }
    if (!faceOf(c, false).has(c)) {
      return own == null
          ? "The PDF font lacks %s. Leave it out, or give a font that has it with --font FILE."
          : "The --font lacks %s. Leave it out, or choose a font that has it.";
    }
    if (isMark(c) && (mixed || !clears(c, before, false) || !clears(c, before, true))) {
      return "Cannot place %s, which is a separate accent or vowel point. Leave it out.";
    }
    return mixed && VisualOrder.lacksMirrorImage(c)
        ? "Cannot mirror %s for text that runs from right to left. Leave it out."
        : "";
  }

  private boolean clears(int accent, int letter, boolean isBold) throws IOException {
    Face face = faceOf(accent, isBold);
    return face.equals(faceOf(letter, isBold)) && face.clears(accent, letter);
  }

  private static boolean isMark(int c) {
    int type = Character.getType(c);
    return type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.COMBINING_SPACING_MARK;
  }
}
