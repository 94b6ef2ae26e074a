package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Prompts;
import dev.gridpuzzle.internal.Ascii;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows the lines that say by their first words what they are. */
final class Openings {
  private static final List<String> DOCUMENTS =
      List.of("%PDF-", "<?xml", "<svg", "<!DOCTYPE", "<html");

  /** The digits of the shortest deal that a game can use up, less a few lost ones. */
  private static final int DIGITS_OF_AN_ID = 20;

  private Openings() {}

  /**
   * Tells whether a line starts something other than bare rows: an id, JSON, an array and so on.
   */
  static boolean startsOwnFormat(LineQueue queue, TextLine line) throws IOException {
    return line.kind.announces()
        || ArrayStart.find(queue, line) != null
        || JsonText.startsAt(queue, line);
  }

  /** Returns the kind that a line's first words give it, or null. */
  static @Nullable LineKind kindOf(TextLine line) {
    String text = line.text.strip();
    if (startsDocument(line.text)) {
      return LineKind.DOCUMENT;
    }
    LineKind ascent = Ascii.isDigit(line.token(0).text.charAt(0)) ? ascentKind(line) : null;
    if (ascent != null) {
      return ascent;
    }
    if (text.startsWith("SAVEFILE:")) {
      return LineKind.ASCENT_SAVE;
    }
    if (isDealId(text)) {
      return LineKind.SUDOKU_ID;
    }
    if (afterWords(text, "gridpuzzle", "saved", "game") >= 0) {
      return LineKind.SAVE_HEADER;
    }
    if (afterWords(text, "abc", "path", "solver", "layout") >= 0) {
      return LineKind.ABC_HEADER;
    }
    if (Prompts.startsWithOne(text) || isScreenLabel(line) || isCodeFence(text)) {
      return LineKind.BLANK;
    }
    return hasDamagedId(line) ? LineKind.BROKEN_ID : null;
  }

  /** An id is like 5x5mE:..., and a seed like 5x5mE#123. "5x5: Monday" is a title. */
  private static @Nullable LineKind ascentKind(TextLine line) {
    Token first = line.token(0);
    String outline = first.outline();
    int end = "9x9".length();
    while (end < outline.length() && outline.charAt(end) >= 'a' && outline.charAt(end) <= 'z') {
      end++;
    }
    if (!outline.startsWith("9x9")) {
      return null;
    }
    if (outline.startsWith(":", end)) {
      boolean title = line.count() > 1 && outline.endsWith(":") && !line.has('_');
      return title ? null : LineKind.TRAIL_ID;
    }
    boolean seed = outline.startsWith("9x9m") && line.whole.startsWith("#", first.end());
    return seed ? LineKind.ASCENT_SEED : null;
  }

  /** "Sudoku: Monday" is a title. */
  private static boolean isDealId(String text) {
    int end = afterWords(text, "sudoku");
    String rest = end < 0 ? "" : text.substring(end).strip();
    if (!rest.startsWith(":") || rest.length() == 1) {
      return false;
    }
    int lettersInARow = 0;
    for (int i = 0; i < rest.length() && lettersInARow < 3; i++) {
      lettersInARow = Character.isLetter(rest.charAt(i)) ? lettersInARow + 1 : 0;
    }
    return lettersInARow < 3;
  }

  /** Returns where some opening words end, in any case and with any signs between them, or -1. */
  private static int afterWords(String text, String... words) {
    int at = 0;
    for (String word : words) {
      while (at < text.length() && !Ascii.isWordPart(text, at)) {
        at++;
      }
      if (!text.regionMatches(true, at, word, 0, word.length())) {
        return -1;
      }
      at += word.length();
    }
    return at;
  }

  private static boolean startsDocument(String text) {
    for (String opening : DOCUMENTS) {
      if (text.regionMatches(true, 0, opening, 0, opening.length())) {
        return true;
      }
    }
    return false;
  }

  /** Such as "Round 3", or the "c1 c2 c3" above the columns. */
  private static boolean isScreenLabel(TextLine line) {
    if (line.count() == 2 && line.counts.others == 1) {
      return line.token(0).text.equalsIgnoreCase("round") && line.token(1).outline().equals("9");
    }
    for (int i = 0; i < Table.SMALLEST; i++) {
      if (i == line.count()
          || line.token(i).text.length() != 2
          || !line.token(i).outline().equals("c9")) {
        return false;
      }
    }
    return true;
  }

  private static boolean isCodeFence(String text) {
    int end = 3;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return end == text.length() && (text.startsWith("```") || text.startsWith("~~~"));
  }

  /** A token with a deal's worth of digits, or with numbers joined as in 4_17_13_12. */
  private static boolean hasDamagedId(TextLine line) {
    String text = line.text;
    int digits = 0;
    int joints = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Ascii.isDigit(c)) {
        digits++;
        joints += i > 1 && text.charAt(i - 1) == '_' && Ascii.isDigit(text.charAt(i - 2)) ? 1 : 0;
      } else if (TextLine.isSeparator(c)) {
        digits = 0;
        joints = 0;
      }
      if (digits >= DIGITS_OF_AN_ID || (digits >= 6 && joints >= 3)) {
        return true;
      }
    }
    return false;
  }

  /** A brace before a name opens an object; before a cell, it opens an array of Java or C. */
  static boolean startsJsonObject(TextLine line) {
    int brace = line.text.indexOf('{');
    if (brace < 0 || line.count() == 0 || line.token(0).start < brace) {
      return false;
    }
    Token first = line.token(0);
    boolean named = first.isWord() && line.text.lastIndexOf('{', first.start) == brace;
    return line.text.startsWith("\":", first.end())
        || (named
            && (line.has('"') || line.has(':'))
            && !ArrayStart.namesArray(line.text, first.start));
  }
}
