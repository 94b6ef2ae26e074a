package dev.gridpuzzle.format.read;

import dev.gridpuzzle.format.text.Prompts;
import dev.gridpuzzle.internal.Ascii;
import dev.gridpuzzle.internal.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Knows the lines that say by their first words what they are. */
final class Openings {
  private static final List<String> DOCUMENTS =
      List.of("%pdf-", "<?xml", "<svg", "<!doctype", "<html");

  /** A deal's id has 24 digits, and a damaged one may have lost a few. */
  private static final int DIGITS_OF_AN_ID = 20;

  private Openings() {}

  /** Returns the kind that a line's first words give it, or null. */
  static @Nullable LineKind kindOf(String text, String comment, List<Token> tokens) {
    if (text.indexOf('{') >= 0 && startsJsonObject(text, tokens)) {
      return LineKind.JSON;
    }
    if (Token.areCells(tokens)) {
      return null;
    }
    String line = Token.outline(text.strip());
    String first = Token.outline(tokens.get(0).text());
    String words = wordsOf(line);
    if ("%<".indexOf(text.charAt(0)) >= 0 && Lists.any(DOCUMENTS, line::startsWith)) {
      return LineKind.DOCUMENT;
    }
    if (first.startsWith("9x9") && first.startsWith(":", endOfLetters(first, "9x9".length()))) {
      // "5x5: Monday" is a title.
      boolean title = tokens.size() > 1 && first.endsWith(":") && !line.contains("_");
      return title ? null : LineKind.TRAIL_ID;
    }
    if (first.startsWith("9x9m") && line.equals(first) && comment.startsWith("#")) {
      return LineKind.ASCENT_SEED;
    }
    if (words.startsWith("sudoku9") && line.replace(" ", "").contains("sudoku:")) {
      // "Sudoku: 3 easy deals" is a title.
      return Lists.count(tokens, token -> token.sign() == Sign.WORD) > 1 ? null : LineKind.DEAL_ID;
    }
    if (words.startsWith("gridpuzzlesavedgame") || words.startsWith("abcpathsolverlayout")) {
      return words.startsWith("abc") ? LineKind.ABC_HEADER : LineKind.SAVE_HEADER;
    }
    boolean fence =
        (line.startsWith("```") || line.startsWith("~~~"))
            && endOfLetters(line, 3) == line.length();
    boolean label =
        (tokens.size() == 2 && first.equals("round") && words.equals("round9"))
            || words.startsWith("c9c9c9");
    if (fence || label || Prompts.startsWithOne(text.strip())) {
      return LineKind.BLANK;
    }
    boolean brokenId = line.contains("9_9_9_9") || Lists.any(tokens, Openings::hasDigitsOfAnId);
    return line.startsWith("savefile:")
        ? LineKind.ASCENT_SAVE
        : brokenId ? LineKind.BROKEN_ID : null;
  }

  private static boolean hasDigitsOfAnId(Token token) {
    return token.text().length() >= DIGITS_OF_AN_ID
        && LineKind.countOf("0123456789", token.text()) >= DIGITS_OF_AN_ID;
  }

  /** Leaves out every sign and space, since people quote, underline and mistype a header. */
  private static String wordsOf(String line) {
    StringBuilder words = new StringBuilder(line.length());
    for (int at = 0; at < line.length(); at++) {
      if (Ascii.isWordPart(line, at)) {
        words.append(line.charAt(at));
      }
    }
    return words.toString();
  }

  private static int endOfLetters(String text, int start) {
    int end = start;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** A brace before a name opens an object; before a cell, it opens an array of Java or C. */
  private static boolean startsJsonObject(String text, List<Token> tokens) {
    if (tokens.isEmpty() || tokens.get(0).start() < text.indexOf('{')) {
      return text.strip().equals("{}");
    }
    Token first = tokens.get(0);
    return text.startsWith("\":", first.end())
        || (first.sign() == Sign.WORD
            && text.contains(":")
            && !ArrayText.mayOpenArray(text.replace(':', ' ')));
  }
}
